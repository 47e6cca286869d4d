"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

Mods = Annotated[
    list[Path] | None, typer.Option("--mod", metavar="PATH", help="Load a pack folder for this run.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
