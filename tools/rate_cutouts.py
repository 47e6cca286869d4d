"""Measure how well photos are cut out, for docs/modding.md, with nothing but Python installed.

python tools/rate_cutouts.py [--photos N] [--first SEED] [--picture FILE]
"""

import importlib

import environment

environment.enter(environment.PLAY)
importlib.import_module("photo_study.command").main()
