"""Setting up each of a campaign's battles ahead of play, so that no fault is first met in the fifth."""

from dataclasses import replace

from game.battle.content.scenario import Scenario
from game.battle.game import Battle
from game.battle.scripting.name_check import script_problems
from game.campaign.content.sector import Sector
from game.campaign.content.tables import written_table
from game.campaign.model.records import Front
from game.campaign.model.state import CampaignState
from game.campaign.preview.strength import likely_lineups
from game.campaign.rules.battle_setup import battle_setup
from game.core.errors import ContentError, RefusalError
from game.packs.problems import KeyPath, Problem, noting

_LOUDEST = 1000


def _begin(state: CampaignState, front: Front) -> None:
    setup = battle_setup(state, front, likely_lineups(state, front))
    if not front.chapter:  # a chapter's scenario has been checked as any other
        script = Scenario.model_construct(seats=(), triggers=setup.script.triggers if setup.script else ())  # type: ignore[call-arg]
        if problems := script_problems(setup, script):
            raise ContentError(*problems)
    try:
        Battle.start(setup, seed=0)
    except RefusalError as error:
        raise ContentError(str(error)) from error


def _with_one_system_for(state: CampaignState, battle: str) -> CampaignState:
    """This sector may have no battle of that kind, though another could."""
    home, table = state.system(state.sector.homes[0]), written_table(state.campaign.battles[battle].table)
    systems = state.sector.systems | {home.id: home.model_copy(update={"battle": battle, "table": table})}
    sector = Sector.model_construct(systems=systems, lanes=state.sector.lanes, homes=state.sector.homes)
    return replace(state, setup=state.setup.model_copy(update={"sector": sector}))


def battle_problems(state: CampaignState) -> list[Problem]:
    """With the fleets as they stand, and every omen."""
    state, campaign = replace(state, signal=_LOUDEST), state.campaign
    trials: list[tuple[KeyPath, CampaignState, Front]] = [
        (("chapters", key), state, Front(players=(1,), chapter=key)) for key in campaign.chapters
    ]
    trials += [
        (
            ("battles", key),
            _with_one_system_for(state, key),
            Front(players=(1, 2), system=state.sector.homes[0]),
        )
        for key in campaign.battles
    ]
    trials += [(("finale",), state, Front(players=tuple(state.setup.players)))] if campaign.finale else []
    problems: list[Problem] = []
    for where, each, front in trials:
        with noting(problems, where):
            _begin(each, front)
    return problems
