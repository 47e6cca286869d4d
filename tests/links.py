import contextlib

import pytest


def make_link(link, target):
    """Skips the test for most Windows accounts, which may not, and under Wine, which makes none."""
    with contextlib.suppress(OSError):
        link.symlink_to(target)
    if not link.is_symlink():
        pytest.skip("this account may not make symbolic links")
