"""Build L-peli without make, given the dependencies in pyproject.toml."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).parent / "py"))
    try:
        from lpeli.cli import main
    except ModuleNotFoundError as error:
        sys.exit(f"build.py: {error}: run `pip install -r requirements.txt`, or just `make`")
    sys.exit(main(["build", *sys.argv[1:]]))
