"""A fleet on show: its miniatures in a lit case, with its name and plan."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from pygame import FRect

from game.battle.content.ruleset import Ruleset
from game.battle.content.spec import TRAITS, Spec
from game.battle.content.style import Style
from game.battle.model.setup import Setup
from game.battle.text import ship_text
from game.core.wording import counted
from game.session.setup_draft import SetupDraft
from game.ui.art.dice import die_image
from game.ui.art.display import Display
from game.ui.art.sprite_cache import SpriteCache
from game.ui.kit import theme
from game.ui.kit.gui import Control, Gui
from game.ui.kit.layout import Space, centred, inset
from game.ui.kit.painter import Align, Painter

LEAST_HEIGHT = 150
_NARROWEST, _LABEL = 84, 34
_TWO_ROWS_FROM, _BETWEEN = 220, 56
_FLAGSHIP_SHARE = 0.33
_MOST_PIPS = 4
_ICONS = {"Boarding": "board", "Ram": "ram", "Carrier": "dock"}
_LIKENESSES: tuple[Callable[[Spec], Hashable], ...] = (
    lambda spec: spec,
    lambda spec: (spec.die, spec.design_id, *ship_text.fittings(spec)),
    lambda spec: (spec.die, spec.design_id),
    lambda spec: spec.die,
)


@dataclass(frozen=True)
class FleetOnShow:
    name: str
    faction_name: str
    plan: str
    ships: Sequence[tuple[str, Spec]]
    cost: int
    style: Style
    colour: theme.Rgb
    seat: int
    """From 0."""
    ruleset: Ruleset | None = None
    """For the names of the classes. A LAN guest has none yet."""

    @classmethod
    def of(cls, draft: SetupDraft, index: int) -> Self:
        seat, fleet = draft.seats[index], draft.review().fleets[index]
        return cls(
            name=fleet.name,
            faction_name=seat.faction.name,
            plan=draft.plan_for(index),
            ships=[(ship.name, ship.spec) for ship in fleet.ships],
            cost=fleet.cost(draft.ruleset),
            style=seat.faction.style,
            colour=theme.rgb(seat.colour),
            seat=index,
            ruleset=draft.ruleset,
        )

    @classmethod
    def of_seat(cls, setup: Setup, player: int) -> Self:
        """Its faction's ability stands for a plan."""
        seat = setup.seat(player)
        fleet, ability = seat.fleet.fielded(setup.ruleset), seat.faction.ability
        return cls(
            name=seat.name if seat.written else fleet.name,
            faction_name=seat.faction.name,
            plan=f"{ability.name}: {ability.text}",
            ships=[(ship.name, ship.spec) for ship in fleet.ships],
            cost=fleet.cost(setup.ruleset),
            style=seat.faction.style,
            colour=theme.rgb(seat.colour),
            seat=player - 1,
            ruleset=setup.ruleset,
        )

    @property
    def told_plan(self) -> str:
        """Without the fleet's name, which stands just above it."""
        plan = self.plan.removeprefix(f"{self.name}: ")
        return plan[:1].upper() + plan[1:]

    @property
    def summary(self) -> str:
        return f"{self.faction_name} · {counted(len(self.ships), 'ship')} · {counted(self.cost, 'point')}"


@dataclass(frozen=True)
class Exhibit:
    label: str
    spec: Spec
    """What all the ships that it stands for have in common."""


def _exhibit(ships: Sequence[tuple[str, Spec]], ruleset: Ruleset | None) -> Exhibit:
    (name, spec), specs = ships[0], {spec for _, spec in ships}
    if len(ships) == 1:
        return Exhibit(name, spec)
    designs = {each.design_id for each in specs}
    if len(specs) > 1:
        shared = {key: min(getattr(each, key) for each in specs) for key in (*TRAITS, "hardpoints")}
        spec = replace(spec if len(designs) == 1 else Spec(spec.die), **shared)
    if spec.design:
        return Exhibit(f"{len(ships)} × {spec.design.name}", spec)
    if ruleset and designs == {""}:
        return Exhibit(f"{len(ships)} × {ruleset.hull_of(spec).name}", spec)
    return Exhibit(counted(len(ships), "ship"), spec)


def exhibits(fleet: FleetOnShow, places: int) -> tuple[list[Exhibit], list[Spec]]:
    """Each ship if there is room, or else one of each kind, the largest first. Then the ships left over."""
    ships = sorted(fleet.ships, key=lambda ship: (-ship[1].die, -ship[1].hull))
    groups = [[ship] for ship in ships]
    for likeness in _LIKENESSES:
        if len(groups) <= places:
            break
        alike: dict[Hashable, list[tuple[str, Spec]]] = {}
        for ship in ships:
            alike.setdefault(likeness(ship[1]), []).append(ship)
        groups = list(alike.values())
    rest = [spec for place, group in enumerate(groups) for _, spec in group[place < places :]]
    return [_exhibit(group, fleet.ruleset) for group in groups[:places]], rest


def _scale(spec: Spec) -> float:
    """Gently in proportion, and the same in every fleet."""
    return min(1, 0.52 + spec.die / 24)


def _row(rect: FRect, shown: Sequence[Exhibit]) -> list[FRect]:
    """From the right. Room that the labels do not need goes to the larger ships."""
    weights = [_scale(each.spec) ** 2 for each in shown]
    spare = min(rect.w, len(shown) * max(_NARROWEST, rect.h * 1.3)) - _NARROWEST * len(shown)
    room = Space(centred(rect, spare + _NARROWEST * len(shown), rect.h), gap=0)
    return [room.right(_NARROWEST + spare * weight / sum(weights)) for weight in weights]


def _places(rect: FRect, shown: Sequence[Exhibit], *, has_two_rows: bool) -> list[FRect]:
    """For a fleet that faces right: the flagship leads, and the smallest ships are at the back."""
    if not has_two_rows or len(shown) < 4:
        height = min(rect.h, 260, _LABEL + 1.2 * rect.w / len(shown))
        return _row(centred(rect, rect.w, height), shown)
    room, front = Space(rect, gap=0), 1 + (len(shown) - 1) // 2
    flagship = inset(room.right(rect.w * _FLAGSHIP_SHARE), 0, rect.h * 0.12)
    back = room.top(rect.h * 0.47)
    return [flagship, *_row(room.rest, shown[1:front]), *_row(back, shown[front:])]


def _draw_label(paint: Painter, rect: FRect, exhibit: Exhibit, colour: theme.Rgb) -> None:
    """Its name, and beneath that its dice, hardpoints and traits."""
    room, spec = Space(rect, gap=0), exhibit.spec
    style = theme.STRONG if paint.width(exhibit.label, theme.STRONG) < rect.w - 8 else theme.SMALL_STRONG
    paint.text(exhibit.label, room.top(18), style, align="centre", may_cut=True)
    die, traits, dice = f"d{spec.die}", ship_text.fittings(spec), 1 + spec.elite
    pips = 0 if spec.hardpoints > _MOST_PIPS else spec.hardpoints
    die += f" +{spec.hardpoints}" * (spec.hardpoints > pips)
    plain = 12 * dice + 5 + paint.width(die, theme.SMALL_STRONG) + 5 * pips + 2 * bool(pips)
    words = paint.width(", ".join(traits), theme.SMALL) + 6 * bool(traits)
    has_words = plain + words <= rect.w + 4
    row = Space(centred(room.rest, plain + (words if has_words else 15 * len(traits)), 16), gap=0)
    for _ in range(dice):
        paint.image(die_image(spec.die, colour, paint.length(12)), row.left(12).center)
    row.left(3)
    paint.text(die, row.left(paint.width(die, theme.SMALL_STRONG) + 2), theme.SMALL_STRONG, may_cut=True)
    for _ in range(pips):
        paint.fill(inset(row.left(5), 1, 3).move(1, 0), theme.TEXT)
    if has_words:
        paint.text(", ".join(traits), row.rest, theme.SMALL, theme.GOLD, "right", may_cut=True)
    for trait in () if has_words else traits:
        paint.icon(_ICONS[trait], row.right(15).center, theme.GOLD, 13)


class DisplayCase:
    def __init__(self, sprite_cache: SpriteCache) -> None:
        self.display = Display(sprite_cache)

    def draw_facing(self, gui: Gui, rect: FRect, fleets: Sequence[FleetOnShow], foot: float) -> None:
        """Two fleets, prow to prow, above a strip of this height that is left for the caller."""
        paint, room = gui.paint, Space(inset(rect, 18, 12), gap=0)
        self.display.draw_case(paint, rect, [fleet.colour for fleet in fleets])
        room.bottom(foot - 6)
        width = room.rest.w / 2 - _BETWEEN / 2
        for fleet, half, is_right in zip(
            fleets, (room.left(width), room.right(width)), (False, True), strict=True
        ):
            side = Space(half, gap=0)
            title = Space(side.top(34), gap=14)
            align: Align = "right" if is_right else "left"
            wide = min(paint.width(fleet.name, theme.TITLE) + 2, title.rest.w - 200)
            place = title.right(wide) if is_right else title.left(wide)
            paint.text(fleet.name, place, theme.TITLE, fleet.colour, align, may_cut=True)
            paint.text(fleet.summary, title.rest.move(0, 5), theme.SMALL, theme.MUTED, align, may_cut=True)
            plan = side.top(min(2 * theme.BODY.leading, paint.height(fleet.told_plan, half.w)), gap=2)
            paint.paragraph(fleet.told_plan, plan, align=align, may_cut=True)
            self._draw_ships(gui, side.rest, fleet, faces_left=is_right)
        paint.text("VS", centred(room.rest, _BETWEEN, 40).move(0, 10), theme.HEADING, theme.GOLD, "centre")

    def draw(self, gui: Gui, rect: FRect, fleet: FleetOnShow) -> None:
        paint, room = gui.paint, Space(inset(rect, 14, 8), gap=0)
        self.display.draw_case(paint, rect, [fleet.colour])
        title = Space(room.top(24), gap=12)
        wide = min(paint.width(fleet.name, theme.HEADING) + 2, title.rest.w / 2)
        paint.text(fleet.name, title.left(wide), theme.HEADING, fleet.colour, may_cut=True)
        fits = paint.width(fleet.told_plan, theme.SMALL) < title.rest.w and rect.h < _TWO_ROWS_FROM
        if fits:
            paint.text(fleet.told_plan, title.rest.move(0, 2), theme.SMALL)
        else:
            paint.text(fleet.summary, title.rest.move(0, 2), theme.SMALL, theme.MUTED, may_cut=True)
            paint.text(fleet.told_plan, room.top(18 * bool(fleet.told_plan)), theme.SMALL, may_cut=True)
        self._draw_ships(gui, room.rest, fleet, faces_left=False)

    def _draw_ships(self, gui: Gui, rect: FRect, fleet: FleetOnShow, *, faces_left: bool) -> None:
        paint, room, has_two_rows = gui.paint, Space(rect, gap=0), rect.h >= _TWO_ROWS_FROM
        across = int(rect.w * (1 - _FLAGSHIP_SHARE * has_two_rows) // _NARROWEST)
        shown, rest = exhibits(fleet, 1 + 2 * across if has_two_rows else across)
        if has_two_rows and len(rest) >= len(shown):
            area = paint.pixels(room.top(rect.h * 0.2))
            paint.surface.blit(self.display.ranks(fleet.style, rest, area.size, faces_left=faces_left), area)
        if not shown:
            return
        places = _places(room.rest, shown, has_two_rows=has_two_rows)
        for number, (exhibit, place) in reversed(list(enumerate(zip(shown, places, strict=True)))):
            if faces_left:
                place.centerx = 2 * rect.centerx - place.centerx
            cell = Space(place, gap=0)
            _draw_label(paint, cell.bottom(_LABEL, gap=1), exhibit, fleet.colour)
            scale = _scale(exhibit.spec)
            width, height = (
                min(cell.rest.w * 0.96, cell.rest.h * 1.5 * scale),
                cell.rest.h * min(0.96, scale + 0.12),
            )
            size = paint.length(width), paint.length(height)
            picture = self.display.miniature(
                fleet.style, exhibit.spec, fleet.colour, fleet.seat, size, faces_left=faces_left
            )
            paint.image(picture, (place.centerx, cell.rest.bottom - height / 2))
            gui.add(
                Control(f"miniature {fleet.seat} {number}", place, tip=_tip(exhibit, fleet), focusable=False)
            )


def _tip(exhibit: Exhibit, fleet: FleetOnShow) -> str:
    spec = exhibit.spec
    classes = [hull.name for hull in fleet.ruleset.classes if hull.die == spec.die] if fleet.ruleset else []
    kind = " · ".join([*([spec.design.name] if spec.design else classes), *ship_text.fittings(spec)])
    dice = f"{1 + spec.elite}d{spec.die}, {counted(spec.hardpoints, 'hardpoint')}"
    return "\n".join(filter(None, (exhibit.label, kind, dice)))


def is_attended(gui: Gui, rect: FRect) -> bool:
    """Whether the focus is there, or with no focus the pointer. Ask once its controls are drawn."""
    if gui.focus is None:
        return rect.collidepoint(gui.mouse)
    return bool(gui.focused and rect.collidepoint(gui.focused.rect.center))
