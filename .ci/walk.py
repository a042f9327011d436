"""Follow a page's walk in the current folder: write its named files, and run its commands.

A block marked `console` has commands after `$ `, each followed by lines that it must print.
"""

import re
import subprocess
import sys
from pathlib import Path

from markdown_it import MarkdownIt


def run(command: str, wanted: str) -> None:
    print(f"$ {command}", flush=True)
    done = subprocess.run(command, shell=True, capture_output=True, text=True)
    printed = " ".join(done.stdout.split())
    missing = [line for line in wanted.splitlines() if " ".join(line.split()) not in printed]
    if done.returncode or missing:
        sys.exit(f"{done.stdout}{done.stderr}Status {done.returncode}; not printed: {missing}")


def main(page: Path) -> None:
    commands = 0
    for block in MarkdownIt().parse(page.read_text("utf-8")):
        match block.info.split():
            case [_, name]:
                Path(name).write_text(block.content, "utf-8")
            case ["console"]:
                for command, wanted in re.findall(r"(?m)^\$ (.*)\n((?:[^$].*\n)*)", block.content):
                    run(command, wanted)
                    commands += 1
    if not commands:
        sys.exit(f"{page} has no walk")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
