"""Count the places in the game's adventures where each knowledge, and each listed item, opens something.

python tools/count_uses.py [ID ...] [--where KEY]
"""

import importlib

import environment

environment.enter(environment.PLAY)
importlib.import_module("adventure_study.uses").main()
