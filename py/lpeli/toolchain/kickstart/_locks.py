"""Which files and folders are in use, by a lock or by an open handle."""

from pathlib import Path
from typing import Any, NamedTuple

from amitools.vamos.lib.dos.LockManager import LockManager

from .._errors import GuardError


class _Use(NamedTuple):
    key: int
    is_exclusive: bool


class Locks(LockManager):  # type: ignore[misc]
    """vamos's own lets any locks coexist, and runs out after a thousand, however few are held."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.held: dict[int, Any] = {}
        self._uses: dict[int, _Use] = {}  # by lock or handle
        self._keys: dict[tuple[int, int], int] = {}

    def key_of(self, path: Path | str) -> int:
        """Its fl_Key, which is the same under any name."""
        status = Path(path).stat()
        return self._keys.setdefault((status.st_dev, status.st_ino), len(self._keys) + 1)

    def is_in_use(self, key: int, *, wanted_alone: bool) -> bool:
        return any(u.key == key and (wanted_alone or u.is_exclusive) for u in self._uses.values())

    def begin_use(self, user: int, key: int, is_exclusive: bool) -> None:
        self._uses[user] = _Use(key, is_exclusive)

    def end_use(self, user: int) -> None:
        self._uses.pop(user, None)

    def _register_lock(self, lock: Any) -> Any:
        volume = self.dos_list.get_entry_by_name(self.path_mgr.volume_of(lock.sys_path))
        lock.alloc(self.alloc, volume.mem.addr if volume else 0, self.key_of(lock.sys_path))
        self.held[lock.b_addr] = lock
        self.begin_use(lock.b_addr, lock.key, lock.exclusive)
        return lock

    def _unregister_lock(self, lock: Any) -> None:
        del self.held[lock.b_addr]
        self.end_use(lock.b_addr)
        lock.free(self.alloc)

    def get_by_b_addr(self, b_addr: int) -> Any:
        if b_addr and b_addr not in self.held:
            raise GuardError(f"the lock {b_addr:#x}, which is not held")
        return self.held.get(b_addr)
