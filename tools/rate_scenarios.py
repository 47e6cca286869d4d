"""Measure the table of scenarios in docs/playing.md, with nothing but Python installed.

python tools/rate_scenarios.py [ID ...] [--games N] [--without N] [--seed N]
"""

import importlib

import environment

environment.enter(environment.PLAY)
importlib.import_module("balance_study.scenarios").main()
