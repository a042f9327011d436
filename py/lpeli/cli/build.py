"""Build the Amiga executable and its bootable disk."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from lpeli.pipeline import DEFAULT_FOLDER, DISK, build


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--output", type=Path, default=DEFAULT_FOLDER, metavar="FOLDER", help="default: build"
    )


def run(arguments: Namespace) -> int:
    executable = build(arguments.output)
    print(f"Built {executable} ({executable.stat().st_size:,} bytes) and {DISK}")
    return 0
