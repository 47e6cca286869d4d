"""Have the computer agent play a chain of adventures from an empty roster, and say how each went.

python tools/play_chain.py ID [--seeds N] [--seed N] [--size N] [--sequels N] [--prose] [--mod FOLDER]
"""

import importlib

import environment

environment.enter(environment.PLAY)
importlib.import_module("adventure_study.chains").main()
