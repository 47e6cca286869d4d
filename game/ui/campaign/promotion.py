"""The veterans' choices of traits, one ship after another."""

from functools import partial

from game.campaign.model.commands import Promote
from game.campaign.model.records import Warship
from game.campaign.preview.choices import Choice, promotion_choices
from game.campaign.text.descriptions import hull_line, listed, record_line
from game.ui.campaign.controller import CampaignController
from game.ui.campaign.parts import colour_of, draw_passages
from game.ui.campaign.ships import ShipPictures, ability_passages, draw_star
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, centred, columns, inset
from game.ui.shell.app import Scene


class Promotion(Scene):
    is_overlay = True

    def __init__(self, controller: CampaignController, pictures: ShipPictures, keys: list[str]) -> None:
        super().__init__(controller.app)
        self._controller, self._pictures, self._keys = controller, pictures, keys

    @property
    def _waiting(self) -> list[Warship]:
        ships = self._controller.state.ships
        return [ships[key] for key in self._keys if ships[key].offers]

    @property
    def question(self) -> object:
        return self._waiting[:1]

    def _choose(self, choice: Choice) -> None:
        self._controller.send(choice.command)
        if not self._waiting:
            self.app.pop()

    def _leave_to_captains(self) -> None:
        """They choose as the computer does."""
        while waiting := self._waiting:
            trait = min(waiting[0].offers, key=list(self._controller.state.campaign.traits).index)
            self._controller.send(Promote(ship=waiting[0].id, trait=trait))
        self.app.pop()

    def draw(self, gui: Gui) -> None:
        paint, state = gui.paint, self._controller.state
        ship, box = self._waiting[0], centred(paint.bounds, 900, 540)
        gui.panel(box, theme.SOLID_PANEL, theme.GOLD)
        room = Space(inset(box, 22), gap=14)
        case, colour = room.top(280), colour_of(state, ship.player)
        self._pictures.display.draw_case(paint, case, [colour])
        inside = Space(inset(case, 24, 18), gap=0)
        picture = inside.right(360, gap=12)
        paint.image(self._pictures.miniature(state, ship, paint.pixels(picture).size), picture.center)
        more = len(self._waiting) - 1
        paint.caption("Promotion" + f" · {more} more to come" * bool(more), inside.top(18, gap=4), theme.GOLD)
        paint.text(ship.name, inside.top(40, gap=2), theme.TITLE, colour, may_cut=True)
        draw_passages(
            gui,
            "its record",
            inside.rest,
            [
                (hull_line(state.spec_of(ship), state.setup.ruleset), theme.BODY, theme.MUTED, 12),
                (f"{record_line(ship)}.", theme.SUBHEADING, theme.TEXT, 4),
                (f"Destroyed {listed(ship.kills)}." * bool(ship.kills), theme.BODY, theme.TEXT, 2),
                (f"Captured {listed(ship.prizes)}." * bool(ship.prizes), theme.BODY, theme.TEXT, 2),
                *ability_passages(state, ship),
            ],
        )
        foot, choices = Space(room.bottom(36)), promotion_choices(state, ship.id)
        for number, (choice, place) in enumerate(
            zip(choices, columns(room.rest, len(choices), gap=12), strict=True), 1
        ):
            widgets.tile(gui, place, f"trait {number}", partial(self._choose, choice))
            card = Space(inset(place, 14, 14), gap=4)
            draw_star(paint, card.top(28).center, 28)
            paint.text(choice.label, card.top(28), theme.HEADING, theme.GOLD, "centre", may_cut=True)
            paint.paragraph(choice.detail, card.rest, align="centre", may_cut=True)
        widgets.button(gui, foot.right(110), "Later", self.back, look="quiet")
        if more:
            widgets.button(
                gui, foot.right(210), "Let the captains choose", self._leave_to_captains, look="quiet"
            )
        words = "A trait stays with its ship for good, even if the enemy takes it."
        paint.text(words, foot.rest, colour=theme.MUTED)
