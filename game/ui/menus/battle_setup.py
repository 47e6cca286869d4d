"""Setting up any battle: seats, fleets, map, victory and optional rules."""

from functools import partial

from pygame import FRect

from game.battle.content.fleet import Fleet
from game.battle.content.spec import Spec
from game.core.plane import Point
from game.core.wording import counted
from game.packs.schema import MAX_PLAYERS
from game.session.session import Session
from game.session.setup_draft import GOALS, SetupDraft
from game.storage.fleets import list_fleets
from game.ui.battle.table.minimap import table_picture
from game.ui.kit import theme, widgets
from game.ui.kit.gui import Gui
from game.ui.kit.layout import Space, columns, inset
from game.ui.menus.choices import battle_choice, draft_fairness_choice, forces_choice, map_choice
from game.ui.menus.display_case import LEAST_HEIGHT, DisplayCase, FleetOnShow, is_attended
from game.ui.menus.fleet_builder import POINT_LIMITS
from game.ui.menus.seats import named_for_factions, player_choice
from game.ui.shell.app import App
from game.ui.shell.page import Page, section

_ROUNDS = (*range(1, 13), 15, 20, 30, None)
_SWITCHES = {
    "elite": ("Elite", "Elite ships roll two dice, and take one more point of damage."),
    "all_elite": ("All ships are Elite", "Every ship becomes Elite, and pays for it."),
    "hardpoints": ("Hardpoints", "Each absorbs a point of damage. Elite ships only."),
    "boarding": ("Boarding", "Boarding parties attach to ships and capture them."),
    "ramming": ("Ramming", "Ships built to ram may charge."),
    "carriers": ("Carriers", "Carriers hold, launch and dock small ships."),
    "stern_shots": ("Stern shots", "A shot into a ship's stern gets +1."),
}
_ORDERS_OF_PLAY = (("alternating", "One ship at a time"), ("whole_fleets", "Whole fleets in turn"))
_COUNTS = ((True, "Beacons count dice"), (False, "Beacons count ships"))
_CARD = 94


def _remove_button(seat: int) -> str:
    return f"Remove seat {seat}"


class BattleSetup(Page):
    title = "Custom battle"

    def __init__(self, app: App, draft: SetupDraft) -> None:
        super().__init__(app)
        self.draft = draft
        self._case, self._shown = DisplayCase(app.sprite_cache), 0

    def resume(self) -> None:
        listed = list_fleets(self.app.library)
        self._own_fleets = [each.fleet for each in listed if each.fleet]
        self._left_out = len(listed) - len(self._own_fleets)
        self.draft.follow_own_fleets(self._own_fleets)

    def library_changed(self) -> None:
        self.resume()

    def thing_at(self, point: Point) -> object:
        """When a seat is removed, the next takes its number."""
        key = self.gui.offered_at(point)
        seats = len(self.draft.seats)
        return (key, seats) if key in [_remove_button(seat + 1) for seat in range(seats)] else key

    def _start(self) -> None:
        self.app.open.game(Session.start(named_for_factions(self.draft.setup())))

    def draw_main_button(self, gui: Gui, rect: FRect, problem: str) -> None:
        widgets.button(
            gui, rect, "Start battle", self._start, look="primary", style=theme.HEADING, enabled=not problem
        )

    def add_seat(self) -> None:
        self.draft.add_seat()

    def draw_page(self, gui: Gui, body: FRect, header: Space) -> None:
        review, room = self.draft.review(), Space(body, gap=12)
        fleets, problem = review.fleets, review.problem
        right = Space(room.right(440), gap=12)
        rules = room.bottom(192)
        places = Space(room.rest, gap=6)
        attended = [
            index
            for index, fleet in enumerate(fleets)
            if is_attended(gui, self._draw_seat(gui, places.top(_CARD), index, fleet))
        ]
        if len(fleets) < MAX_PLAYERS:
            widgets.button(gui, places.top(30), "Add a player", self.add_seat, icon="plus", look="quiet")
        self._draw_rules(gui, section(gui, rules, "Optional rules"))
        self._draw_case(gui, places.rest, rules, attended)
        battle_choice(gui, right.top(36), self.draft)
        draft_fairness_choice(gui, section(gui, right.bottom(108)).rest, self.draft)
        victory = right.bottom(200)
        self._draw_map(gui, section(gui, right.rest))
        self._draw_victory(gui, section(gui, victory, "Victory"))
        self.draw_main_button(gui, header.right(190, gap=16), problem)
        tip = f"It has {counted(self._left_out, 'fleet')} to mend." if self._left_out else ""
        widgets.button(gui, header.right(130, gap=16), "Fleet builder", self.app.open.fleets, tip=tip)
        gui.paint.text(problem, header.rest, theme.STRONG, theme.BAD, "right", may_cut=True)

    def _draw_case(self, gui: Gui, spare: FRect, rules: FRect, attended: list[int]) -> None:
        """With no room to spare, it lies over the rules, but only while a fleet is being chosen."""
        seats = self.draft.seats
        attended = [index for index in attended if seats[index].guest != ""]
        self._shown = next(iter(attended), min(self._shown, len(seats) - 1))
        fleet = FleetOnShow.of(self.draft, self._shown)
        if spare.h >= LEAST_HEIGHT:
            self._case.draw(gui, spare, fleet)
        elif attended and not rules.collidepoint(gui.mouse):
            self._case.draw(gui, rules.union(spare) if spare.h > 0 else rules, fleet)

    def _draw_seat(self, gui: Gui, rect: FRect, index: int, fleet: Fleet) -> FRect:
        """Returns the row where its fleet is chosen."""
        paint, draft, seat, number = gui.paint, self.draft, self.draft.seats[index], index + 1
        colour, change = theme.rgb(seat.colour), partial(draft.change_seat, index)
        gui.panel(rect, border=theme.mix(colour, theme.SPACE, 0.45))
        room = Space(rect.inflate(-24, 78 - rect.h))
        largest = max(
            (ship.spec for ship in fleet.ships),
            key=lambda spec: spec.die,
            default=Spec(draft.ruleset.classes[0].die),
        )
        paint.image(
            self.app.sprite_cache.portrait(seat.faction.style, largest, colour, index, paint.length(84)),
            room.left(84, gap=12).center,
        )
        upper, lower = Space(room.top(35)), Space(room.top(35, gap=5))
        forces = lower.rest.copy()
        name, who = upper.left(190), upper.left(186)
        if seat.guest is None:
            widgets.text_field(gui, name, f"Name {number}", seat.name, lambda name: change(name=name))
            player_choice(gui, who, number, seat.computer, lambda level: change(computer=level))
        else:
            paint.text(seat.guest or "Open seat", name, theme.SUBHEADING, may_cut=True)
            paint.text("A guest", who, colour=theme.MUTED, align="centre")
        colours, swatch = draft.free_colours(index), upper.left(78)
        widgets.choice(
            gui,
            swatch,
            f"Colour {number}",
            [(each, "") for each in colours],
            seat.colour,
            lambda each: change(colour=each),
            tip="Colour",
        )
        paint.box(inset(swatch, 28, 9), colour, radius=4)
        teams = [(team, f"Team {team}") for team in range(1, MAX_PLAYERS + 1)]
        widgets.choice(
            gui,
            upper.left(106),
            f"Team {number}",
            teams,
            seat.team,
            lambda team: change(team=team),
            tip="Players on one team are allies",
        )
        remove = upper.right(35)
        cost, limit = fleet.cost(draft.ruleset), draft.review().limits[index]
        totals = Space(lower.right(84), gap=0)
        paint.text(
            f"{cost} / {limit}",
            totals.top(18),
            theme.SMALL_STRONG,
            theme.BAD if cost > limit else theme.TEXT,
            "right",
            may_cut=True,
        )
        paint.text(
            counted(len(fleet.ships), "ship"),
            totals.rest,
            theme.SMALL,
            theme.MUTED,
            "right",
            may_cut=True,
        )
        if seat.guest is None:
            forces_choice(gui, lower, draft, index, self._own_fleets)
        else:
            words = f"{seat.faction.name} · {fleet.name}" if seat.guest else "They will bring a fleet."
            paint.text(words, lower.rest, colour=theme.MUTED, may_cut=True)
        if len(draft.seats) > 2:
            widgets.icon_button(
                gui, remove, "close", _remove_button(number), partial(draft.remove_seat, index)
            )
        return forces

    def _draw_map(self, gui: Gui, room: Space) -> None:
        paint, draft, table = gui.paint, self.draft, self.draft.table
        map_choice(gui, room.top(35), draft, draft.maps() or {draft.map_id: table})
        paint.paragraph(table.description, room.right(150, gap=12), theme.SMALL, theme.MUTED, may_cut=True)
        colours = [theme.rgb(seat.colour) for seat in draft.seats]
        if not draft.has_beacons:
            table = table.model_copy(update={"zones": ()})
        paint.image(
            table_picture(table, paint.pixels(room.rest).size, self.app.sprite_cache, colours),
            room.rest.center,
        )

    def _draw_victory(self, gui: Gui, room: Space) -> None:
        draft = self.draft
        goals = [(goal, name) for goal, (name, _) in GOALS.items()]
        widgets.choice(gui, room.top(35, gap=4), "Goal", goals, draft.goal, partial(setattr, draft, "goal"))
        gui.paint.text(GOALS[draft.goal][1], room.top(20, gap=8), theme.SMALL, theme.MUTED, "centre")
        points, rounds = columns(room.top(35, gap=12), 2)
        limits = [(limit, f"{limit} points") for limit in sorted({*POINT_LIMITS, draft.points})]
        widgets.choice(
            gui,
            points,
            "Points",
            limits,
            draft.points,
            partial(setattr, draft, "points"),
            tip="For each player",
        )
        lengths = [(count, counted(count, "round") if count else "No round limit") for count in _ROUNDS]
        widgets.choice(gui, rounds, "Rounds", lengths, draft.rounds, partial(setattr, draft, "rounds"))
        widgets.toggle(
            gui,
            room.top(28),
            "Ships destroyed or held score their cost",
            draft.ships_score,
            partial(setattr, draft, "ships_score"),
        )

    def _draw_rules(self, gui: Gui, room: Space) -> None:
        draft, options = self.draft, self.draft.ruleset.options
        order, count, deployed = columns(room.top(35, gap=8), 3)
        widgets.choice(
            gui,
            order,
            "Order of play",
            _ORDERS_OF_PLAY,
            options.order_of_play,
            partial(draft.set_option, "order_of_play"),
            tip="Players take turns to activate one ship, or to give orders to their whole fleet.",
        )
        widgets.choice(
            gui,
            count,
            "Beacons count",
            _COUNTS,
            draft.beacons_count_dice,
            partial(setattr, draft, "beacons_count_dice"),
            enabled=draft.has_beacons,
            tip="A beacon goes to the side with more there. Counting dice, a d12 is worth three d4s.",
        )
        widgets.toggle(
            gui,
            deployed,
            "Start deployed",
            draft.starts_deployed,
            partial(setattr, draft, "starts_deployed"),
            tip="Fleets are set out for their players, who may rearrange them.",
        )
        places = [place for _ in range(3) for place in columns(room.top(28, gap=4), 3)]
        for (name, (label, tip)), place in zip(_SWITCHES.items(), places, strict=False):
            applies = options.elite or name not in ("all_elite", "hardpoints")
            widgets.toggle(
                gui,
                place,
                label,
                getattr(options, name) and applies,
                partial(draft.set_option, name),
                enabled=applies,
                tip=tip,
            )
        widgets.toggle(
            gui,
            places[7],
            "Elite defends with one die",
            options.elite_defence_dice == 1,
            lambda on: draft.set_option("elite_defence_dice", 1 if on else 2),
            enabled=options.elite,
        )
        widgets.toggle(
            gui,
            places[8],
            "A tied ram hurts both",
            options.ram_tie_hurts == "both",
            lambda on: draft.set_option("ram_tie_hurts", "both" if on else "neither"),
            enabled=options.ramming,
        )
