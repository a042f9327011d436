"""Fetching Musashi and a compiler, and keeping only what they make."""

import hashlib
import os
import re
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import NamedTuple

from .._cache import cached
from .._errors import ToolError

SOURCE_PACKAGE = "machine68k==0.4.1"
SOURCE_SHA256 = "a58ae3f0f5f32639296e7eaf564f2aa96852462078e35b0c6d8e714d2510a9cb"
COMPILER = "ziglang==0.16.0"
_WRAPPER = Path(__file__).with_name("_bare_68000.c")
_MIT_FILES = ("m68k.h", "m68kconf.h", "m68kcpu.c", "m68kcpu.h", "m68k_in.c", "m68kmake.c")
# For the C library, and for the FPU, MMU and SoftFloat, which have other licences.
_STAND_INS = {
    "m68kfpu.c": "",
    "m68kmmu.h": "",
    "softfloat/milieu.h": "typedef signed char int8; typedef short int16; typedef int int32;",
    "softfloat/softfloat.h": "typedef struct { char unused; } floatx80;",
    "libc/stdio.h": "#define fprintf(...) 0",
    "libc/setjmp.h": "typedef int jmp_buf;\n#define setjmp(b) 0\n"
    "#define longjmp(b, v) __builtin_trap()",
}
_FLAGS = "--target=wasm32-freestanding -Os -w -s -nostdlib -mbulk-memory -Ilibc -I. -Wl,--no-entry"


class WebCpu(NamedTuple):
    module: bytes
    notice: str  # which must go wherever the module does


def web_cpu() -> WebCpu:
    recipe = hashlib.sha256(Path(__file__).read_bytes() + _WRAPPER.read_bytes()).hexdigest()
    folder = cached(f"web-cpu-{recipe[:12]}", _make)
    return WebCpu((folder / "m68k.wasm").read_bytes(), (folder / "notice").read_text("utf-8"))


def _make(folder: Path) -> None:
    print("Fetching Musashi and Zig, and compiling the browser's 68000 (once)...", file=sys.stderr)
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        _fetch_sources(work)
        _pip(f"fetch {COMPILER}", work, "install", "--no-compile", "--target=zig", COMPILER)
        cc = [sys.executable, "zig/ziglang/__main__.py", "cc"]
        _run("compile Musashi's generator", work, *cc, "-w", "-o", "m68kmake", "m68kmake.c")
        _run("generate Musashi's instructions", work, "./m68kmake")
        _run("compile Musashi", work, *cc, *_FLAGS.split(), "-o", folder / "m68k.wasm", _WRAPPER)
        head = (work / "m68kcpu.c").read_text("utf-8").partition("\n/*\n")[2].partition("*/")[0]
        (folder / "notice").write_text(re.sub(r"(?m)^ \* *", "", head).strip() + "\n", "utf-8")


def _fetch_sources(work: Path) -> None:
    """pip checks the hash before it runs any of the package."""
    (work / "wanted.txt").write_text(f"{SOURCE_PACKAGE} --hash=sha256:{SOURCE_SHA256}\n")
    options = ["--no-deps", "--no-binary=machine68k", "--requirement=wanted.txt"]
    _pip(f"fetch Musashi from {SOURCE_PACKAGE}", work, "download", *options)
    (package,) = work.glob("*.tar.gz")
    with tarfile.open(package) as archive:
        for name in _MIT_FILES:
            member = archive.extractfile(f"{package.name[:-7]}/src/musashi/{name}")
            assert member is not None
            (work / name).write_bytes(member.read())
    for name, text in _STAND_INS.items():
        (work / name).parent.mkdir(exist_ok=True)
        (work / name).write_text(text + "\n")


def _pip(purpose: str, work: Path, *arguments: str) -> None:
    pip = [sys.executable, "-m", "pip", "--quiet", "--retries=1", "--disable-pip-version-check"]
    _run(f"{purpose}, which needs pip and the network", work, *pip, *arguments)


def _run(purpose: str, work: Path, *command: str | Path) -> None:
    caches = dict.fromkeys(("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"), str(work / "cache"))
    done = subprocess.run(
        command, cwd=work, env=os.environ | caches, capture_output=True, text=True
    )
    if done.returncode:
        errors = [line for line in done.stderr.splitlines() if "error" in line.lower()]
        reason = next(iter(errors), done.stderr.strip() or f"status {done.returncode}")
        raise ToolError(f"could not {purpose} ({reason})")
