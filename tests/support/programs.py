"""Tests that need programs from outside Python."""

import os
import shutil

import pytest


def require(*programs):
    """Skip without them, or in CI fail."""
    if missing := [program for program in programs if not shutil.which(program)]:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"needs {', '.join(missing)}: run .ci/debian-packages as root")
