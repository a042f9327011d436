import gc
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import settings

from lpeli import harness, pipeline
from lpeli.toolchain import ToolError
from support.hands import Joystick, Keyboard, Mouse, Table
from support.programs import require

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def given_build():
    """The folder of a build made elsewhere, such as a mutant."""
    return os.environ.get("LPELI_TEST_BUILD")


def pytest_sessionstart(session):
    is_worker = hasattr(session.config, "workerinput")
    if not is_worker and not given_build():
        try:
            pipeline.build()
        except ToolError as error:
            pytest.exit(str(error), returncode=1)


def pytest_collection_finish():
    gc.freeze()  # or each collection walks every module and test again
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def executable():
    return Path(given_build() or pipeline.DEFAULT_FOLDER) / pipeline.EXECUTABLE


@pytest.fixture(scope="session")
def program(executable):
    return pipeline.load(executable)


@pytest.fixture(scope="session")
def assembled_snippets():
    return {}


@pytest.fixture
def amiga_program(amiga_program, assembled_snippets):
    """The plugin's, but with one run of vasm for each snippet instead of two for each use."""

    def make(source, **options):
        options.setdefault("keep_symbols", True)
        if (key := repr((source, options))) not in assembled_snippets:
            assembled_snippets[key] = amiga_program(source, **options)
        return assembled_snippets[key]

    return make


@pytest.fixture
def machine(program):
    """Calls any routine by name: `machine.call("grade_of", d0=0)` gives registers and cycles."""
    return harness.start_machine(program)


@pytest.fixture
def ask(program):
    """Puts protocol questions to the shipped file under vamos, in one run."""
    return lambda *questions: harness.ask(program, questions)


@pytest.fixture
def game(program):
    return Table(program)


@pytest.fixture(params=[Keyboard, Mouse, Joystick])
def hand(request, game):
    return request.param(game)


@pytest.fixture
def unpack(tmp_path):
    """Gives the files of an LhA archive by path, as lhasa reads them."""
    require("lhasa")

    def files(archive):
        (tmp_path / "archive.lha").write_bytes(archive)
        (folder := tmp_path / "unpacked").mkdir()
        subprocess.run(["lhasa", "xq", "../archive.lha"], cwd=folder, check=True)
        found = (path for path in folder.rglob("*") if path.is_file())
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}

    return files


@pytest.fixture
def checkout(tmp_path):
    """A copy of what the build needs, in a path with a space and accents."""
    folder = tmp_path / "Pöytä työ"
    for name in ("asm", "docs", "gen", "py"):
        shutil.copytree(pipeline.SOURCES / name, folder / name)
    shutil.copytree(pipeline.SOURCES / "web/page", folder / "web/page")
    for name in ("build.py", "LICENSE"):
        shutil.copy(pipeline.SOURCES / name, folder)
    return folder
