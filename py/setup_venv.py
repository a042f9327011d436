"""Install one stage of the pinned dependencies in .venv, such as `setup_venv.py build`.

Must parse on old Pythons, to tell them off.
"""

import fcntl
import importlib.util
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

OLDEST_PYTHON = (3, 11)
TOP = Path(__file__).parents[1].absolute()
VENV = TOP / ".venv"
CPU = "machine68k"
# Under half of the usual time to compile, for a CPU that is about 3% slower.
QUICK_CFLAGS = "-O1 -g0"
PURPOSES = {
    "build": "what the build needs",
    "tools": "what the other lpeli commands need",
    "cpu": "the emulated 68000, which compiles for half a minute",
    "checks": "what the tests and the linters need",
}


def missing_prerequisite(stage: str) -> str:
    if sys.version_info < OLDEST_PYTHON:
        return "Python 3.11 or newer is needed: install it, then run `make PYTHON=python3.11`"
    if not importlib.util.find_spec("ensurepip"):
        return "Python's venv module is needed: install it (Debian: apt install python3-venv)"
    if stage == "cpu" and not shutil.which((os.environ.get("CC") or "cc").split()[0]):
        return "A C compiler is needed to run 68000 code: install one (Debian: apt install gcc)"
    if stage == "cpu" and not Path(sysconfig.get_path("include"), "Python.h").exists():
        return "Python's headers are needed: install them (Debian: apt install python3-dev)"
    return ""


def packages(stage: str) -> "list[str]":
    import tomllib

    settings = tomllib.loads((TOP / "pyproject.toml").read_text("utf-8"))
    project, groups = settings["project"], settings["dependency-groups"]
    commands = project["dependencies"] + project["optional-dependencies"]["evolve"]
    tools = [name for name in commands if not name.startswith(CPU)]
    stages = {"build": groups["build"], "tools": tools, "cpu": [CPU], "checks": groups["checks"]}
    return list(stages[stage])


def pip_install(*arguments: str) -> None:
    pip = [str(VENV / "bin/python"), "-m", "pip", "--disable-pip-version-check", "install"]
    options = ["--quiet", "--retries=1", "--no-compile", "--constraint=requirements.txt"]
    options.append("--no-warn-conflicts")  # about what a later stage will install
    environment = {"CFLAGS": QUICK_CFLAGS, **os.environ}
    if subprocess.call(
        [*pip, *options, *arguments],
        cwd=TOP,
        env=environment,
        stdin=subprocess.DEVNULL,  # an lpeli command may be waiting, and its input is its own
        stdout=sys.stderr,
    ):
        sys.exit("pip failed, as it says above. Installing needs the network.")


def set_up(stage: str) -> None:
    stamp = VENV / ("ready-" + stage)
    edited = max((TOP / name).stat().st_mtime for name in ("pyproject.toml", "requirements.txt"))
    if stamp.exists() and stamp.stat().st_mtime >= edited:
        return  # another make has done it meanwhile
    print("Installing " + PURPOSES[stage] + " (once)...", file=sys.stderr, flush=True)
    if stage == "build" and subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit("Python could not create " + str(VENV))
    pip_install(*packages(stage))
    if stage == "build":
        pip_install("--no-deps", "--editable", ".")
    stamp.touch()


def main(stage: str) -> None:
    problem = missing_prerequisite(stage)
    if problem:
        sys.exit(problem)
    VENV.mkdir(exist_ok=True)
    with (VENV / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        set_up(stage)


if __name__ == "__main__":
    main(sys.argv[1])
