"""Library call offsets, cut off at V33 so that a newer call fails to assemble."""

from lpeli.toolchain.assembler import LAST_V33_CALL, Include, v33_calls


def generate() -> Include:
    include = Include("Offsets of the library calls that Kickstart 1.2 has.")
    for library in LAST_V33_CALL:
        prefix = library.removesuffix(".library")
        for name, offset in v33_calls(library).items():
            include.constant(f"LVO_{prefix}_{name}", offset)
    return include


if __name__ == "__main__":
    print(generate())
