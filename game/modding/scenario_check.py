"""Everything that is wrong with a scenario, for the mod checker."""

from game.battle.content.scenario import Scenario
from game.battle.game import Battle
from game.battle.scripting.lessons import set_command, set_step
from game.core.errors import OrtusError, RefusalError
from game.library.library import Library
from game.session.build_setup import scenario_setup, source_of


def _rehearse(battle: Battle) -> None:
    """Gives a lesson's set orders, as far as its first free step."""
    while set_step(battle.state):
        where, command = f"steps[{battle.state.progress.record.step}].order", set_command(battle.state)
        if command is None:
            raise RefusalError(f"{where}: cannot be given: a ship that it names is absent, or cannot move")
        try:
            battle.send(command)
        except RefusalError as refusal:
            raise RefusalError(f"{where}: cannot be given: {refusal}") from refusal


def scenario_problems(library: Library, scenario: Scenario) -> list[str]:
    """Each as "key: cause", with no file name."""
    try:
        _rehearse(Battle.start(scenario_setup(library, scenario), seed=0))
    except OrtusError as error:
        return [line.removeprefix(f"{source_of(library, scenario)}: ") for line in str(error).splitlines()]
    return []
