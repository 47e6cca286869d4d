import shutil
from pathlib import Path

import pytest


@pytest.fixture
def old_home(home):
    """The user's folder as the first release left it."""
    return shutil.copytree(Path(__file__).parent / "release-1" / "home", home)
