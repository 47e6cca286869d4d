"""Choosing who goes on an adventure."""

from functools import partial

from pygame import FRect

from game.adventure.content.adventure import Adventure
from game.adventure.content.fields import MAX_AGENTS
from game.adventure.content.sheet import Recruit
from game.adventure.model.setup import barred_by
from game.adventure.roster.record import ID_PREFIX
from game.adventure.roster.sheet_editing import unspent
from game.core.wording import counted
from game.session.party_eligibility import Candidate, candidates
from game.ui.adventure.palette import SANITY
from game.ui.adventure.roster.agent_card import strain, strengths
from game.ui.adventure.roster.pictures import draw_face
from game.ui.art.agents import party_looks
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, columns, inset
from game.ui.shell.app import App

_CARD, _GAP, _ACROSS = 88, 8, 3


class PartyPicker:
    """Until the player chooses, the party is the first agent who can go."""

    def __init__(self, app: App, *, only_one: bool = False, is_campaign: bool = False) -> None:
        self._app, self._only_one, self._is_campaign = app, only_one, is_campaign
        self._candidates: list[Candidate] = []
        self._carried: Candidate | None = None
        self._picked: list[str] | None = None

    def list_candidates(self, adventure: Adventure, carried: Recruit | None = None) -> None:
        """A campaign's own agent comes first, as they last came out, unless the roster has lost them."""
        self._rules, self._candidates = adventure.rules, candidates(adventure)
        listed = next((each for each in self._candidates if carried and each.recruit.id == carried.id), None)
        if carried and (listed or not carried.id.startswith(ID_PREFIX)):
            bar = (listed and listed.bar) or barred_by(carried, adventure) or ""
            self._carried = Candidate(carried, listed.agent_record if listed else None, bar)
            self._candidates = [self._carried, *(each for each in self._candidates if each is not listed)]

    @property
    def party(self) -> tuple[Recruit, ...]:
        able = {each.recruit.id: each.recruit for each in self._candidates if not each.bar}
        return tuple(
            able[key] for key in ([*able][:1] if self._picked is None else self._picked) if key in able
        )

    @property
    def height(self) -> int:
        return -(-len(self._candidates) // _ACROSS) * (_CARD + _GAP) - _GAP

    def take(self, key: str) -> None:
        """In place of the party that nobody chose, or else beside the others if there is room."""
        going = [] if self._picked is None else [recruit.id for recruit in self.party if recruit.id != key]
        self._picked = [*going, key][:MAX_AGENTS]

    def _toggle(self, candidate: Candidate) -> None:
        going, key = [recruit.id for recruit in self.party], candidate.recruit.id
        if candidate.bar:
            self._app.toast(f"{candidate.recruit.sheet.name} cannot go. {candidate.bar}.")
        elif self._only_one:
            self._picked = [key]
        elif key in going:
            self._picked = [each for each in going if each != key]
        elif len(going) < MAX_AGENTS:
            self._picked = [*going, key]
        else:
            self._app.toast(f"A party is {MAX_AGENTS} agents at most.")

    def _state_of(self, candidate: Candidate) -> tuple[str, theme.Rgb]:
        agent_record, rules = candidate.agent_record, self._rules
        if candidate.bar:
            return candidate.bar, theme.FIRE
        if candidate is self._carried:
            scars = f" · {counted(len(candidate.recruit.scars), 'scar')}" * bool(candidate.recruit.scars)
            return f"Your agent · Sanity {candidate.recruit.sanity}{scars}", theme.GOLD
        if agent_record is None:
            return "Ready-made" if self._is_campaign else "Ready-made: keeps no record", theme.FAINT
        if not agent_record.record and (left := unspent(agent_record.sheet, rules)):
            return f"{counted(left, 'point')} unspent", theme.GOLD
        scars = f" · {counted(len(agent_record.scars), 'scar')}" if agent_record.scars else ""
        return f"Sanity {agent_record.vitals(rules)[1]}{scars}", SANITY

    def _draw_card(self, gui: Gui, rect: FRect, candidate: Candidate, place: int | None) -> None:
        paint, sheet, agent_record = gui.paint, candidate.recruit.sheet, candidate.agent_record
        tip = candidate.bar or strengths(sheet, self._rules, 3)
        key = f"pick {candidate.recruit.id}"
        widgets.tile(gui, rect, key, partial(self._toggle, candidate), chosen=bool(place), tip=tip)
        room = Space(inset(rect, 8), gap=10)
        picture = room.left(room.rest.h)
        worn = strain(agent_record, self._rules, self._app.settings) if agent_record else 0
        going = party_looks(
            (each.sheet.face, each.sheet.sex, each.sheet.age) for each in self.party[: place or 0]
        )
        look = going[-1] if going else None
        draw_face(paint, self._app.sprite_cache, picture, sheet, worn, faded=bool(candidate.bar), look=look)
        if place:
            badge = FRect(picture.x - 3, picture.y - 3, 22, 22)
            paint.box(badge, theme.GOLD, radius=11)
            paint.text(str(place), badge, theme.STRONG, theme.SPACE, "centre")
        ink = theme.MUTED if candidate.bar else theme.TEXT
        paint.text(sheet.name, room.top(28, gap=0), theme.SUBHEADING, ink, may_cut=True)
        paint.text(sheet.profession, room.top(20, gap=0), theme.SMALL, theme.MUTED, may_cut=True)
        state, colour = self._state_of(candidate)
        paint.text(state, room.top(20), theme.SMALL, colour, may_cut=True)

    def draw(self, gui: Gui, rect: FRect) -> None:
        places = {recruit.id: place for place, recruit in enumerate(self.party, start=1)}
        for first, row in widgets.rows(
            gui, "party", rect, range(0, len(self._candidates), _ACROSS), _CARD, _GAP
        ):
            for candidate, cell in zip(self._candidates[first:], columns(row, _ACROSS), strict=False):
                self._draw_card(gui, cell, candidate, places.get(candidate.recruit.id))
