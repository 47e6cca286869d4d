"""Measure adventures: who escapes, what differs by seed and build, and what an extraordinary roll wins.

python tools/rate_adventures.py [ID ...] [--seeds N] [--sizes 1,2,4] [--seed N] [--jobs N] [--mod FOLDER]
"""

import importlib

import environment

environment.enter(environment.PLAY)
importlib.import_module("adventure_study.report").main()
