"""The panels for who fights, by what rules, and why."""

from functools import partial

from game.battle.content.scenario import Closing
from game.modding.scenario_editing import ships
from game.packs.schema import MAX_PLAYERS
from game.ui.battle.editor.editing import Editing, colour_of_seat
from game.ui.battle.editor.form import Form
from game.ui.kit.paragraph_editor import paragraph_field

_LEVELS = ("cadet", "captain", "admiral")


def draw_sides(form: Form, editing: Editing) -> None:
    draft = editing.draft
    for player in draft.players:
        form.about = f"Player {player}"
        _draw_seat(form, editing, player)
        form.rule()
    form.about = ""
    firsts = [*((player, draft.seat_name(player)) for player in draft.players), (None, "A roll-off")]
    form.choice(
        "Goes first", firsts, draft.scenario.first, lambda first: editing.use(draft.changed(first=first))
    )
    if len(draft.players) < MAX_PLAYERS:
        form.buttons({"Add a player": lambda: editing.use(ships.add_seat(draft))}, 2)


def _draw_seat(form: Form, editing: Editing, player: int) -> None:
    draft, seat = editing.draft, editing.draft.scenario.seats[player - 1]

    def change(**changes: object) -> None:
        editing.use(editing.draft.with_seat(player, **changes))

    def remove() -> None:
        editing.use_after_loss(ships.remove_last_seat(draft))

    form.heading(form.about, colour_of_seat(player), remove if 2 < player == len(draft.players) else None)
    form.text("Name", draft.seat_name(player), lambda name: change(name=name))
    factions = {key: each.name for key, each in draft.library.factions.items()}
    factions.setdefault(seat.faction, draft.faction(player).name)
    form.choice(
        "Faction",
        [*factions.items()],
        seat.faction,
        lambda key: editing.use(ships.change_faction(draft, player, key)),
    )
    levels = {None: "A person"} | {each: f"Computer: {each}" for each in (*_LEVELS, seat.computer) if each}
    if seat.passive:
        form.note("It follows the script.")
    else:
        form.choice("Played by", [*levels.items()], seat.computer, lambda level: change(computer=level))
    if len(draft.players) > 2 or seat.team:
        teams = [(team, f"Team {team}") for team in range(1, MAX_PLAYERS + 1)]
        form.choice(
            "Team", teams, draft.side_of(player), lambda team: change(team=None if team == player else team)
        )


def draw_story(form: Form, editing: Editing) -> None:
    draft, scenario, options = editing.draft, editing.draft.scenario, editing.draft.ruleset.options

    def change(key: str, value: object) -> None:
        editing.use(editing.draft.changed(**{key: value}))

    def set_option(key: str, value: object) -> None:
        editing.use(draft.with_part("options", **{key: value}).settled())

    def close_with(key: str, text: str) -> None:
        closing: Closing = editing.draft.scenario.seats[player - 1].closing
        editing.use(editing.draft.with_seat(player, closing=closing.model_copy(update={key: text})))

    form.text("Name", scenario.name, partial(change, "name"))
    prompt = "The briefing: what is at stake, and what to do."
    paragraph_field(
        form.gui, form.room.top(158), "Briefing", scenario.briefing, partial(change, "briefing"), prompt
    )
    form.player(
        "Closing for", draft, player := editing.player, lambda new: editing.take_up(new, editing.spec)
    )
    for key, prompt in (("win", "If they win…"), ("loss", "If they lose…")):
        text = getattr(scenario.seats[player - 1].closing, key)
        paragraph_field(form.gui, form.room.top(58), f"Closing {key}", text, partial(close_with, key), prompt)
    form.rule()
    orders = [("whole_fleets", "Whole fleets"), ("alternating", "One ship at a time")]
    form.choice("Turns", orders, options.order_of_play, partial(set_option, "order_of_play"))
    form.toggle("Every ship is Elite", options.all_elite, partial(set_option, "all_elite"))
    form.toggle("A shot into the stern gets +1", options.stern_shots, partial(set_option, "stern_shots"))
