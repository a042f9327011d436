"""The library calls that Kickstart 1.2 (V33) has, taken from amitools' .fd files."""

from functools import cache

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
def v33_calls(library: str) -> dict[str, int]:
    """The public V33 calls of a library, with their (negative) offsets."""
    definitions = read_lib_fd(library)
    last = definitions.get_func_by_name(LAST_V33_CALL[library]).get_bias()
    return {
        call.get_name(): -call.get_bias()
        for call in definitions.get_funcs()
        if call.get_bias() <= last and not call.is_private() and not call.is_std()
    }
