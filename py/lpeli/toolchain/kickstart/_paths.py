"""The volumes that a program sees, and where they are on the host."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from amitools.vamos.path import AmiPathError, VamosPathManager


def _without_detours(name: str) -> str:
    """A second slash means the parent, so `a//b` is `b`. vamos would take it for `a/b`."""
    while (shorter := re.sub("[^:/]+//", "", name, count=1)) != name:
        name = shorter
    return name


class Paths(VamosPathManager):  # type: ignore[misc]
    def ami_to_sys_path(self, lock: Any, name: str, *options: Any, **named: Any) -> str | None:
        """None for what no Amiga would find, where vamos raises, or takes `..` for the parent."""
        name = _without_detours(name)
        if {".", ".."}.isdisjoint(re.split("[:/]", name)):
            with suppress(AmiPathError):
                path: str | None = super().ami_to_sys_path(lock, name, *options, **named)
                return path
        return None

    def ami_abs_path(self, lock: Any, name: str) -> str:
        return str(super().ami_abs_path(lock, _without_detours(name)))


def amiga_path(executable: Path) -> str:
    return "program:" + re.sub(r"[^\w.+-]", "_", executable.name, flags=re.ASCII)


def volume_arguments(
    executable: Path, data: bytes, scratch: Path, folder: Path | None = None
) -> list[str]:
    """vamos's options for its volumes. Runs that share a scratch folder would break each other."""
    # A copy and a link, because vamos cannot name every host path in Latin-1.
    (scratch / "program").mkdir()
    (scratch / amiga_path(executable).replace(":", "/")).write_bytes(data)
    (scratch / "work").symlink_to((folder or scratch / "program").absolute())
    libraries = ["-a", "libs:work:libs"] * (scratch / "work/libs").is_dir()
    return [
        *("-S", "--vols-base-dir", str(scratch / "volumes"), "--cwd", "work:", *libraries),
        *("-V", f"program:{scratch / 'program'}", "-V", f"work:{scratch / 'work'}"),
    ]
