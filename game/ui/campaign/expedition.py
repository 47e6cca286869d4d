"""Choosing the agent who explores a system."""

from functools import partial

from game.campaign.text.descriptions import reward_text
from game.session import campaign_handoff
from game.ui.adventure.content_notice import after_notice
from game.ui.adventure.roster.party import PartyPicker
from game.ui.campaign.controller import CampaignController
from game.ui.campaign.parts import PROSE, SIGNAL, Passage, draw_passages
from game.ui.campaign.system_art import system_picture
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space
from game.ui.shell.app import Scene
from game.ui.shell.dialogs import dialog_box

_SEND = "Send them in"


class Expedition(Scene):
    is_overlay = True
    passes_on = ("save",)

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller.app)
        self._controller = controller
        self._system, self._episode = campaign_handoff.awaited(controller.state)
        self._adventure = campaign_handoff.episode_of(controller.state)
        self._picker = PartyPicker(self.app, only_one=True, is_campaign=True)
        self._picker.list_candidates(self._adventure, controller.session.carried_agent)
        self.gui.focus = _SEND

    def back(self) -> None:
        """Nothing is spent until somebody goes in."""
        self._controller.session.undo()
        self.app.pop()

    def _send(self) -> None:
        self._controller.session.open_episode(self._picker.party)
        self.app.pop()

    def _leave(self) -> None:
        self._controller.wish = "leave"
        self.app.pop()

    def _stakes(self) -> list[Passage]:
        """What the endings give, but not how each is reached."""
        campaign = self._controller.state.campaign
        rewards = dict.fromkeys(reward_text(campaign, each) for each in self._episode.endings.values())
        return [
            ("WHAT MAY COME OF IT", theme.CAPTION, theme.GOLD, 6),
            *((each, theme.SMALL, theme.TEXT, 6) for each in rewards),
        ]

    def draw(self, gui: Gui) -> None:
        paint, state, system = gui.paint, self._controller.state, self._system
        cards = min(184, self._picker.height)
        room = dialog_box(gui, f"{state.name_of(state.to_act)} explores {system.name}", 1040, cards + 340)
        footer, notes = Space(room.bottom(42, gap=14)), Space(room.top(240, gap=10), gap=16)
        picture = notes.left(220)
        paint.box(picture, theme.WELL)
        with paint.clipped(picture):
            kind = state.kind_of(system.id)
            paint.image(
                system_picture(kind, system.art_seed, paint.length(170), self.app.sprite_cache),
                picture.center,
            )
        draw_passages(gui, "stakes", notes.right(320), self._stakes())
        story: list[Passage] = [
            (self._adventure.script.title, theme.TITLE, SIGNAL, 4),
            (self._episode.text or self._adventure.script.summary, PROSE, theme.TEXT, 0),
        ]
        draw_passages(gui, "story", notes.rest, story)
        heading = Space(room.top(22))
        paint.caption("Who goes in", heading.left(110), theme.GOLD)
        words = (
            "Your agent carries scars and memories from one site to the next. Somebody new starts with none."
        )
        paint.text(words, heading.rest, theme.SMALL, theme.MUTED)
        self._picker.draw(gui, room.rest)
        widgets.button(gui, footer.left(150), "Not this turn", self.back, look="quiet")
        send = partial(after_notice, self.app, self._send)
        widgets.button(gui, footer.right(200), _SEND, send, look="primary", enabled=bool(self._picker.party))
        tip = "Your agent, or a ready-made one, goes in unseen, and the ending stands"
        widgets.button(
            gui, footer.right(220), "Leave it to the computer", self._leave, icon="computer", tip=tip
        )
