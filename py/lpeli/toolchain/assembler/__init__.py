"""Running vasm, and writing source for it."""

from .._program import debug_path
from ._include import Include, Row, fitting_bits
from ._libraries import LAST_V33_CALL, first_versions, v33_calls
from ._mutations import mutations
from ._vasm import SOURCE_SUFFIXES, assemble
from ._vasm_setup import vasm_command

__all__ = [
    "LAST_V33_CALL",
    "SOURCE_SUFFIXES",
    "Include",
    "Row",
    "assemble",
    "debug_path",
    "first_versions",
    "fitting_bits",
    "mutations",
    "v33_calls",
    "vasm_command",
]
