"""The library calls that each Kickstart has, taken from amitools' .fd files."""

import re
from functools import cache
from importlib.resources import files

from amitools.fd import read_lib_fd

# The .fd files mark later additions only in comments, so name each library's last V33 call.
LAST_V33_CALL = {
    "exec.library": "CopyMemQuick",
    "dos.library": "Execute",
    "graphics.library": "AttemptLockLayerRom",
    "intuition.library": "NewModifyProp",
    "icon.library": "BumpRevision",
}


@cache
def first_versions(library: str) -> dict[str, int]:
    """For the calls that came after V33, the version that added each."""
    if library == "timer.device":  # whose file has no comments
        return {"ReadEClock": 36, "GetSysTime": 36}
    if library not in LAST_V33_CALL:
        return {}
    text = (files("amitools") / f"data/fd/{library.replace('.library', '_lib.fd')}").read_text()
    versions, version = {}, 0
    for added, call in re.findall(
        r"(?m)^\*.*(?:functions in|calls were added for) V(\d+)|^(\w+)\(", text
    ):
        version = int(added or version)
        versions[call] = version
    return {call: version for call, version in versions.items() if call and version > 33}


@cache
def v33_calls(library: str) -> dict[str, int]:
    """The public V33 calls of a library, with their (negative) offsets."""
    definitions = read_lib_fd(library)
    last = definitions.get_func_by_name(LAST_V33_CALL[library]).get_bias()
    return {
        call.get_name(): -call.get_bias()
        for call in definitions.get_funcs()
        if call.get_bias() <= last and not call.is_private() and not call.is_std()
    }
