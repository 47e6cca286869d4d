"""How a battle went, for its aftermath: the turning point, the chart and the best ship."""

from functools import partial

from game.battle.game import Battle
from game.battle.story.battle_story import closing_words, story_of
from game.battle.story.words import deeds_of
from game.ui.battle.figures import Figures
from game.ui.battle.score_chart import ScoreChart
from game.ui.battle.table.pieces import Miniatures, colour_of
from game.ui.campaign.parts import Passage, draw_passages
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, centred, columns, inset
from game.ui.shell.app import App


class BattleCourse:
    def __init__(self, app: App, battle: Battle) -> None:
        self._app, self._battle = app, battle
        self.story = story_of(battle.setup, battle.log.steps)
        self._chart = ScoreChart(battle.setup, self.story)

    def closing_passages(self) -> list[Passage]:
        """What a chapter's scenario has to say to its player."""
        setup, outcome = self._battle.setup, self._battle.outcome
        people = (each for each in setup.players if setup.seat(each).is_person)
        closings = dict.fromkeys(closing_words(setup, outcome, each) for each in people if outcome)
        return [(words, theme.BODY, theme.GOLD, 10) for words in closings]

    def draw_turning_point(self, gui: Gui, room: Space) -> None:
        if not (point := self.story.turning_point):
            return
        paint = gui.paint
        height = min(4 * theme.BODY.leading, paint.height(point.words, room.rest.w - 138))
        box = room.top(height + 36)
        paint.box(box, theme.WELL, theme.BORDER, radius=8)
        inside = Space(inset(box, 12, 8), gap=0)
        watch, place = partial(self._app.open.replay, self._battle, point), inside.right(106, gap=8)
        widgets.button(gui, centred(place, 106, 34), "Watch it", watch, icon="play")
        paint.caption("Turning point", inside.top(18), theme.GOLD)
        paint.paragraph(point.words, inside.rest, may_cut=True)

    def _show_figures(self) -> None:
        app = self._app
        app.push(Figures(app, self._battle, Miniatures(self._battle.setup, app.sprite_cache)))

    def draw(self, gui: Gui, room: Space) -> None:
        replay, figures = columns(room.bottom(32), 2, gap=6)
        widgets.button(gui, replay, "Watch the replay", partial(self._app.open.replay, self._battle))
        widgets.button(gui, figures, "The figures", self._show_figures)
        if best := self.story.best_ship:
            colour = colour_of(self._battle.setup, best.ship.player)
            passages: list[Passage] = [
                (f"Best ship: {best.ship.name}", theme.SUBHEADING, colour, 0),
                (" ".join(f"{deed}." for deed in deeds_of(best)), theme.BODY, theme.TEXT, 0),
            ]
            draw_passages(gui, "best ship", room.bottom(84), passages)
        self._chart.draw(gui, room.rest)
