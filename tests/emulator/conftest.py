import shutil
from contextlib import ExitStack

import pytest

from lpeli.pipeline import DISK
from lpeli.toolchain.fs_uae import PROGRAMS, RemoteAmiga
from support.programs import require
from support.remote_player import Player


@pytest.fixture(scope="session", autouse=True)
def emulator_is_installed():
    require(*PROGRAMS)


@pytest.fixture
def disk(executable, tmp_path):
    """A copy of the shipped disk."""
    return shutil.copy(executable.with_name(DISK), tmp_path)


@pytest.fixture
def boot(tmp_path):
    """Switches an Amiga on, given FS-UAE options, after switching off the one before."""
    with ExitStack() as power:

        def switch_on(**options):
            power.close()
            options = {"chip_memory": 512, "slow_memory": 512} | options
            return Player(power.enter_context(RemoteAmiga(tmp_path / "amiga", **options)))

        switch_on.switch_off = power.close
        yield switch_on
