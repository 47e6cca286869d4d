"""`python -m game` is the ortus command."""

from game.cli.main import main

main()
