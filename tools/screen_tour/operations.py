"""The stops for the pieces of an operation."""

from game.adventure.content.adventure import Script
from game.adventure.model.commands import MarkSuspect, Pin
from game.adventure.model.events import ClueFound, ScenesQueued
from game.adventure.rules import covers, drones, evidence, groups, travel
from game.adventure.rules.game_master import GameMaster, Plan
from screen_tour.input_driver import InputDriver
from screen_tour.overlay import happening, no_scene, open_adventure, play_out, read_on, roaming

INQUIRY, HEIST, RITUAL = "ministry", "company", "reset"
_CLUES_FOUND = 14


def _script(driver: InputDriver, adventure: str) -> Script:
    return driver.app.library.catalog.adventure(adventure).script


def _free(gm: GameMaster) -> None:
    gm.emit(ScenesQueued(scenes=()))
    no_scene(gm)


def _begin(driver: InputDriver, adventure: str, *plans: Plan, agents: int = 3) -> None:
    """On the map, whatever scenes the plans would open."""
    freed = (each for plan in plans for each in (plan, _free, _free))
    open_adventure(driver, _free, *freed, adventure=adventure, agents=agents)


def _under_cover(gm: GameMaster) -> None:
    """Everyone, and the last is found out."""
    for agent in gm.state.party:
        for key in gm.state.script.covers:
            if not gm.state.agent(agent).cover:
                covers.wear(gm, key, agent)
    covers.blow(gm, gm.state.party[-1])


def _investigate(gm: GameMaster) -> None:
    clues = gm.state.script.clues
    telling = [key for key, clue in clues.items() if clue.shows and key not in gm.state.clues]
    for key in telling[:: max(1, len(telling) // _CLUES_FOUND)]:
        gm.emit(ClueFound(clue=key))


def agent_covers(driver: InputDriver) -> None:
    _begin(driver, INQUIRY, _under_cover, agents=4)


def agent_board(driver: InputDriver) -> None:
    _begin(driver, INQUIRY, _under_cover, _investigate)
    driver.press("Board")
    controller = driver.adventure.controller
    state, board = controller.state, controller.state.script.board
    assert board is not None
    suspects = list(board.suspects)
    for index, clue in enumerate(state.clues[::2]):
        controller.note(Pin(clue=clue, suspect=suspects[index * 2 % len(suspects)]))
    innocent = next(key for key in suspects if key != evidence.truth(state).culprit)
    controller.note(MarkSuspect(suspect=innocent, opinion="cleared"))
    controller.note(MarkSuspect(suspect=evidence.truth(state).culprit, opinion="suspected"))
    driver.press(f"clue {state.clues[2]}")


def agent_two_worlds(driver: InputDriver) -> None:
    places = _script(driver, RITUAL).places
    layered = next(key for key, place in places.items() if place.layer)

    def part(gm: GameMaster) -> None:
        groups.leave_behind(gm, gm.state.party[2:])

    _begin(driver, RITUAL, happening(projection=20, who="party"), part, happening(travel=layered), agents=4)


def agent_team(driver: InputDriver) -> None:
    def part(gm: GameMaster) -> None:
        groups.leave_behind(gm, gm.state.party[-1:])

    _begin(driver, HEIST, roaming("yard", 12), part, roaming("showroom", 16))
    driver.press("Team")


def agent_drone(driver: InputDriver) -> None:
    def launch(gm: GameMaster) -> None:
        state = gm.state
        drones.launch(gm, "moth", "yard/sky")
        grid, guard = state.grid, state.creatures_in["yard"][0]
        ring = list(grid.rings(grid.bit(state.tile(guard)), drones.airspace(state), 4))[-1]
        travel.gather(gm, next(grid.tiles(ring & ~drones.alert_to(state, guard) or ring)), 0)

    _begin(driver, HEIST, launch)


def agent_chase(driver: InputDriver) -> None:
    _begin(driver, HEIST)
    play_out(driver, happening(chase=next(iter(_script(driver, HEIST).chases))))
    read_on(driver)


def agent_scar(driver: InputDriver) -> None:
    _begin(driver, HEIST)
    born_of = "Looked into the tank, and for a minute and a half was the one looking out."
    play_out(driver, happening(scar="mirrors", born_of=born_of))


VISITS = (
    agent_covers,
    agent_board,
    agent_two_worlds,
    agent_team,
    agent_drone,
    agent_chase,
    agent_scar,
)
