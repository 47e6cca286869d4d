"""The agent overlay's stops."""

from game.adventure.content.outcome import Outcome, Summons
from game.adventure.content.sheet import Recruit
from game.adventure.content.world import START
from game.adventure.game import AdventureGame
from game.adventure.model.events import GroundSeen, SceneChanged, Told
from game.adventure.model.setup import Briefing
from game.adventure.rules import creature_perception, health, outcomes, sanity, sight, travel
from game.adventure.rules.game_master import GameMaster, Occasion, Plan
from game.library.library import Library
from game.session.session import Session
from screen_tour.input_driver import InputDriver
from screen_tour.positions import engagement


def briefing_of(library: Library, adventure: str = "initiation", agents: int = 3) -> Briefing:
    loaded = library.catalog.adventure(adventure)
    builds = [*loaded.rules.builds.values()] * 2
    party = tuple(Recruit(id=f"agent-{index}", sheet=sheet) for index, sheet in enumerate(builds[:agents]))
    return Briefing(adventure=loaded, party=party)


def happening(**parts: object) -> Plan:
    return lambda gm: outcomes.happen(gm, Outcome.model_validate(parts), Occasion(gm.state.leader))


def no_scene(gm: GameMaster) -> None:
    gm.emit(SceneChanged(scene=None))


def open_adventure(driver: InputDriver, *plans: Plan, adventure: str = "initiation", agents: int = 3) -> None:
    adventure_game = AdventureGame.start(briefing_of(driver.app.library, adventure, agents), 5)
    if plans:
        adventure_game.carry_out(no_scene)
    for plan in plans:
        adventure_game.carry_out(plan)
    driver.app.open.game(Session([adventure_game]))
    driver.settle()


def read_on(driver: InputDriver) -> None:
    """Past every page that offers no choice."""
    driver.settle()
    while driver.app.scene is driver.adventure and driver.adventure.story.only_way_on():
        driver.key("return")
        driver.settle()


def play_out(driver: InputDriver, plan: Plan) -> None:
    """On screen, page by page."""
    controller = driver.adventure.controller
    controller.playback.show(controller.adventure_game.carry_out(plan))
    driver.settle()


def _beside(creature: str, steps: int, *, is_hunted: bool = False) -> Plan:
    def place(gm: GameMaster) -> None:
        state, grid = gm.state, gm.state.grid
        key = next(key for key in sight.standing(state) if state.beast(key).kind == creature)
        ring = list(grid.rings(grid.bit(state.tile(key)), sight.open_ground(state), steps))[-1]
        travel.gather(gm, next(grid.tiles(ring & ~sight.watched(state, key) or ring)), 0)
        if is_hunted:
            creature_perception.hunt(gm, key, state.tile(state.leader))

    return place


_INDOORS = happening(travel="house", feed="water", who="party", clue=["ways", "cure", "tamm"])


def agent_scene(driver: InputDriver) -> None:
    open_adventure(driver)
    read_on(driver)


def agent_odds(driver: InputDriver) -> None:
    agent_scene(driver)
    driver.key("down", "down")


def agent_check(driver: InputDriver) -> None:
    open_adventure(driver, agents=4)
    read_on(driver)
    driver.key("2")
    driver.settle()


def agent_exploring(driver: InputDriver) -> None:
    open_adventure(driver, _INDOORS, _beside("cultist", 4))
    driver.key("c", "t")
    driver.settle()


def agent_target(driver: InputDriver) -> None:
    agent_exploring(driver)
    driver.key("return")


def agent_fight(driver: InputDriver) -> None:
    open_adventure(driver, _INDOORS, _beside("cultist", 1, is_hunted=True))


def agent_defence(driver: InputDriver) -> None:
    open_adventure(driver, _INDOORS, _beside("cultist", 1, is_hunted=True), agents=1)
    for _ in range(3):
        driver.key("e")
        driver.settle()


def agent_powers(driver: InputDriver) -> None:
    open_adventure(driver, _INDOORS, happening(projection=20))
    driver.press("Powers")


def agent_pack(driver: InputDriver) -> None:
    open_adventure(driver, _INDOORS, happening(harm=12, strain=22))
    driver.press("Pack")


def agent_journal(driver: InputDriver) -> None:
    open_adventure(driver, _INDOORS)
    driver.press("Journal")


def agent_madness(driver: InputDriver) -> None:
    open_adventure(
        driver,
        _INDOORS,
        _beside("cultist", 5),
        lambda gm: sanity.lose_sanity(gm, gm.state.leader, 42, "The coat"),
    )


def agent_pause(driver: InputDriver) -> None:
    open_adventure(driver, _INDOORS)
    driver.key("escape")


def agent_ending(driver: InputDriver) -> None:
    def win(gm: GameMaster) -> None:
        outcomes.finish(gm, next(key for key, ending in gm.state.script.endings.items() if ending.won))

    open_adventure(driver, _INDOORS, happening(harm=90), happening(harm=90), win)


def roaming(place: str, steps: int) -> Plan:
    """Far enough in to be worth a picture, having seen the way there."""

    def roam(gm: GameMaster) -> None:
        state = gm.state
        travel.enter(gm, place)
        grid = state.grid
        rings = list(grid.rings(sight.party_ground(state), sight.open_ground(state), steps))
        gm.emit(GroundSeen(tiles=tuple(grid.tiles(grid.around(sum(rings))))))
        travel.gather(gm, next(grid.tiles(rings[len(rings) // 2])), 0)

    return roam


def simulation(driver: InputDriver) -> None:
    open_adventure(driver, roaming("street/home", 14), adventure="simulation")


def true_ordiman(driver: InputDriver) -> None:
    open_adventure(driver, roaming("window", 22), no_scene, adventure="true-ordiman", agents=2)


def _in_the_simulation(driver: InputDriver, *plans: Plan) -> None:
    open_adventure(driver, happening(), *plans, adventure="simulation")


def agent_place(driver: InputDriver) -> None:
    _in_the_simulation(driver)
    play_out(driver, happening(travel="church"))


def agent_creature(driver: InputDriver) -> None:
    def show(gm: GameMaster) -> None:
        travel.summon(gm, Summons(creature="mender", at=START, hunting=False))

    _in_the_simulation(driver)
    play_out(driver, show)


def agent_remark(driver: InputDriver) -> None:
    def speak(gm: GameMaster) -> None:
        first, second, _ = gm.state.party
        gm.tell("The tap is running. It has been running for a long time, and the sink is not full.", "story")
        gm.emit(
            Told(
                text="Turn it off. Please, just turn it off.",
                voice="remark",
                speaker=second,
                about="Drowning",
            )
        )
        gm.emit(
            Told(
                text="It is going somewhere, all that water.", voice="thought", speaker=first, about="Scholar"
            )
        )

    _in_the_simulation(driver)
    play_out(driver, speak)


def agent_death(driver: InputDriver) -> None:
    _in_the_simulation(driver)
    play_out(driver, lambda gm: health.lose_health(gm, gm.state.party[1], 99, "A fall"))


def agent_gone_mad(driver: InputDriver) -> None:
    _in_the_simulation(driver)
    play_out(driver, lambda gm: sanity.lose_sanity(gm, gm.state.party[2], 99, "The choir"))


def agent_riddle(driver: InputDriver) -> None:
    scenes = driver.app.library.catalog.adventure("simulation").script.scenes
    key, riddle = next(
        (key, choice)
        for key, scene in scenes.items()
        for choice in scene.choices
        if choice.answers and not (scene.when or choice.when or choice.needs)
    )
    _in_the_simulation(driver, happening(goto=key))
    driver.press(f"choice {riddle.id}")


def agent_psychosphere(driver: InputDriver) -> None:
    places = driver.app.library.catalog.adventure("simulation").script.places
    layered = next(key for key, place in places.items() if place.layer)
    _in_the_simulation(driver, happening(projection=20), happening(travel=layered), no_scene)


def agent_power(driver: InputDriver) -> None:
    open_adventure(driver, _INDOORS, happening(projection=20))
    driver.key("q", "1")
    driver.wait(0.6)


def agent_area_map(driver: InputDriver) -> None:
    open_adventure(
        driver, roaming("grounds", 60), roaming("house", 60), roaming("cellar", 12), roaming("house", 30)
    )
    driver.key("m", "tab")


def agent_fate(driver: InputDriver) -> None:
    agent_ending(driver)
    driver.press("Go on")
    driver.settle()


def agent_over_battle(driver: InputDriver) -> None:
    driver.app.open.game(engagement(driver.app.library, "kyklos", "rowanian"))
    driver.settle()
    driver.app.open.new_adventure(briefing_of(driver.app.library, agents=1), 5)
    driver.settle()


VISITS = (
    agent_scene,
    agent_odds,
    agent_check,
    agent_place,
    agent_creature,
    agent_remark,
    agent_death,
    agent_gone_mad,
    agent_riddle,
    agent_psychosphere,
    agent_power,
    agent_area_map,
    agent_fate,
    agent_exploring,
    agent_target,
    agent_fight,
    agent_defence,
    agent_powers,
    agent_pack,
    agent_journal,
    agent_madness,
    agent_pause,
    agent_ending,
    agent_over_battle,
    simulation,
    true_ordiman,
)
