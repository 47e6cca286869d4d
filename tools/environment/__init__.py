"""The virtual environments that the tools make for themselves.

This file, play.py, check.py and build.py keep to syntax that any Python can parse, so that an old one gets
the message.
"""

import sys

if sys.hexversion < 0x030B0000:
    sys.exit(
        "Ortus needs Python 3.11 or newer, but this is Python " + sys.version.split()[0] + ".\n"
        "Install a newer one from https://www.python.org/downloads/ and run the command with that."
    )

from .venvs import BUILD, CHECK, PLAY, ROOT, enter

__all__ = ["BUILD", "CHECK", "PLAY", "ROOT", "enter"]
