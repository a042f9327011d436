import shutil

import pytest

from lpeli.pipeline import DISK
from support.emulated_player import Player
from support.programs import require


@pytest.fixture(scope="session", autouse=True)
def emulator_is_installed():
    require("fs-uae")


@pytest.fixture
def disk(executable, tmp_path):
    """A copy of the shipped disk."""
    return shutil.copy(executable.with_name(DISK), tmp_path / DISK)


@pytest.fixture
def boot(amiga_emulator):
    """Gives a person at an Amiga that has been started on the game, or on a disk."""
    return lambda what, **options: Player(amiga_emulator(what, **options))
