"""Measure every figure in docs/balance.md, with nothing but Python installed.

python tools/balance.py [PART ...] [--games N] [--seed N] [--jobs N] [--images DIR]
"""

import importlib

import environment

environment.enter(environment.PLAY)
importlib.import_module("balance_study.command").main()
