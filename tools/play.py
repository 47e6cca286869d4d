"""Run the game from a checkout, with nothing but Python installed.

python tools/play.py [ortus arguments]
"""

import runpy

import environment

environment.enter(environment.PLAY)
runpy.run_module("game", run_name="__main__")
