"""The list of saves, to resume, watch or delete."""

import base64
import io
from functools import lru_cache, partial
from pathlib import Path

import pygame
from pygame import FRect

from game.session.session import Session
from game.storage.save_folder import ListedSave, delete_save, list_saves, saves_folder
from game.storage.saves import Summary
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, centred, inset
from game.ui.shell.app import App
from game.ui.shell.dialogs import Answer, Message, confirm
from game.ui.shell.page import Page, section

_OCCASIONS = {"manual": "Saved", "auto": "Autosaved", "exit": "Left"}


def resume(app: App, path: Path) -> None:
    session = Session.load(path)
    if not session.guests or session.battle.outcome:
        app.open.game(session)
        return

    def host() -> None:
        app.open.lan_menu(resuming=session)

    def play_here() -> None:
        session.guests.clear()
        app.open.game(session)

    text = f"It was played over the network, with {', '.join(dict.fromkeys(session.guests.values()))}."
    answers = Answer("Play it on this screen", play_here), Answer("Host it again", host, "primary")
    app.push(Message(app, "A LAN battle", text, answers))


@lru_cache(maxsize=24)
def _thumbnail(png_base64: str, within: tuple[int, int]) -> pygame.Surface | None:
    try:
        image = pygame.image.load(io.BytesIO(base64.b64decode(png_base64)), "png").convert()
    except (pygame.error, ValueError):
        return None
    return pygame.transform.smoothscale(image, image.get_rect().fit(((0, 0), within)).size)


class SaveList(Page):
    title = "Saves and replays"

    def resume(self) -> None:
        self._saves = list_saves()

    def _watch(self, path: Path) -> None:
        self.app.open.replay(Session.load(path).battle)

    def _delete(self, save: ListedSave) -> None:
        def remove() -> None:
            delete_save(save)
            self.resume()

        text = f"{save.path.name} will be gone for good."
        confirm(self.app, "Delete this save?", text, "Delete it", remove)

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        room = section(gui, body)
        gui.paint.text(
            f"Kept in {saves_folder()}", header.rest, theme.SMALL, theme.MUTED, "right", may_cut=True
        )
        if not self._saves:
            gui.paint.text(
                "Nothing yet. Games save themselves as they go, and when you leave.",
                room.rest,
                colour=theme.MUTED,
                align="centre",
            )
        for save, row in widgets.rows(gui, "saves", room.rest, self._saves, 108, gap=8):
            gui.paint.box(row, theme.WELL, theme.RAISED, radius=8)
            self._draw_save(gui, Space(inset(row, 8)), save)

    def _draw_save(self, gui: Gui, room: Space, save: ListedSave) -> None:
        paint, summary, name = gui.paint, save.summary, save.path.name
        picture, buttons = room.left(124, gap=18), Space(centred(room.right(330), 314, 38))
        remove = buttons.right(86)
        text = Space(inset(room.rest, 0, 8), gap=0)
        if summary is None:
            paint.icon("warning", picture.center, theme.BAD, 36)
            paint.text(name, text.top(26), theme.SUBHEADING, may_cut=True)
            paint.paragraph(f"This file {save.problems[0].brief}", text.rest, colour=theme.BAD, may_cut=True)
        else:
            if image := _thumbnail(summary.thumbnail_png_base64, paint.pixels(picture).size):
                paint.image(image, picture.center)
            self._draw_summary(gui, text, summary)
            verb = "Result" if summary.finished else "Resume"
            widgets.button(
                gui,
                buttons.left(106),
                verb,
                partial(resume, self.app, save.path),
                look="plain" if summary.finished else "primary",
                key=f"{verb} {name}",
            )
            widgets.button(
                gui,
                buttons.left(106),
                "Replay",
                partial(self._watch, save.path),
                icon="play",
                key=f"Replay {name}",
                enabled=summary.has_battle,
            )
        widgets.button(gui, remove, "Delete", partial(self._delete, save), look="quiet", key=f"Delete {name}")

    def _draw_summary(self, gui: Gui, room: Space, summary: Summary) -> None:
        occasion = "Finished" if summary.finished else _OCCASIONS[summary.occasion]
        when = f"{occasion} {summary.saved_at.astimezone():%d %b %Y, %H:%M}"
        if summary.is_branch:
            when += " · a second game from the same save"
        gui.paint.text(f"{summary.name} · {summary.players}", room.top(28), theme.SUBHEADING, may_cut=True)
        gui.paint.text(summary.status, room.top(24), may_cut=True)
        gui.paint.text(when, room.top(22), theme.SMALL, theme.MUTED)
