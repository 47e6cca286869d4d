"""Measure speed and memory against their targets, with nothing but Python installed.

python tools/bench.py [--json] [--only NAME ...]
"""

import importlib

import environment

if __name__ == "__main__":
    environment.enter(environment.CHECK)
    importlib.import_module("benchmarks.command").main()
