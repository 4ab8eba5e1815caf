"""What some tests need from the machine."""

import os
import sys

import pytest


def require(present, what):
    """Skips the test where `what` is absent, but fails in CI, which installs everything."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def skip_on_windows(needs):
    """The one way in which a test says that it is about Linux, or POSIX."""
    if sys.platform == "win32":
        pytest.skip(f"Windows has no {needs}", allow_module_level=True)
