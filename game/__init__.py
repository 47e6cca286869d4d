"""Ortus: a client for the tabletop starship game Ortus Novae: Space."""

import os

# pytmx imports pygame, whose banner would spoil --json output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
