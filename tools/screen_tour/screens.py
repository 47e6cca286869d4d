"""Every screen, and the way to it from the main menu."""

from collections.abc import Callable

from game.battle.content.fleet import Fleet, FleetShip, UsedMod
from game.battle.content.spec import Spec
from game.battle.rules.legality import aimed_commands
from game.session.build_setup import scenario_setup
from game.session.session import Session
from game.storage.fleets import fleets_folder, save_fleet
from game.storage.save_folder import saves_folder
from game.ui.battle.replay import ReplayScreen
from game.ui.battle.screen import BattleScreen
from game.ui.shell.dialogs import Message
from screen_tour import (
    abilities,
    base,
    campaigns,
    clash,
    episodes,
    lan,
    lessons,
    miniatures,
    mods,
    operations,
    overlay,
    results,
    roster,
    scenario_editor,
)
from screen_tour.input_driver import InputDriver
from screen_tour.positions import deployed, draft_of, engagement, played

Visit = Callable[[InputDriver], None]
SCREENS: dict[str, Visit] = {}


def way_to_screen(visit: Visit) -> Visit:
    SCREENS[visit.__name__.replace("_", "-")] = visit
    return visit


for visit in (
    *abilities.VISITS,
    *base.VISITS,
    *campaigns.VISITS,
    *clash.VISITS,
    *roster.VISITS,
    *overlay.VISITS,
    *operations.VISITS,
    *episodes.VISITS,
    *lan.VISITS,
    *lessons.VISITS,
    *mods.VISITS,
    *miniatures.VISITS,
    *results.VISITS,
    *scenario_editor.VISITS,
):
    way_to_screen(visit)


def _open(driver: InputDriver, session: Session, zoom: int = 0) -> None:
    driver.app.push(BattleScreen(driver.app, session))
    driver.settle()
    if zoom:
        driver.hover(session.battle.setup.table.centre)
        for _ in range(zoom):
            driver.wheel(1)


@way_to_screen
def main_menu(driver: InputDriver) -> None:
    """Where every visit starts."""


@way_to_screen
def quick_battle(driver: InputDriver) -> None:
    driver.press("Quick battle", "1 asenite", "2 gnarian", "2 fleet 2")
    driver.move((0, 0))


@way_to_screen
def quick_skirmish(driver: InputDriver) -> None:
    """With a fleet of the player's own, under fair points."""
    save_fleet(driver.app.library.fleet("cygnan").model_copy(update={"name": "Home guard"}))
    driver.press("Quick battle", "battle skirmish", "1 fleet 2", "Map right")
    driver.move((0, 0))


@way_to_screen
def quick_armada(driver: InputDriver) -> None:
    driver.press("Quick battle", "battle armada")


@way_to_screen
def custom_battle(driver: InputDriver) -> None:
    driver.press("Custom battle")


@way_to_screen
def custom_skirmish_for_three(driver: InputDriver) -> None:
    driver.press("Custom battle", "battle skirmish", "Add a player")


@way_to_screen
def custom_fleet_for_three(driver: InputDriver) -> None:
    """The fleet that is being chosen lies over the rules."""
    driver.press("Custom battle", "Add a player", "Fleet 3 right")


@way_to_screen
def custom_battle_for_four(driver: InputDriver) -> None:
    driver.press(
        "Custom battle",
        "Add a player",
        "Add a player",
        "Team 3 left",
        "Team 3 left",
        "Team 4 left",
        "Team 4 left",
        "Name 2",
    )
    driver.type("Zoë")
    driver.press("Name 1")


@way_to_screen
def scenarios(driver: InputDriver) -> None:
    driver.press("Scenarios", "scenario armada")


@way_to_screen
def hint(driver: InputDriver) -> None:
    _open(driver, engagement(driver.app.library, "cygnan", "rowanian"), zoom=2)
    driver.press("Hint")
    driver.wait_until(lambda: driver.app.toast_text)


@way_to_screen
def fleets(driver: InputDriver) -> None:
    save_fleet(driver.app.library.fleet("cygnan").model_copy(update={"name": "USS <Nova> & friends"}))
    (fleets_folder() / "typo.toml").write_text(
        'name = "Typo"\nfaction = "kyklos"\nshps = []\n', encoding="utf-8"
    )
    driver.press("Fleet builder")


@way_to_screen
def stock_fleets(driver: InputDriver) -> None:
    driver.press("Fleet builder", "shelf None")


@way_to_screen
def named_fleet_in_builder(driver: InputDriver) -> None:
    driver.press("Fleet builder", "shelf clash", "stock asenite-clash")


@way_to_screen
def fleet_to_mend(driver: InputDriver) -> None:
    ships = (FleetShip(name="Slab", spec=Spec(7, carrier=True)), FleetShip(name="Wren", spec=Spec(4)))
    mod = UsedMod(id="void-raiders", name="Void Raiders", version="1.2")
    path = save_fleet(Fleet(name="Raiding party", faction="kyklos", ships=ships), (mod,))
    driver.press("Fleet builder")
    driver.look()
    driver.press(f"fleet {path.name}")


@way_to_screen
def fleet_builder(driver: InputDriver) -> None:
    driver.press("Fleet builder", "shelf None", "stock rowanian", "ship 10", "Remove", "ship 0")


@way_to_screen
def fleet_builder_empty(driver: InputDriver) -> None:
    driver.press("Fleet builder", "New fleet")


@way_to_screen
def saves(driver: InputDriver) -> None:
    library = driver.app.library
    for name, session in (
        ("Before the ram", engagement(library, "kyklos", "rowanian")),
        ("Sunday", played(draft_of(library, "krybix", "cygnan", "gnarian"), 2, 1)),
    ):
        BattleScreen(driver.app, session)
        path = session.save_as(name)
    (saves_folder() / "cut-short.json").write_bytes(path.read_bytes()[:500])
    driver.press("Saves and replays")


@way_to_screen
def rules(driver: InputDriver) -> None:
    driver.press("Rules", "Ships")


@way_to_screen
def factions(driver: InputDriver) -> None:
    driver.press("Factions", "Gnarian Alliance")


@way_to_screen
def settings(driver: InputDriver) -> None:
    driver.press("Settings", "key undo")


@way_to_screen
def deployment(driver: InputDriver) -> None:
    _open(driver, Session.start(draft_of(driver.app.library, "kyklos", "rowanian").setup(), 3))
    x = 5 if driver.battle.controller.state.progress.to_act == 1 else 43
    driver.tap((x, 18), (x, 14), (x, 22))
    driver.hover((x, 25))


@way_to_screen
def moving(driver: InputDriver) -> None:
    _open(driver, engagement(driver.app.library, "kyklos", "rowanian"))
    driver.tap("a0008")
    driver.hover((17.5, 13))


@way_to_screen
def aiming(driver: InputDriver) -> None:
    _open(driver, engagement(driver.app.library, "asenite", "krybix"), zoom=2)
    driver.tap("a0002")
    driver.hover("b0003")


@way_to_screen
def battle(driver: InputDriver) -> None:
    """The first shot on offer in round 3 of a game between captains."""
    _open(driver, played(draft_of(driver.app.library, "kyklos", "gnarian"), 2, 3, "captain"))
    driver.key("c")
    state = driver.battle.controller.state
    orders = (
        order for ship in state.ships_of(state.progress.to_act) for order in aimed_commands(state, ship)
    )
    if shot := next((order for order in orders if order.do == "fire"), None):
        driver.tap(shot.ship)
        driver.hover(shot.target)


@way_to_screen
def ramming(driver: InputDriver) -> None:
    _open(driver, engagement(driver.app.library, "kyklos", "rowanian", as_second=True), zoom=2)
    driver.tap("b0002")
    driver.press("Ram")
    driver.hover("a0004")


@way_to_screen
def boarding(driver: InputDriver) -> None:
    _open(driver, engagement(driver.app.library, "kyklos", "rowanian", as_second=True), zoom=5)
    driver.tap("b0005")
    driver.press("Attach")
    driver.tap("a0006")
    driver.settle()
    driver.tap("b0003")
    driver.hover("a0006")


@way_to_screen
def carrier(driver: InputDriver) -> None:
    _open(driver, engagement(driver.app.library, "gnarian", "rowanian", as_second=True), zoom=3)
    driver.tap("b0001")
    driver.hover("a0001")


@way_to_screen
def dice(driver: InputDriver) -> None:
    _open(driver, engagement(driver.app.library, "glyphpath", "cygnan"), zoom=4)
    driver.tap("a0001", "b0005")
    driver.wait(1.1)


@way_to_screen
def explosion(driver: InputDriver) -> None:
    _open(driver, engagement(driver.app.library, "gnarian", "krybix"), zoom=4)
    driver.key("f2")
    driver.press("Damage")
    driver.tap("b0003")
    driver.key("f2")
    driver.move((0, 0))
    driver.wait(0.3)


@way_to_screen
def squadron(driver: InputDriver) -> None:
    _open(driver, engagement(driver.app.library, "asenite", "glyphpath"), zoom=2)
    driver.drag(driver.pixel_of((12.5, 13.5)), driver.pixel_of((24.5, 24)))
    driver.hover("b0003")


@way_to_screen
def squadron_ramming(driver: InputDriver) -> None:
    _open(driver, engagement(driver.app.library, "rowanian", "kyklos"))
    driver.key("l", "r", "t")


@way_to_screen
def end_turn_question(driver: InputDriver) -> None:
    _open(driver, engagement(driver.app.library, "gnarian", "cygnan"))
    driver.press("End turn")


@way_to_screen
def repair_prompt(driver: InputDriver) -> None:
    end_turn_question(driver)
    driver.press("End turn anyway")
    driver.hover("a0002")


@way_to_screen
def phase_return(driver: InputDriver) -> None:
    _open(driver, engagement(driver.app.library, "krybix", "kyklos"))
    driver.press("End turn", "End turn anyway")
    driver.tap("a0001")
    for _ in range(2):
        driver.settle()
        driver.press("End turn", "End turn anyway")
    driver.hover((36, 13))


@way_to_screen
def tape(driver: InputDriver) -> None:
    _open(driver, engagement(driver.app.library, "cygnan", "gnarian"), zoom=7)
    driver.press("Tape measure")
    driver.tap("a0006")
    driver.hover("b0005")


@way_to_screen
def referee(driver: InputDriver) -> None:
    _open(driver, engagement(driver.app.library, "kyklos", "glyphpath"))
    driver.press("Menu", "Referee mode", "Place", "Class right", "Class right")
    driver.hover((10, 28))


@way_to_screen
def hand_dice(driver: InputDriver) -> None:
    _open(driver, engagement(driver.app.library, "kyklos", "glyphpath"))
    driver.press("Menu", "Referee mode", "Dice by hand")
    driver.tap("a0001", "b0005")
    driver.key("7")


@way_to_screen
def four_players(driver: InputDriver) -> None:
    draft = draft_of(driver.app.library, "kyklos", "krybix", "gnarian", "cygnan")
    draft.change_seat(2, team=1)
    draft.change_seat(3, team=2, name="Zoë")
    draft.points = 120
    _open(driver, played(draft, 4, 3, "greedy"))


@way_to_screen
def armada(driver: InputDriver) -> None:
    library = driver.app.library
    _open(driver, Session([deployed(scenario_setup(library, library.scenario("armada")))]))
    driver.drag(driver.pixel_of((1, 1)), driver.pixel_of((50, 26)))
    driver.hover((60, 20))


@way_to_screen
def pause(driver: InputDriver) -> None:
    _open(driver, engagement(driver.app.library, "kyklos", "rowanian"))
    driver.key("escape")


@way_to_screen
def save_prompt(driver: InputDriver) -> None:
    pause(driver)
    driver.press("Save")


@way_to_screen
def result(driver: InputDriver) -> None:
    _open(driver, played(draft_of(driver.app.library, "asenite", "gnarian"), 5, level="greedy"))


@way_to_screen
def result_for_four(driver: InputDriver) -> None:
    draft = draft_of(driver.app.library, "kyklos", "rowanian", "glyphpath", "cygnan")
    draft.points = 80
    _open(driver, played(draft, 1, level="greedy"))


@way_to_screen
def replay(driver: InputDriver) -> None:
    driver.app.push(
        ReplayScreen(driver.app, played(draft_of(driver.app.library, "krybix", "cygnan"), 3).battle)
    )
    driver.press("Scrub")
    driver.key("c")


@way_to_screen
def message(driver: InputDriver) -> None:
    driver.app.push(
        Message(driver.app, "That did not work", "battle.json: is damaged. It has been left as it is.")
    )
