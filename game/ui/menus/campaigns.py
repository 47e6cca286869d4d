"""Setting a war up, or starting a pack's chain."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.campaign.content.campaign import Campaign
from game.campaign.model.setup import CampaignSetup
from game.campaign.text.descriptions import perks_text
from game.core.errors import OrtusError
from game.packs.schema import as_name
from game.session.campaign_setup import Entrant, campaign_setup, new_campaign, seats_in
from game.session.session import Session
from game.session.setup_draft import SetupDraft
from game.storage.fleets import list_fleets
from game.ui.campaign.parts import PROSE, SIGNAL, Passage, draw_passages
from game.ui.campaign.saturn import saturn_picture
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, centred, columns, inset
from game.ui.menus.choices import fleet_choice
from game.ui.menus.display_case import DisplayCase, FleetOnShow
from game.ui.menus.seats import player_choice
from game.ui.menus.tabs import tabs
from game.ui.shell.app import App
from game.ui.shell.dialogs import Message
from game.ui.shell.page import Page, main_button, section


@dataclass
class _Offer:
    """One campaign, with the seats of its war, the opening of its chain, or what is wrong with its file."""

    name: str
    campaign: Campaign | None = None
    draft: SetupDraft | None = None
    chain: CampaignSetup | None = None
    problem: str = ""


def _own_name(draft: SetupDraft, index: int) -> str:
    """Empty until somebody names the seat, which then takes its faction's name."""
    name = draft.seats[index].name
    return "" if name.startswith("Player ") and name.removeprefix("Player ").isdecimal() else name


class CampaignSetupPage(Page):
    title = "Campaign"
    follows_mods = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._case, self.chosen = DisplayCase(app.sprite_cache), ""
        self._frames_to_start = 0
        self.library_changed()

    @property
    def is_moving(self) -> bool:
        return self._frames_to_start > 0

    def update(self, seconds: float) -> None:
        """Reading a war's episodes takes a moment, so a frame says so first."""
        if self._frames_to_start:
            self._frames_to_start -= 1
            if not self._frames_to_start:
                try:
                    self._start()
                except OrtusError as error:
                    self.app.push(Message(self.app, "The campaign could not begin", str(error)))

    def library_changed(self) -> None:
        library = self.app.library
        self._offers = {key: self._offer(key) for key in library.campaign_ids}
        self._own_fleets = [each.fleet for each in list_fleets(library) if each.fleet]
        self.chosen = self.chosen if self.chosen in self._offers else next(iter(self._offers))

    def _offer(self, key: str) -> _Offer:
        library = self.app.library
        try:
            campaign = library.campaign(key)
            if campaign.is_chain:
                return _Offer(campaign.name, campaign, chain=campaign_setup(library, key, [Entrant()], 0))
            draft = SetupDraft(library, library.scenario(campaign.sector.scenario))
        except OrtusError as error:
            return _Offer(key, problem=str(error))
        for index in range(1, len(draft.seats)):
            draft.change_seat(index, computer="captain")
        return _Offer(campaign.name, campaign, draft)

    def _start(self) -> None:
        entrants = [Entrant()]
        if draft := self._offers[self.chosen].draft:
            entrants = [
                Entrant(seat.faction.id, _own_name(draft, index), seat.computer, seat.colour, fleet)
                for index, (seat, fleet) in enumerate(zip(draft.seats, draft.review().fleets, strict=True))
            ]
        session = Session([new_campaign(self.app.library, self.chosen, entrants)])
        self.app.open.game(session)
        session.autosave()

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        offer = self._offers[self.chosen]
        begin = partial(setattr, self, "_frames_to_start", 2)
        main_button(
            gui,
            header,
            "Charting…" if self.is_moving else "Begin",
            begin,
            enabled=not (offer.problem or self.is_moving),
        )
        if len(self._offers) > 1:
            names = [(key, each.name) for key, each in self._offers.items()]
            place = inset(header.left(min(header.rest.w, 190 * len(names))), 0, 2)
            tabs(gui, place, "campaign", names, self.chosen, partial(setattr, self, "chosen"))
        if offer.campaign and offer.draft:
            self._draw_war(gui, body, offer.campaign, offer.draft)
        elif offer.chain:
            self._draw_chain(gui, body, offer.chain)
        else:
            room = section(gui, body, "This campaign cannot be played")
            draw_passages(gui, "problem", room.rest, [(offer.problem, theme.BODY, theme.BAD, 0)])

    def _draw_chain(self, gui: Gui, body: FRect, setup: CampaignSetup) -> None:
        room, campaign = Space(body, gap=12), setup.campaign
        key, first = next(iter(campaign.chapters.items()))
        opening = setup.chapters[key].setup
        passages: list[Passage] = [
            (campaign.name, theme.TITLE, theme.GOLD, 4),
            (campaign.summary, PROSE, theme.TEXT, 10),
            (
                "For one player. The fleet keeps its damage, its veterans and its prizes.",
                theme.BODY,
                theme.MUTED,
                20,
            ),
            (f"It begins: {opening.title}", theme.SUBHEADING, theme.GOLD, 2),
            (first.text, theme.BODY, theme.TEXT, 0),
        ]
        draw_passages(gui, "about", section(gui, room.left(420), padding=22).rest, passages)
        self._case.draw(gui, room.rest, FleetOnShow.of_seat(opening, 1))

    def _add_seat(self, draft: SetupDraft) -> None:
        draft.add_seat()
        draft.change_seat(len(draft.seats) - 1, computer="captain")

    def _draw_war(self, gui: Gui, body: FRect, campaign: Campaign, draft: SetupDraft) -> None:
        paint, room, allowed = gui.paint, Space(body, gap=10), seats_in(campaign)
        banner = section(gui, room.top(112), padding=18)
        add = centred(banner.right(150, gap=20), 150, 38)
        paint.image(saturn_picture(paint.length(230), 4), banner.left(230, gap=20).center)
        paint.text(campaign.name, banner.top(32, gap=2), theme.TITLE, SIGNAL, may_cut=True)
        paint.paragraph(campaign.summary, banner.rest, may_cut=True)
        can_add = len(draft.seats) + 1 in allowed
        widgets.button(gui, add, "Add a player", partial(self._add_seat, draft), icon="plus", enabled=can_add)
        for index, place in enumerate(columns(room.rest, len(draft.seats), gap=10)):
            self._draw_seat(gui, place, campaign, draft, index)

    def _draw_seat(self, gui: Gui, rect: FRect, campaign: Campaign, draft: SetupDraft, index: int) -> None:
        seat, change, number = draft.seats[index], partial(draft.change_seat, index), index + 1
        colour, column, is_wide = theme.rgb(seat.colour), Space(rect), len(draft.seats) == 2
        panel = column.bottom(190 if is_wide else 290)
        self._case.draw(gui, column.rest, FleetOnShow.of(draft, index))
        gui.panel(panel, border=theme.mix(colour, theme.SPACE, 0.45))
        room = Space(inset(panel, 12, 10), gap=6)
        places = [cell for _ in range(2 if is_wide else 4) for cell in columns(room.top(30), 1 + is_wide)]
        name, factions = (
            Space(places[0], gap=6),
            [(each, each.name) for each in draft.library.factions.values()],
        )
        if len(draft.seats) - 1 in seats_in(campaign):
            widgets.icon_button(
                gui, name.right(30), "close", f"Remove player {number}", partial(draft.remove_seat, index)
            )
        shown = _own_name(draft, index) or seat.faction.name

        def rename(text: str) -> None:
            if text != shown:
                change(name=as_name(text, f"Player {number}"))

        widgets.text_field(gui, name.rest, f"Name {number}", shown, rename)
        player_choice(gui, places[1], number, seat.computer, lambda level: change(computer=level))
        widgets.choice(
            gui, places[2], f"Faction {number}", factions, seat.faction, lambda each: change(faction=each)
        )
        fleet_choice(
            gui, places[3], draft, index, [each for each in self._own_fleets if draft.admits(index, each)]
        )
        trait, ability = campaign.factions.get(seat.faction.id, campaign.other_factions), seat.faction.ability
        passages: list[Passage] = [
            (f"On the map: {trait.name}" if trait else "", theme.STRONG, colour, 0),
            (perks_text(trait.perks) if trait else "", theme.SMALL, theme.TEXT, 5),
            (f"In battle: {ability.name}", theme.STRONG, colour, 0),
            (ability.text, theme.SMALL, theme.TEXT, 0),
        ]
        draw_passages(gui, f"traits {number}", room.rest, passages)
