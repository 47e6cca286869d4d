"""Every screen, and the way to it from the main menu."""

from collections.abc import Callable

from game.battle.legality import aimed_commands
from game.content.fleet import Fleet, FleetShip, UsedMod
from game.content.spec import Spec
from game.play.lineup import scenario_setup
from game.play.session import Session
from game.storage.fleets import fleets_folder, save_fleet
from game.storage.shelf import saves_folder
from game.ui.battle.screen import BattleScreen
from game.ui.dialogs import Message
from game.ui.replay import ReplayScreen
from tour import abilities, barracks, bridge, lan, lessons, mods, overlay
from tour.hands import Hands
from tour.positions import clash, deployed, draft_of, played

Stop = Callable[[Hands], None]
STOPS: dict[str, Stop] = {}


def stop(visit: Stop) -> Stop:
    STOPS[visit.__name__.replace("_", "-")] = visit
    return visit


for visit in (
    *abilities.VISITS,
    *barracks.VISITS,
    *overlay.VISITS,
    *bridge.VISITS,
    *lan.VISITS,
    *lessons.VISITS,
    *mods.VISITS,
):
    stop(visit)


def _open(hands: Hands, session: Session, zoom: int = 0) -> None:
    hands.app.push(BattleScreen(hands.app, session))
    hands.settle()
    if zoom:
        hands.hover(session.battle.setup.table.centre)
        for _ in range(zoom):
            hands.wheel(1)


@stop
def main_menu(hands: Hands) -> None:
    """Where every visit starts."""


@stop
def quick_battle(hands: Hands) -> None:
    hands.press("Quick battle", "1 asenite", "2 gnarian")
    hands.move((0, 0))


@stop
def custom_battle(hands: Hands) -> None:
    hands.press("Custom battle")


@stop
def custom_battle_for_four(hands: Hands) -> None:
    hands.press(
        "Custom battle",
        "Add a player",
        "Add a player",
        "Team 3 left",
        "Team 3 left",
        "Team 4 left",
        "Team 4 left",
        "Name 2",
    )
    hands.type("Zoë")
    hands.press("Name 1")


@stop
def scenarios(hands: Hands) -> None:
    hands.press("Scenarios", "scenario armada")


@stop
def hint(hands: Hands) -> None:
    _open(hands, clash(hands.app.library, "cygnan", "rowanian"), zoom=2)
    hands.press("Hint")
    hands.wait_until(lambda: hands.app.toast_text)


@stop
def fleets(hands: Hands) -> None:
    save_fleet(hands.app.library.fleet("cygnan").model_copy(update={"name": "USS <Nova> & friends"}))
    (fleets_folder() / "typo.toml").write_text(
        'name = "Typo"\nfaction = "kyklos"\nshps = []\n', encoding="utf-8"
    )
    hands.press("Fleet builder")


@stop
def fleet_to_mend(hands: Hands) -> None:
    ships = (FleetShip(name="Slab", spec=Spec(7, carrier=True)), FleetShip(name="Wren", spec=Spec(4)))
    mod = UsedMod(id="void-raiders", name="Void Raiders", version="1.2")
    path = save_fleet(Fleet(name="Raiding party", faction="kyklos", ships=ships), (mod,))
    hands.press("Fleet builder")
    hands.look()
    hands.press(f"fleet {path.name}")


@stop
def fleet_builder(hands: Hands) -> None:
    hands.press("Fleet builder", "stock rowanian", "ship 10", "Remove", "ship 0")


@stop
def fleet_builder_empty(hands: Hands) -> None:
    hands.press("Fleet builder", "New fleet")


@stop
def saves(hands: Hands) -> None:
    library = hands.app.library
    for name, session in (
        ("Before the ram", clash(library, "kyklos", "rowanian")),
        ("Sunday", played(draft_of(library, "krybix", "cygnan", "gnarian"), 2, 1)),
    ):
        BattleScreen(hands.app, session)
        path = session.save_as(name)
    (saves_folder() / "cut-short.json").write_bytes(path.read_bytes()[:500])
    hands.press("Saves and replays")


@stop
def rules(hands: Hands) -> None:
    hands.press("Rules", "Ships")


@stop
def factions(hands: Hands) -> None:
    hands.press("Factions", "Gnarian Alliance")


@stop
def settings(hands: Hands) -> None:
    hands.press("Settings", "key undo")


@stop
def deployment(hands: Hands) -> None:
    _open(hands, Session.start(draft_of(hands.app.library, "kyklos", "rowanian").setup(), 3))
    x = 5 if hands.battle.commander.state.progress.to_act == 1 else 43
    hands.tap((x, 18), (x, 14), (x, 22))
    hands.hover((x, 25))


@stop
def moving(hands: Hands) -> None:
    _open(hands, clash(hands.app.library, "kyklos", "rowanian"))
    hands.tap("a0008")
    hands.hover((17.5, 13))


@stop
def aiming(hands: Hands) -> None:
    _open(hands, clash(hands.app.library, "asenite", "krybix"), zoom=2)
    hands.tap("a0002")
    hands.hover("b0003")


@stop
def battle(hands: Hands) -> None:
    """The first shot on offer in round 3 of a game between captains."""
    _open(hands, played(draft_of(hands.app.library, "kyklos", "gnarian"), 2, 3, "captain"))
    hands.key("c")
    state = hands.battle.commander.state
    orders = (
        order for ship in state.ships_of(state.progress.to_act) for order in aimed_commands(state, ship)
    )
    if shot := next((order for order in orders if order.do == "fire"), None):
        hands.tap(shot.ship)
        hands.hover(shot.target)


@stop
def ramming(hands: Hands) -> None:
    _open(hands, clash(hands.app.library, "kyklos", "rowanian", as_second=True), zoom=2)
    hands.tap("b0002")
    hands.press("Ram")
    hands.hover("a0004")


@stop
def boarding(hands: Hands) -> None:
    _open(hands, clash(hands.app.library, "kyklos", "rowanian", as_second=True), zoom=5)
    hands.tap("b0005")
    hands.press("Attach")
    hands.tap("a0006")
    hands.settle()
    hands.tap("b0003")
    hands.hover("a0006")


@stop
def carrier(hands: Hands) -> None:
    _open(hands, clash(hands.app.library, "gnarian", "rowanian", as_second=True), zoom=3)
    hands.tap("b0001")
    hands.hover("a0001")


@stop
def dice(hands: Hands) -> None:
    _open(hands, clash(hands.app.library, "glyphpath", "cygnan"), zoom=4)
    hands.tap("a0001", "b0005")
    hands.wait(1.1)


@stop
def explosion(hands: Hands) -> None:
    _open(hands, clash(hands.app.library, "gnarian", "krybix"), zoom=4)
    hands.key("f2")
    hands.press("Damage")
    hands.tap("b0003")
    hands.key("f2")
    hands.move((0, 0))
    hands.wait(0.3)


@stop
def squadron(hands: Hands) -> None:
    _open(hands, clash(hands.app.library, "asenite", "glyphpath"), zoom=2)
    hands.drag(hands.pixel_of((12.5, 13.5)), hands.pixel_of((24.5, 24)))
    hands.hover("b0003")


@stop
def end_turn_question(hands: Hands) -> None:
    _open(hands, clash(hands.app.library, "gnarian", "cygnan"))
    hands.press("End turn")


@stop
def repair_prompt(hands: Hands) -> None:
    end_turn_question(hands)
    hands.press("End turn anyway")
    hands.hover("a0002")


@stop
def phase_return(hands: Hands) -> None:
    _open(hands, clash(hands.app.library, "krybix", "kyklos"))
    hands.press("End turn", "End turn anyway")
    hands.tap("a0001")
    for _ in range(2):
        hands.settle()
        hands.press("End turn", "End turn anyway")
    hands.hover((36, 13))


@stop
def tape(hands: Hands) -> None:
    _open(hands, clash(hands.app.library, "cygnan", "gnarian"), zoom=7)
    hands.press("Tape measure")
    hands.tap("a0006")
    hands.hover("b0005")


@stop
def referee(hands: Hands) -> None:
    _open(hands, clash(hands.app.library, "kyklos", "glyphpath"))
    hands.press("Menu", "Referee mode", "Place", "Class right", "Class right")
    hands.hover((10, 28))


@stop
def hand_dice(hands: Hands) -> None:
    _open(hands, clash(hands.app.library, "kyklos", "glyphpath"))
    hands.press("Menu", "Referee mode", "Dice by hand")
    hands.tap("a0001", "b0005")
    hands.key("7")


@stop
def four_players(hands: Hands) -> None:
    draft = draft_of(hands.app.library, "kyklos", "krybix", "gnarian", "cygnan")
    draft.change_seat(2, team=1)
    draft.change_seat(3, team=2, name="Zoë")
    draft.points = 120
    _open(hands, played(draft, 4, 3, "greedy"))


@stop
def armada(hands: Hands) -> None:
    library = hands.app.library
    _open(hands, Session([deployed(scenario_setup(library, library.scenario("armada")))]))
    hands.drag(hands.pixel_of((1, 1)), hands.pixel_of((50, 26)))
    hands.hover((60, 20))


@stop
def pause(hands: Hands) -> None:
    _open(hands, clash(hands.app.library, "kyklos", "rowanian"))
    hands.key("escape")


@stop
def save_prompt(hands: Hands) -> None:
    pause(hands)
    hands.press("Save")


@stop
def result(hands: Hands) -> None:
    _open(hands, played(draft_of(hands.app.library, "asenite", "gnarian"), 5, level="greedy"))


@stop
def result_for_four(hands: Hands) -> None:
    draft = draft_of(hands.app.library, "kyklos", "rowanian", "glyphpath", "cygnan")
    draft.points = 80
    _open(hands, played(draft, 1, level="greedy"))


@stop
def replay(hands: Hands) -> None:
    hands.app.push(ReplayScreen(hands.app, played(draft_of(hands.app.library, "krybix", "cygnan"), 3).battle))
    hands.press("Scrub")
    hands.key("c")


@stop
def message(hands: Hands) -> None:
    hands.app.push(
        Message(hands.app, "That did not work", "battle.json: is damaged. It has been left as it is.")
    )
