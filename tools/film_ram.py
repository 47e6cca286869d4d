"""Film a ram from a real Clash as a looping WebP, with nothing but Python installed.

python tools/film_ram.py [FILE] [--factions ID ID] [--seed N]
"""

import importlib

import environment

environment.enter(environment.PLAY)
importlib.import_module("screen_tour.film").main()
