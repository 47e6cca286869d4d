"""Make a folder and a zip that run on this kind of system with nothing installed.

python tools/build.py [--smoke-test]
"""

import importlib

import environment

environment.enter(environment.BUILD)
importlib.import_module("bundling.command").main()
