"""A guest's own designs: what the guest sends, and what the host makes of it."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from game.battle.content.design import Design
from game.battle.content.faction import Faction
from game.battle.content.fleet import Fleet
from game.battle.content.style import Picture
from game.core.errors import ContentError
from game.net.messages import OwnDesign
from game.packs.pictures import HULL_SIDE, decoded, picture_size, png_bytes

MAX_OWN_DESIGNS = 20
_PICTURE_BYTES = 500_000
"""Of all that a guest sends, which leaves a request room for the largest fleet."""
_BUILD = ("die", "elite", "traits", "hardpoints")
_NO_RULES = {"format", "id", "faction", "name", "text", "picture", "seed", "style", "optional", "house"}
_WAIVED = {"price", "unique", "limit"}


def _has_own_rules(design: Design) -> bool:
    """Any key that is not known to be harmless counts."""
    others = Design.model_fields.keys() - {*_BUILD, *_NO_RULES, *_WAIVED}
    return any(getattr(design, key) != Design.model_fields[key].default for key in others)


@lru_cache(maxsize=2 * MAX_OWN_DESIGNS)
def _shrunk(picture: Picture, most_bytes: int) -> Picture | None:
    """None for a damaged one, which is drawn as a generated hull in any case."""
    try:
        image, side = decoded(picture.png), HULL_SIDE
    except ContentError:
        return None
    while True:
        image.thumbnail((side, side))
        if len(png := png_bytes(image)) <= most_bytes:
            return Picture.of(png)
        side = max(image.size) * 3 // 4


def designs_to_send(fleet: Fleet | None, offered: Sequence[Faction]) -> tuple[OwnDesign, ...]:
    """Those that the host lacks. Two players' miniatures may share an id, and then their pictures differ."""
    faction = next((each for each in offered if fleet and each.id == fleet.faction), None)
    if not (fleet and faction):
        return ()
    hosts = {each.id: each for each in faction.designs}
    own = [
        design
        for key, design in {ship.spec.design_id: ship.spec.design for ship in fleet.ships}.items()
        if design
        and (key not in hosts or (design.picture != hosts[key].picture and not _has_own_rules(design)))
    ]
    share = _PICTURE_BYTES // max(1, sum(bool(design.picture) for design in own))
    return tuple(
        OwnDesign(
            id=design.id,
            name=design.name,
            picture=design.picture and _shrunk(design.picture, share),
            has_own_rules=_has_own_rules(design),
            **{key: getattr(design, key) for key in _BUILD} | {"traits": tuple(dict.fromkeys(design.traits))},
        )
        for design in own
    )


@lru_cache(maxsize=4 * MAX_OWN_DESIGNS)
def _admitted(own: OwnDesign, faction: str) -> Design:
    """Its id comes from what it is, so it replaces none of the host's, and no effect can name it."""
    if own.has_own_rules:
        raise ContentError(f"{own.name} has its own figures or ability, so the host needs its mod")
    picture = None
    try:
        if own.picture:
            if max(picture_size(own.picture.png)) > HULL_SIDE:
                raise ContentError(f"is larger than {HULL_SIDE} pixels a side")
            picture = Picture.of(png_bytes(decoded(own.picture.png)))  # only its pixels are passed on
    except ContentError as error:
        raise ContentError(f"the picture of {own.name} {error}") from error
    return Design(
        id=f"guest-{hashlib.sha256(own.model_dump_json().encode()).hexdigest()[:16]}",
        faction=faction,
        name=own.name,
        die=own.die,
        elite=own.elite or bool(own.hardpoints) or "elite" in own.traits,
        traits=own.traits,
        hardpoints=own.hardpoints,
        picture=picture,
        optional=True,
    )


def with_own_designs(faction: Faction, fleet: Fleet, sent: Sequence[OwnDesign]) -> tuple[Faction, Fleet]:
    """For the guest's seat alone. Each is a plain hull in all but its name and picture."""
    used = {ship.spec.design_id for ship in fleet.ships}
    if not (own := {each.id: each for each in sent if each.id in used}):
        return faction, fleet
    if len(own) > MAX_OWN_DESIGNS:
        raise ContentError(
            f"it has {len(own)} designs that the host lacks, and the limit is {MAX_OWN_DESIGNS}"
        )
    if faction.designs_only:
        raise ContentError(f"{faction.name} builds only the designs that the host has")
    designs = {key: _admitted(each, faction.id) for key, each in own.items()}
    ships = [
        ship.model_copy(update={"spec": replace(ship.spec, design_id=design.id, design=None)})
        if (design := designs.get(ship.spec.design_id))
        else ship
        for ship in fleet.ships
    ]
    return faction.with_designs(designs.values()), fleet.with_ships(ships)
