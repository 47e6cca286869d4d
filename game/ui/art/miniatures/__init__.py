"""Ship miniatures, generated from a faction's style: hulls, their bases, and portraits of both."""

from game.ui.art.miniatures.bases import render_base
from game.ui.art.miniatures.hulls import render_hull
from game.ui.art.miniatures.portraits import render_portrait

__all__ = ["render_base", "render_hull", "render_portrait"]
