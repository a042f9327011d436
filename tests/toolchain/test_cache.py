"""What is fetched or compiled once."""

import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from lpeli.toolchain import Machine, _cache
from lpeli.toolchain.assembler import vasm_command


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("LPELI_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def fill():
    def make(folder):
        make.calls += 1
        time.sleep(0.05)
        (folder / "tool").write_text("sound")

    make.calls = 0
    return make


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: (folder / "tool").write_text("s0und"),
        lambda folder: (folder / "tool").write_text(""),
        lambda folder: (folder / "tool").unlink(),
        lambda folder: (folder / "tool").rename(folder / "other"),
        lambda folder: (folder / ".checksum").write_bytes(b"\xff"),
        lambda folder: (shutil.rmtree(folder), folder.touch()),
    ],
)
def test_a_damaged_entry_is_made_again(cache, fill, damage):
    assert _cache.cached("x", fill) == _cache.cached("x", fill) == cache / "x"
    damage(cache / "x")
    assert (_cache.cached("x", fill) / "tool").read_text() == "sound"
    assert fill.calls == 2


def test_many_at_once_fill_it_once(cache, fill):
    with ThreadPoolExecutor(4) as pool:
        folders = list(pool.map(_cache.cached, ["x"] * 4, [fill] * 4))
    assert (folders, fill.calls) == ([cache / "x"] * 4, 1)


def test_damaged_guards_are_compiled_again(cache):
    command = [sys.executable, "-c", "from lpeli.toolchain.cpu import _core; _core._hooks()"]
    subprocess.run(command, check=True)
    (library,) = cache.glob("watch-*/watch.so")
    library.write_bytes(library.read_bytes()[:500])
    subprocess.run(command, check=True)
    assert library.stat().st_size > 500


def test_the_cached_assembler_needs_no_npm(amiga_program, tmp_path, monkeypatch):
    *node, _ = vasm_command()
    if not node:
        pytest.skip("a native vasm is in use")
    (tmp_path / "node").symlink_to(*node)
    monkeypatch.setenv("PATH", str(tmp_path))
    with monkeypatch.context() as offline:
        offline.setattr("lpeli.toolchain.assembler._vasm_setup._own_node", pytest.fail)
        program = amiga_program("go: moveq #5,d0\n rts")
    monkeypatch.undo()
    assert Machine(program).call("go")["d0"] == 5
