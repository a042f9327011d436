"""The toolchain's exceptions."""


class ToolError(Exception):
    """A tool is missing or has failed. The message is meant for the user."""


class GuardError(ToolError):
    """The 68000 code did something that would harm or crash a real Amiga."""

    output = b""
    """What a whole program had written to the console by then."""
