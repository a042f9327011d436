"""The string that the Shell's Version command looks for."""

from lpeli import RELEASE_DATE, __version__
from lpeli.toolchain.assembler import Include


def generate() -> Include:
    include = Include("The program's version.")
    year, month, day = RELEASE_DATE
    version = f"$VER: L-peli {__version__} ({day:02}.{month:02}.{year})"
    include.strings("version_string", "It stands between zero bytes.", ["", version])
    return include


if __name__ == "__main__":
    print(generate())
