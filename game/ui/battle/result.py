"""The story of a finished battle, and the ways on from it."""

from pygame import FRect

from game.battle.game import Battle
from game.battle.scripting.conditions import stars_of
from game.battle.story.battle_story import closing_words, story_of
from game.battle.text.victory_text import outcome_line
from game.session.bots import Bot
from game.session.record_progress import following
from game.session.session import Session
from game.session.swap_sides import swapped
from game.ui.art.display import Display
from game.ui.battle.figures import Figures
from game.ui.battle.honours import Honours
from game.ui.battle.score_chart import ScoreChart
from game.ui.battle.stars import draw_star
from game.ui.battle.table.pieces import Miniatures, colour_of
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Action, Control, Gui
from game.ui.kit.layout import Space, centred, columns, inset
from game.ui.shell.app import App, Scene
from game.ui.shell.page import reading_pane

_LARGEST = (1400, 860)
_VERDICT = theme.Type(theme.TITLE.file, 38)
_PROSE = theme.Type(theme.BODY.file, 15)
_MOST_FOR_WORDS = 104


class ResultScreen(Scene):
    is_overlay = True

    def __init__(
        self, app: App, battle: Battle, miniatures: Miniatures, restart: Action, bot: Bot | None = None
    ) -> None:
        super().__init__(app)
        self._bot = bot
        self._battle, self._miniatures, self._restart = battle, miniatures, restart
        setup, outcome, people = battle.setup, battle.outcome, self.people()
        self.story = story_of(setup, battle.log.steps)
        self._chart = ScoreChart(setup, self.story)
        self._honours = Honours(setup, self.story, Display(app.sprite_cache))
        winner, sides = outcome.winner if outcome else None, [setup.side_of(player) for player in people]
        side = winner if winner and winner in sides else next(iter(sides), setup.sides[0])
        labels = ["Win the battle.", *(goal.text for goal in setup.goals_of(side) if goal.star)]
        self.stars = [] if bot else list(zip(labels, stars_of(battle.state, side), strict=False))
        self._next = following(app.library, setup) if winner in sides else None
        self._has_lost = bool(winner and sides and winner not in sides)
        self._can_swap = self.can_swap()
        self.closings: dict[str, list[int]] = {}
        """Each passage, and the seats that it is for. Someone who only watched reads the winner's."""
        for player in people or setup.players_of(winner or setup.sides[0]):
            if outcome and (words := closing_words(setup, outcome, player)):
                self.closings.setdefault(words, []).append(player)

    def people(self) -> list[int]:
        """The seats that were played at this screen."""
        setup = self._battle.setup
        return [player for player in setup.players if setup.seat(player).is_person]

    def can_swap(self) -> bool:
        """Two people who share a screen and a scenario need only change chairs."""
        return swapped(self._battle.setup) != self._battle.setup

    def swap_sides(self) -> None:
        session = Session.start(swapped(self._battle.setup))
        session.bot = self._bot
        self.app.open.game(session)

    def waiting_for(self) -> str:
        """Why another battle cannot be started here, if it cannot."""
        return ""

    def draw(self, gui: Gui) -> None:
        paint, setup, outcome = gui.paint, self._battle.setup, self._battle.outcome
        if outcome is None:
            return
        colour = colour_of(setup, setup.players_of(outcome.winner)[0]) if outcome.winner else theme.GOLD
        bounds = inset(paint.bounds, 14, 10)
        box = centred(bounds, min(bounds.w, _LARGEST[0]), min(bounds.h, _LARGEST[1]))
        gui.panel(box, theme.SOLID_PANEL, colour)
        room = Space(inset(box, 22, 16), gap=12)
        head = Space(room.top(68, gap=10), gap=16)
        if self.stars:
            self._draw_stars(gui, inset(head.right(168 * len(self.stars)), 0, 4))
        elif setup.keeps_score:
            self._draw_scores(gui, head)
        self._draw_verdict(gui, head, outcome.winner, colour)
        if self.closings:
            self._draw_closings(gui, room)
        buttons = room.bottom(42)
        ships = Space(room.right(room.rest.w * 0.43), gap=12)
        self._draw_course(gui, room.rest)
        spoils = ships.bottom(max(140, ships.rest.h * 0.34))
        self._honours.draw_best_ship(gui, ships.rest)
        self._honours.draw_spoils(gui, spoils)
        self._draw_buttons(gui, Space(buttons, gap=8))

    def _draw_verdict(self, gui: Gui, room: Space, winner: int | None, colour: theme.Rgb) -> None:
        paint, setup = gui.paint, self._battle.setup
        title = f"Victory for {setup.side_name(winner)}" if winner else "A draw"
        style = _VERDICT if paint.width(title, _VERDICT) < room.rest.w else theme.TITLE
        paint.text(title, room.top(46, gap=0), style, colour, may_cut=True)
        place = " · ".join(dict.fromkeys((setup.title, setup.table.name)))
        words, line = outcome_line(self._battle.state), room.rest
        if self.story.conceded_by:
            words = f"{setup.seat(self.story.conceded_by).name} conceded."
        if paint.width(whole := f"{place} · {words}") < line.w:
            words = whole
        paint.text(words, line, colour=theme.MUTED, may_cut=True)
        if paint.width(words) > line.w:
            gui.add(Control("outcome", line, tip=words))

    def _draw_scores(self, gui: Gui, row: Space) -> None:
        paint, setup, scores = gui.paint, self._battle.setup, self._battle.state.progress.scores
        for side in sorted(setup.sides, key=lambda side: (scores[side], -side)):
            name, score = setup.side_name(side), str(scores[side])
            width = max(
                min(520 / len(setup.sides), paint.width(name, theme.SMALL)), paint.width(score, _VERDICT)
            )
            plate, colour = (
                Space(row.right(width + 24, gap=6), gap=0),
                colour_of(setup, setup.players_of(side)[0]),
            )
            paint.box(plate.rest, theme.WELL, theme.mix(colour, theme.SPACE, 0.5), radius=8)
            paint.text(score, plate.top(46).move(0, 2), _VERDICT, colour, "centre")
            paint.text(name, inset(plate.top(16), 8, 0), theme.SMALL, align="centre", may_cut=True)

    def _draw_stars(self, gui: Gui, rect: FRect) -> None:
        paint = gui.paint
        for (text, earned), place in zip(self.stars, columns(rect, len(self.stars), gap=6), strict=True):
            paint.box(place, theme.WELL, theme.GOLD if earned else theme.RAISED, radius=8)
            room = Space(inset(place, 8, 4), gap=8)
            draw_star(paint, room.left(30).center, 30, earned=earned)
            words = centred(room.rest, room.rest.w, min(51, paint.height(text, room.rest.w, theme.SMALL)))
            paint.paragraph(text, words, theme.SMALL, theme.TEXT if earned else theme.MUTED, may_cut=True)

    def _draw_closings(self, gui: Gui, room: Space) -> None:
        """Side by side, and named if there is more than one."""
        paint, setup, count = gui.paint, self._battle.setup, len(self.closings)
        style, name = _PROSE if count <= 2 else theme.BODY, 18 * (count > 1)
        width = (widgets.scrolled_width(room.rest) - 20 * (count - 1)) / count - 14
        height = name + max(paint.height(words, width, style) for words in self.closings)
        with reading_pane(gui, "closing words", room.top(min(_MOST_FOR_WORDS, height)), height) as pane:
            for (words, players), place in zip(
                self.closings.items(), columns(pane, count, gap=20), strict=True
            ):
                passage, colour = Space(place, gap=0), colour_of(setup, players[0])
                paint.fill(passage.left(3, gap=11), colour)
                if name:
                    names = " & ".join(setup.seat(player).name for player in players)
                    paint.text(names, passage.top(name), theme.SMALL_STRONG, colour, may_cut=True)
                paint.paragraph(words, passage.rest, style, may_cut=True)

    def _draw_course(self, gui: Gui, rect: FRect) -> None:
        paint, point = gui.paint, self.story.turning_point
        paint.box(rect, theme.WELL, theme.BORDER, radius=10)
        room = Space(inset(rect, 18, 14), gap=0)
        title = "Score by round" if self._battle.setup.keeps_score else "Fleet strength by round, in points"
        paint.caption(title, room.top(16, gap=2), theme.GOLD)
        words = point.words if point else "Nothing happened to turn this battle either way."
        height = min(4 * _PROSE.leading, paint.height(words, room.rest.w - 146, _PROSE))
        foot = Space(room.bottom(max(42, height), gap=12), gap=16)
        paint.fill(room.bottom(1, gap=8), theme.RAISED)
        self._chart.draw(gui, room.rest)
        place = centred(foot.right(130), 130, 42)
        ink = theme.TEXT if point else theme.MUTED
        paint.paragraph(words, centred(foot.rest, foot.rest.w, height), _PROSE, ink, may_cut=True)
        if point:
            widgets.button(
                gui,
                place,
                "Watch it",
                lambda: self.app.open.replay(self._battle, point),
                look="chosen",
                icon="play",
                key="Watch the turning point",
            )

    def _draw_buttons(self, gui: Gui, row: Space) -> None:
        app, battle = self.app, self._battle
        for label, width, press in (
            ("Main menu", 116, app.go_home),
            ("Look at the table", 150, self.back),
            ("Watch the replay", 150, lambda: app.open.replay(battle)),
            ("The figures", 116, lambda: app.push(Figures(app, battle, self._miniatures))),
        ):
            widgets.button(gui, row.left(width), label, press, look="quiet")
        self._draw_ways_on(gui, row)

    def _draw_ways_on(self, gui: Gui, row: Space) -> None:
        app, battle, after = self.app, self._battle, self._next
        if waiting := self.waiting_for():
            gui.paint.text(waiting, row.rest, colour=theme.MUTED, align="right", may_cut=True)
            return
        again = "Try again" if battle.setup.script and self._has_lost else "Rematch"
        ways_on: list[tuple[str, Action, str]] = [
            (again, self._restart, "The same fleets and map, with new dice")
        ]
        if self._can_swap:
            ways_on.append(
                ("Swap sides", self.swap_sides, "The same battle, with each player in another side's seat")
            )
        if after:
            ways_on.append(("Next scenario", lambda: app.open.scenario(after), after.name))
        places = columns(row.right(176 * len(ways_on)), len(ways_on))
        for (label, start, tip), place in zip(ways_on, places, strict=True):
            look: widgets.Look = "primary" if label == ("Next scenario" if after else again) else "plain"
            widgets.button(gui, place, label, start, look=look, tip=tip, style=theme.HEADING)
