"""What a program has taken from the OS, and on which line."""

from collections.abc import Callable
from typing import NamedTuple

Registers = Callable[[str], int]


class _Kind(NamedTuple):
    description: str  # with the call's registers as {d0}, or as a string {a1_name}
    takers: str
    giver: str
    register: str  # in which the giver gets it, and the taker too unless that returns it
    is_returned: bool = True
    mask: int = -1  # the bits that the giver looks at


_KINDS = [
    _Kind("{d0} bytes of memory", "AllocMem AllocAbs", "FreeMem", "a1", mask=-8),
    _Kind("{d0} bytes of memory", "AllocVec", "FreeVec", "a1"),
    _Kind("an open library, {a1_name}", "OpenLibrary OldOpenLibrary", "CloseLibrary", "a1"),
    _Kind("an open device, {a0_name}", "OpenDevice", "CloseDevice", "a1", False),
    _Kind("a signal", "AllocSignal", "FreeSignal", "d0", mask=0xFF),
    _Kind("a trap", "AllocTrap", "FreeTrap", "d0", mask=0xFF),
    _Kind("an interrupt server", "AddIntServer", "RemIntServer", "a1", False),
    _Kind("a public port", "AddPort", "RemPort", "a1", False),
    _Kind("a resource", "AddResource", "RemResource", "a1", False),
    _Kind("the open file {d1_name}", "Open", "Close", "d1"),
    _Kind("a lock on {d1_name}", "Lock CreateDir", "UnLock", "d1"),
    _Kind("a lock", "DupLock ParentDir", "UnLock", "d1"),
    _Kind("the loaded program {d1_name}", "LoadSeg", "UnLoadSeg", "d1"),
    _Kind("a screen", "OpenScreen", "CloseScreen", "a0"),
    _Kind("a window", "OpenWindow", "CloseWindow", "a0"),
    _Kind("the icon of {a0_name}", "GetDiskObject", "FreeDiskObject", "a0"),
]
_TAKEN_BY = {call: kind for kind in _KINDS for call in kind.takers.split()}
_GIVEN_BY = {kind.giver: kind for kind in _KINDS}
_FAILURES = dict.fromkeys(("AllocSignal", "AllocTrap"), 0xFFFF_FFFF)  # any other returns 0
_MAY_REFUSE = {"CloseScreen"}


class _Arguments(dict[str, object]):
    def __init__(self, register: Registers, string_at: Callable[[int], str]) -> None:
        self._register, self._string_at = register, string_at

    def __missing__(self, key: str) -> object:
        value = self._register(key[:2])
        return self._string_at(value) if key.endswith("_name") else value


class Loans:
    def __init__(self, register: Registers, string_at: Callable[[int], str]) -> None:
        self._register, self._arguments = register, _Arguments(register, string_at)
        self._open: dict[tuple[str, int], list[str]] = {}

    def around(
        self, call: str, where: Callable[[], str], body: Callable[[], object], is_kept: bool
    ) -> None:
        """Make a call, and note what it gives back, or takes and may not keep."""
        if given := _GIVEN_BY.get(call):
            loans = self._open.get((call, self._register(given.register) & given.mask), [])
            body()
            if call not in _MAY_REFUSE or self._register("d0"):
                del loans[-1:]
            return
        if is_kept or not (kind := _TAKEN_BY.get(call)):
            body()
            return
        what = f"{kind.description.format_map(self._arguments)}, from {call} at {where()}"
        argument = self._register(kind.register)
        body()
        answer = self._register("d0")
        if kind.is_returned and answer != _FAILURES.get(call, 0):
            self._open.setdefault((kind.giver, answer), []).append(what)
        elif not kind.is_returned and not (call == "OpenDevice" and answer):
            self._open.setdefault((kind.giver, argument), []).append(what)

    def outstanding(self) -> list[str]:
        return [what for loans in self._open.values() for what in loans]
