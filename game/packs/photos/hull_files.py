"""The small picture for a photo that a pack names. Cutting is slow, so the results are kept on disk."""

import contextlib
import hashlib
import os
import uuid
from dataclasses import replace

from game.core.errors import ContentError
from game.core.paths import cache_folder
from game.packs.files import read_bytes
from game.packs.pictures import decoded

_METHOD = b"1"
"""Change it with the cutting, so that kept results are made again."""
_MOST_KEPT = 500


def _cut_out(data: bytes) -> bytes:
    # These load numpy and pymunk, which commands that only read content can skip.
    from game.packs.photos.cutout import Cutout, has_transparency
    from game.packs.photos.cutting import Cutter
    from game.packs.photos.reading import photo_in

    photo = photo_in(data)
    cutout = Cutout.of(photo)
    if not has_transparency(photo):
        cutout = replace(cutout, cut=Cutter(cutout.photo).cut()).brightened()
    if (png := cutout.hull_png()) is None:
        raise ContentError("is wholly transparent")
    return png


def hull_png_of(data: bytes) -> bytes:
    """Raises ContentError, for the caller to name the file."""
    folder = cache_folder() / "hulls"
    kept = folder / f"{hashlib.sha256(_METHOD + data).hexdigest()}.png"
    with contextlib.suppress(ContentError):
        decoded(png := read_bytes(kept))
        return png
    png = _cut_out(data)
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        for old in sorted(folder.iterdir(), key=os.path.getmtime)[:-_MOST_KEPT]:
            old.unlink()
        draft = folder / f"{uuid.uuid4().hex}.part"
        draft.write_bytes(png)
        draft.replace(kept)
    return png
