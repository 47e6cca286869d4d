"""The stops that show a Clash: one ship at a time, sterns, and beacons that count dice."""

from game.battle.ai.players import make_player
from game.battle.content.spec import Spec
from game.battle.game import Battle
from game.battle.model.commands import End, RefereeAdd, RefereeAlter
from game.battle.model.setup import Setup
from game.battle.rules.order_of_play import waiting_ships
from game.battle.rules.scoring import holds
from game.core.plane import Point, ahead
from game.library.library import Library
from game.session.build_setup import scenario_setup
from game.session.session import Session
from game.ui.battle.replay import ReplayScreen
from game.ui.battle.tools.ordering import ShipTool
from screen_tour.input_driver import InputDriver
from screen_tour.positions import draft_of

_MOST_SEEDS = 50


def clash_setup(library: Library) -> Setup:
    return scenario_setup(library, library.scenario("clash"))


def _begun(setup: Setup) -> Battle:
    """Player 1 is to choose a ship."""
    for seed in range(_MOST_SEEDS):
        battle = Battle.start(setup, seed)
        while battle.state.progress.stage == "deploy":
            battle.send(End())
        if battle.state.progress.to_act == 1:
            return battle
    raise LookupError("player 1 never goes first")


def _played(setup: Setup, until_round: int | None = None) -> Battle:
    battle, player = Battle.start(setup, 1), make_player("greedy", 1)
    while not battle.outcome and battle.state.progress.round != until_round:
        battle.send(player.choose(battle.state))
    return battle


def _open(driver: InputDriver, battle: Battle) -> None:
    driver.app.open.game(Session([battle]))
    driver.settle()


def _behind_a_beacon(driver: InputDriver) -> tuple[str, Point]:
    """Selects a ship. Returns an enemy on a beacon, and a spot astern of it that the ship can reach."""
    battle = _begun(clash_setup(driver.app.library))
    state = battle.state
    centre = state.setup.zones_for(holds(state)[0])[0].shape.centre
    inwards = 90 if centre[1] < state.setup.table.centre[1] else -90
    battle.send(RefereeAdd(player=2, spec=Spec(6, elite=True), at=centre, heading=180))
    battle.send(RefereeAdd(player=1, spec=Spec(8), at=ahead(centre, inwards, 2), heading=0))
    _open(driver, battle)
    driver.tap(state.ships_of(1)[-1].id)
    return state.ships_of(2)[-1].id, ahead(centre, 0, 2.2)


def clash_deployment(driver: InputDriver) -> None:
    setup = clash_setup(driver.app.library).with_seat(2, head_start=12)
    _open(driver, Battle.start(setup, 1))


def clash_choosing(driver: InputDriver) -> None:
    battle, player = _played(clash_setup(driver.app.library), 2), make_player("greedy", 1)
    while len(waiting_ships(battle.state, 1)) > 3 or battle.state.progress.active:
        battle.send(player.choose(battle.state))
    _open(driver, battle)


def clash_moving(driver: InputDriver) -> None:
    driver.hover(_behind_a_beacon(driver)[1])


def clash_stern_shot(driver: InputDriver) -> None:
    target, spot = _behind_a_beacon(driver)
    driver.tap(spot)
    driver.settle()
    driver.hover(target)


def clash_better_spot(driver: InputDriver) -> None:
    driver.hover(_behind_a_beacon(driver)[0])


def clash_moving_to_attack(driver: InputDriver) -> None:
    _open(driver, _played(clash_setup(driver.app.library), 2))
    controller = driver.battle.controller
    for _ in waiting_ships(controller.state, controller.state.progress.to_act):
        driver.key("n")
        if isinstance(tool := controller.tool, ShipTool) and tool.further:
            driver.hover(tool.further[0].id)
            return
    raise LookupError("no ship needs a move to attack")


def clash_choosing_a_spot(driver: InputDriver) -> None:
    clash_moving_to_attack(driver)
    driver.key("return", shift=True)
    driver.key("down", "down")


def clash_enemy_reach(driver: InputDriver) -> None:
    clash_choosing(driver)
    driver.key("u")
    driver.look()
    driver.settle()


def clash_ending_early(driver: InputDriver) -> None:
    battle = _begun(clash_setup(driver.app.library))
    while len(waiting_ships(battle.state, 1)) >= len(waiting_ships(battle.state, 2)):
        battle.send(RefereeAlter(do="referee_remove", ship=battle.state.ships_of(1)[-1].id))
    _open(driver, battle)
    driver.press("End round")


def clash_for_four(driver: InputDriver) -> None:
    draft = draft_of(driver.app.library, "kyklos", "rowanian", "glyphpath", "cygnan")
    draft.start_from(driver.app.library.scenario("clash"))
    _open(driver, _begun(draft.setup()))


def clash_result(driver: InputDriver) -> None:
    _open(driver, _played(clash_setup(driver.app.library).with_seat(2, head_start=12)))


def clash_replay(driver: InputDriver) -> None:
    driver.app.push(ReplayScreen(driver.app, _played(clash_setup(driver.app.library), 3)))
    driver.press("Scrub")


VISITS = (
    clash_deployment,
    clash_choosing,
    clash_moving,
    clash_stern_shot,
    clash_better_spot,
    clash_moving_to_attack,
    clash_choosing_a_spot,
    clash_enemy_reach,
    clash_ending_early,
    clash_for_four,
    clash_result,
    clash_replay,
)
