"""How far each cut-out overlaps the true outline: the area of both, over the area of either."""

import argparse
from collections import defaultdict
from pathlib import Path
from statistics import median

import numpy as np
from PIL import Image

from game.core.errors import ContentError
from game.packs.photos.cutting import Cutter
from game.packs.photos.reading import photo_in
from photo_study.photos import simulated_photo

FIRST_UNSEEN = 1000
"""The cutter's numbers were chosen on lower seeds."""
_TILE, _ACROSS = 240, 4


def overlap(alpha: Image.Image, outline: Image.Image) -> float:
    found, true = np.asarray(alpha) > 127, np.asarray(outline.resize(alpha.size, Image.Resampling.BOX)) > 127
    return float((found & true).sum() / (found | true).sum())


def contact_sheet(cuts: list[tuple[Image.Image, Image.Image]]) -> Image.Image:
    page = Image.new("RGB", (2 * _TILE * _ACROSS, _TILE * -(-len(cuts) // _ACROSS)), (110, 20, 110))
    for index, (photo, alpha) in enumerate(cuts):
        margin = (photo.width - photo.height) // 2
        square = margin, 0, margin + photo.height, photo.height
        small, mask = (each.resize((_TILE, _TILE), box=square) for each in (photo, alpha))
        x, y = index % _ACROSS * 2 * _TILE, index // _ACROSS * _TILE
        page.paste(small, (x, y))
        page.paste(small, (x + _TILE, y), mask)
    return page


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=FIRST_UNSEEN, help="the first seed")
    parser.add_argument("--photos", type=int, default=60)
    parser.add_argument("--picture", type=Path, help="where to save each photo beside its cut-out")
    arguments = parser.parse_args()
    by_sheet, cuts = defaultdict(list), []
    for seed in range(arguments.first, arguments.first + arguments.photos):
        simulated = simulated_photo(seed)
        photo = photo_in(simulated.file())
        try:
            alpha = Cutter(photo).cut()
        except ContentError:
            alpha = Image.new("L", photo.size)
        cuts.append((photo, alpha))
        for group in (simulated.sheet, "all"):
            by_sheet[group].append(overlap(alpha, simulated.outline))
    for sheet, shares in sorted(by_sheet.items()):
        good = sum(share >= 0.9 for share in shares)
        print(
            f"{sheet:6} median {median(shares):.3f}, worst {min(shares):.3f}, {good} of {len(shares)} at 0.9"
        )
    if arguments.picture:
        contact_sheet(cuts).save(arguments.picture)
