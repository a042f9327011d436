"""The `lpeli` command. Each module without an underscore is a subcommand.

It has `configure(parser)` and `run(arguments)`, and its docstring is its help.
"""

from ._main import main

__all__ = ["main"]
