"""Render every screen and a contact sheet of the hulls, with nothing but Python installed.

python tools/screenshots.py DIR [--screens NAME ...] [--views VIEW ...]
"""

import importlib

import environment

environment.enter(environment.PLAY)
importlib.import_module("screen_tour.command").main()
