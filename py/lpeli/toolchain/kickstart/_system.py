"""vamos, amitools' AmigaOS emulator, with a program loaded under the guards."""

import io
import logging
import sys
import tempfile
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from unittest import mock

from amitools.vamos import log
from amitools.vamos.cfg import VamosMainParser
from amitools.vamos.error import VamosError
from amitools.vamos.lib.dos.Process import Process
from amitools.vamos.lib.dos.SysArgs import sys_args_to_ami_arg_str
from amitools.vamos.lib.LibList import vamos_libs
from amitools.vamos.libcore import LibImpl, create
from amitools.vamos.libmgr import LibCfg, LibMgrCfg, SetupLibManager
from amitools.vamos.machine import Machine, MemoryMap
from amitools.vamos.machine.machine import RunState
from amitools.vamos.schedule import Scheduler

from .._errors import GuardError, ToolError
from .._target import to_allow
from ..cpu import RETURN_ADDRESS, SLICE, Chips, Right, Watch, cpu_type, memory_size, out_of_memory
from ._calls import GuardedStubs
from ._display import Graphics, Icon, Intuition
from ._lists import Lists
from ._memory import Allocator, NotingMemory
from ._paths import Paths, amiga_path, volume_arguments
from ._session import Session
from ._strict_dos import StrictDos
from ._strict_exec import StrictExec
from ._timer import Timer

# The system's libraries and the first version that has each. Those that nothing models open all
# the same, so that a call to one can be named.
_FIRST_VERSIONS = {
    **dict.fromkeys(["layers", "diskfont", "expansion"], 0),
    **dict.fromkeys(["utility", "asl", "gadtools", "iffparse", "keymap", "workbench"], 36),
    **dict.fromkeys(["mathieeesingbas", "mathieeesingtrans"], 36),
    "locale": 38,
}
_FIRST_WITH_PROGDIR = 36
_NAMELESS_CALLS = 60
_SCRATCH_AREA = range(0x600, 0x800)  # vamos's stack for closing libraries


class _Complaints(logging.Handler):
    """vamos logs as a mere warning much that a program is entitled to, such as a missing file."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.lines: list[str] = []
        for logger in log.loggers:
            logger.handlers, logger.propagate = [self], False
            logger.setLevel(logging.ERROR)

    def emit(self, record: logging.LogRecord) -> None:
        self.lines.append(record.getMessage())


class _Console(io.BytesIO):
    """Goes both ways: it keeps what is written, and reads what is typed."""

    def __init__(self, typed: bytes) -> None:
        super().__init__()
        self.keyboard = io.BytesIO(typed)

    def read(self, size: int | None = -1, /) -> bytes:
        return self.keyboard.read(size)


class _Machine(Machine):  # type: ignore[misc]
    watch: Watch

    def run(self, *arguments: Any, **options: Any) -> Any:
        """The OS calls the program's code, within the cycles that are left."""
        left = max(self.watch.cycles_left, 1)
        options |= {"max_cycles": left, "cycles_per_run": min(left, SLICE)}
        if not (state := super().run(*arguments, **options)).done:
            self.watch.cycles_left = 0
            self.watch.stop()
        return state


class System:
    """`folder` is the program's current directory, and its `libs` is LIBS:."""

    def __init__(
        self,
        session: Session,
        libraries: Mapping[str, Any] | None = None,
        arguments: Sequence[str] = (),
        standard_input: bytes = b"",
        chips: Chips | None = None,
        folder: Path | None = None,
    ) -> None:
        self.session, self.output = session, _Console(standard_input)
        self._complaints, self._scratch = _Complaints(), tempfile.TemporaryDirectory()
        self._make_machine(chips)
        self._paths = self._make_paths(folder)
        console: dict[str, Any] = {
            "stdin": SimpleNamespace(buffer=self.output.keyboard),
            "stdout": SimpleNamespace(buffer=self.output),
        }
        with (
            mock.patch.dict(vamos_libs, self._library_classes(libraries or {})),
            mock.patch.object(create, "LibStubGen", partial(GuardedStubs, session)),
            mock.patch.multiple(sys, **console),
        ):
            self._open_libraries()
        self._load(arguments)

    def _make_machine(self, chips: Chips | None) -> None:
        session, target = self.session, self.session.program.target
        Watch.retire()
        self._machine = machine = _Machine(
            cpu_type(target),
            memory_size(target) // 1024,
            use_labels=False,
            raise_on_main_run=False,
            cpu_name=target.cpu,
        )
        self.watch = session.watch = machine.watch = Watch(machine, session.program, chips)
        self.watch.stop, self.watch.keeps = self._stop, self._scratch
        self.watch.allow(machine.run_exit_addr, 2, Right.ENTRY)
        session.memory = NotingMemory(self.watch)
        machine.set_mem(session.memory)
        session.lists = Lists(session.memory)
        session.allocator = Allocator(self.watch, session.memory)

    def _make_paths(self, folder: Path | None) -> Any:
        if folder and not folder.is_dir():
            raise ToolError(f"there is no folder {folder}")
        scratch, parser, paths = Path(self._scratch.name), VamosMainParser(), Paths()
        program = self.session.program
        words = volume_arguments(program.path, program.file_bytes, scratch, folder)
        words += ["-a", "progdir:work:"] * (self.watch.target.version >= _FIRST_WITH_PROGDIR)
        is_ready = parser.parse(None, [*words, "--", amiga_path(program.path)], None)
        if not (is_ready and paths.parse_config(parser.get_path_dict()) and paths.setup()):
            raise ToolError(f"vamos could not start: {' '.join(self._complaints.lines)}")
        return paths

    def _library_classes(self, given: Mapping[str, Any]) -> dict[str, Any]:
        usual = {
            "exec.library": StrictExec,
            "dos.library": StrictDos,
            "intuition.library": Intuition,
            "graphics.library": Graphics,
            "icon.library": Icon,
            "timer.device": Timer,
        }
        classes: dict[str, Any] = {f"{name}.library": LibImpl for name in _FIRST_VERSIONS}
        classes |= vamos_libs | {name: partial(kind, self.session) for name, kind in usual.items()}
        return classes | {name: partial(lambda own: own, own) for name, own in given.items()}

    def _open_libraries(self) -> None:
        version = self.watch.target.version
        usual = LibCfg(force_version=version, num_fake_funcs=_NAMELESS_CALLS)
        settings = LibMgrCfg(usual, usual)
        for name, first in _FIRST_VERSIONS.items():
            if first > version:
                settings.add_lib_cfg(f"{name}.library", LibCfg(LibCfg.CREATE_MODE_AMIGA))
        memory_map, self._scheduler = MemoryMap(self._machine), Scheduler(self._machine)
        memory_map.alloc = self.session.allocator
        self._libraries = SetupLibManager(
            self._machine, memory_map, self._scheduler, self._paths, settings
        )
        self._libraries.setup()
        self._libraries.open_base_libs()

    def _load(self, arguments: Sequence[str]) -> None:
        libraries, stack = self._libraries, self.watch.target.stack & ~3
        line = sys_args_to_ami_arg_str(list(arguments))
        if max(line) > "\xff":
            raise ToolError(f"an Amiga's arguments are Latin-1, which has no {max(line)}")
        try:
            name = amiga_path(self.session.program.path)
            process = Process(libraries.dos_ctx, name, line, stack_size=stack, cwd="work:")
        except VamosError as error:
            raise out_of_memory(self.session.program) from error
        if not process.ok:
            raise ToolError(f"vamos could not load it: {' '.join(self._complaints.lines)}")
        self._task = process.get_task()
        self._scheduler.tasks.append(self._task)
        libraries.cur_task_callback(self._task)
        bases = libraries.seg_loader.get_info(process.bin_seg_list).seglist.get_all_addrs()
        self.watch.load(bases, process.get_stack().get_upper())
        self.session.begin(process, libraries.exec_addr)
        self._machine.run_states.append(RunState("program", bases[0], 0, RETURN_ADDRESS))

    def _stop(self) -> None:
        for state in self._machine.run_states:
            state.done = True
        self.watch.cpu.end()

    def run(self, max_cycles: int) -> tuple[int, int]:
        """As a Shell command. Returns its return code and cycles."""
        watch, task = self.watch, self._task
        for register, value in task.get_start_regs().items():
            watch.cpu.w_reg(register, value)
        cycles = watch.run(task.get_init_pc(), task.get_init_sp(), max_cycles)
        if cycles is None:
            remedy = f"max_cycles={10 * max_cycles}, or --max-cycles {10 * max_cycles}"
            watch.time_out(f"the program did not end within {max_cycles} cycles", remedy)
        self.raise_any_fault()
        code = watch.cpu.r_reg(0) & 0xFF
        if watch.target.guards("leaks") and (leaks := self.session.leaks() or self._orphans()):
            advice = f"To allow it: {to_allow(without='leaks')}"
            raise GuardError(f"the program did not give back: {'; '.join(leaks)}\n{advice}")
        return code, cycles or 0

    def raise_any_fault(self) -> None:
        complaints, self._complaints.lines = self._complaints.lines, []
        error, self.session.error = self.session.error, None
        if self.watch.fault:
            raise GuardError(self.watch.fault) from error
        if complaints:
            raise GuardError("\n".join(["vamos complained:", *complaints]))

    def _orphans(self) -> list[str]:
        """What is left of any other call's allocations, once vamos has let go of its own."""
        allocator = self.session.allocator
        if not allocator.takers:
            return []
        self.watch.allow(_SCRATCH_AREA.start, len(_SCRATCH_AREA), Right.READ | Right.WRITE)
        self.watch.state.ignored = 0xFFFF  # the libraries' own code may run now
        self.watch.cycles_left = SLICE
        self._libraries.close_base_libs()
        self._libraries.cleanup()
        return list(dict.fromkeys(taker() for taker in allocator.takers.values()))
