"""Count Lantern Deep's wins and its systems' uses, with nothing but Python installed.

python tools/rate_lantern_deep.py [--games N] [--seed N]
"""

import importlib

import environment

environment.enter(environment.PLAY)
importlib.import_module("lantern_deep.rating").main()
