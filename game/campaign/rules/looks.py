"""What tells a ship from its sisters: a build and a livery of its own, and a veteran's own colours."""

import math

from game.battle.content.design import Design
from game.battle.content.style import Picture, Style
from game.campaign.model.records import Warship
from game.campaign.model.state import CampaignState

_COLOURS = ("#d81e3c", "#12b565", "#9a45f0", "#ffd21f", "#10c4d4", "#f548b0", "#9be01e", "#2f6bff", "#ff7a1a")
_TOO_ALIKE = 105
"""As a distance between two colours' channels."""


def _own_colour(style: Style, number: int) -> str:
    def stands_out(colour: str) -> bool:
        channels = [bytes.fromhex(each[1:]) for each in (colour, style.hull, style.accent)]
        return all(math.dist(channels[0], other) > _TOO_ALIKE for other in channels[1:])

    colours = [*filter(stands_out, _COLOURS)]
    return colours[number % len(colours)]


def hull_design(state: CampaignState, ship: Warship) -> Design:
    """Its hull as its builder made it, with none of the effects that it has gained since."""
    spec, style = state.spec_of(ship), state.setup.factions[ship.faction].style
    # Ships never leave the state, so a ship's place among its builder's is its own for good.
    built = [each for each in state.ships.values() if each.faction == ship.faction]
    elders = built[: [each.id for each in built].index(ship.id)]
    image = style.image_for(spec.die)
    design = spec.design or Design(
        id=ship.id,
        faction=ship.faction,
        name=state.setup.ruleset.hull_of(spec).name,
        die=spec.die,
        elite=spec.elite,
        traits=tuple(each for each in ("boarding", "ram", "carrier") if getattr(spec, each)),
        hardpoints=spec.hardpoints,
        seed=sum(each.spec.die == spec.die for each in elders),
    ).changed(picture=image and Picture(png_base64=image.png_base64))
    style = design.style or style.model_copy(update={"images": ()})
    if ship.traits:
        style = style.model_copy(update={"accent": _own_colour(style, state.colours.get(ship.id, 0))})
    return design.changed(style=style)
