"""Starting what the user gives: a disk, or a program with its files."""

import shutil
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path, PurePosixPath

from .._errors import ToolError
from .._program import AnyPath, Program, require_executable
from .._target import KICKSTARTS, Target
from ..assembler import SOURCE_SUFFIXES
from ..media import ADF_SIZES, make_disk, read_file
from . import _boot, _tasks
from ._crashes import Catcher
from ._launcher import NAME, OUTPUT, Launcher, add_launcher, launcher_files, request_for
from ._machines import Hardware
from ._running import Running

_FIRST_INSTRUCTION_FRAMES = 500


def _any_program(path: AnyPath) -> Program:
    """Whether its hunks suit the ROM is for the ROM to say."""
    return Program(path, target=Target(kickstart=max(KICKSTARTS)))


def disk_or_program(what: AnyPath | Program) -> Path | Program:
    if isinstance(what, Program):
        return what
    if Path(what).suffix.lower() in SOURCE_SUFFIXES:
        raise ToolError(f"{what} is a source file: assemble it first")
    try:
        require_executable(Path(what))
    except ToolError:
        return require_disk(what)
    return _any_program(what)


def require_disk(disk: AnyPath) -> Path:
    if not Path(disk).is_file():
        raise ToolError(f"{disk} is not an ADF disk image: there is no such file")
    if Path(disk).stat().st_size not in ADF_SIZES:
        raise ToolError(
            f"{disk} is not an ADF disk image; make_disk, or lpeli tool disk, makes one"
        )
    return Path(disk).absolute()


class DiskStart:
    """It ends as the startup-sequence begins, or on a disk without one, at power-on."""

    def __init__(self, disk: AnyPath, program: Program | None) -> None:
        self._disk = require_disk(disk)
        self._program = program or self._program_beside()

    def _program_beside(self) -> Program | None:
        """`demo` for demo.adf, if the disk has that very file."""
        path = self._disk.with_suffix("")
        with suppress(ToolError):
            if read_file(self._disk, path.name) == (program := _any_program(path)).file_bytes:
                return program
        return None

    def start(self, hardware: Hardware, folder: Path, cleanup: ExitStack) -> tuple[Running, None]:
        if not add_launcher(Path(shutil.copyfile(self._disk, folder / _boot.DISK))):
            console = _boot.from_power_on(hardware, folder, cleanup)
            console.link.ask(_boot.STOP_AT_DISK_READ)  # when the catcher can be put in
            return Running(console, self._program), None
        console = _boot.from_disk(hardware, folder, cleanup)
        launcher = _boot.await_launcher(console, hardware)
        running = Running(console, self._program)
        running.catcher = Catcher(console, launcher.catcher_room)
        launcher.go_on()
        return running, None


class ProgramStart:
    """It ends before the program's first instruction."""

    def __init__(
        self, program: Program, files: Mapping[str, bytes], arguments: Sequence[str]
    ) -> None:
        if not isinstance(files, Mapping):
            raise ToolError('files must give each name its bytes, as in {"level1": b"..."}')
        self._program = program
        self._request = request_for(program.path.name, arguments)
        self._files = {program.path.name: program.file_bytes}
        taken = {name.lower() for name in [*self._files, *launcher_files(), OUTPUT]}
        for name, data in files.items():
            if PurePosixPath(name).is_absolute() or {"", ".", ".."} & set(name.split("/")):
                raise ToolError(f"{name!r} cannot be a file's name: give one like data/level1")
            if name.lower() in taken:
                raise ToolError(f"two files would be called {name} on the Amiga")
            if not isinstance(data, bytes | bytearray):
                raise ToolError(f"the contents of {name} must be bytes")
            taken.add(name.lower())
            self._files[name] = data

    def start(
        self, hardware: Hardware, folder: Path, cleanup: ExitStack
    ) -> tuple[Running, Launcher]:
        if hardware.boots_hard_drives:
            console = _boot.from_drive(hardware, folder, cleanup)
            _boot.write_files(folder / _boot.DRIVE, self._files)
        else:
            _boot.write_files(folder, {NAME: launcher_files()[NAME]})
            make_disk(folder / NAME, folder / _boot.DISK, self._files)
            console = _boot.from_disk(hardware, folder, cleanup)
        launcher = _boot.await_launcher(console, hardware)
        task, catcher = _tasks.running_task(console), Catcher(console, launcher.catcher_room)
        bases = launcher.load(self._request)
        launcher.go_on()
        console.set_breakpoints(bases[:1])
        console.run(_FIRST_INSTRUCTION_FRAMES)
        if console.registers["pc"] != bases[0]:
            raise ToolError("the Amiga cannot start the program: is there memory for its stack?")
        running = Running(console, self._program)
        running.catcher = catcher
        running.note_program(task, bases)
        return running, launcher
