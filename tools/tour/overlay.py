"""The agent overlay's stops."""

from game.agent.events import GroundSeen, SceneChanged
from game.agent.expedition import Expedition
from game.agent.rules import outcomes, sanity, sight, travel, vigilance
from game.agent.rules.master import GameMaster, Occasion, Plan
from game.agent.setup import Briefing
from game.content.library import Library
from game.content.ordiman.outcome import Outcome
from game.content.ordiman.sheet import Recruit
from game.play.session import Session
from game.ui.agent.launch import begin, show
from tour.hands import Hands
from tour.positions import clash


def briefing_of(library: Library, adventure: str = "initiation", agents: int = 3) -> Briefing:
    loaded = library.archive.adventure(adventure)
    builds = [*loaded.rules.builds.values()] * 2
    party = tuple(Recruit(id=f"agent-{index}", sheet=sheet) for index, sheet in enumerate(builds[:agents]))
    return Briefing(adventure=loaded, party=party)


def _happening(**parts: object) -> Plan:
    return lambda gm: outcomes.happen(gm, Outcome.model_validate(parts), Occasion(gm.state.leader))


def _open(hands: Hands, *plans: Plan, adventure: str = "initiation", agents: int = 3) -> None:
    expedition = Expedition.start(briefing_of(hands.app.library, adventure, agents), 5)
    if plans:
        expedition.carry_out(lambda gm: gm.emit(SceneChanged(scene=None)))
    for plan in plans:
        expedition.carry_out(plan)
    show(hands.app, Session([expedition]))
    hands.settle()


def _beside(creature: str, steps: int, *, is_hunted: bool = False) -> Plan:
    def place(gm: GameMaster) -> None:
        state, grid = gm.state, gm.state.grid
        key = next(key for key in sight.standing(state) if state.beast(key).kind == creature)
        ring = list(grid.rings(grid.bit(state.tile(key)), sight.open_ground(state), steps))[-1]
        travel.gather(gm, next(grid.tiles(ring & ~sight.watched(state, key) or ring)), 0)
        if is_hunted:
            vigilance.hunt(gm, key, state.tile(state.leader))

    return place


_INDOORS = _happening(travel="house", feed="water", who="party", clue=["ways", "cure", "tamm"])


def agent_scene(hands: Hands) -> None:
    _open(hands)


def agent_check(hands: Hands) -> None:
    _open(hands, agents=4)
    hands.key("2")
    hands.settle()


def agent_exploring(hands: Hands) -> None:
    _open(hands, _INDOORS, _beside("cultist", 4))
    hands.key("c", "t")
    hands.settle()


def agent_target(hands: Hands) -> None:
    agent_exploring(hands)
    hands.key("return")


def agent_fight(hands: Hands) -> None:
    _open(hands, _INDOORS, _beside("cultist", 1, is_hunted=True))


def agent_defence(hands: Hands) -> None:
    _open(hands, _INDOORS, _beside("cultist", 1, is_hunted=True), agents=1)
    for _ in range(3):
        hands.key("e")
        hands.settle()


def agent_powers(hands: Hands) -> None:
    _open(hands, _INDOORS, _happening(projection=20))
    hands.press("Powers")


def agent_pack(hands: Hands) -> None:
    _open(hands, _INDOORS, _happening(harm=12, strain=22))
    hands.press("Pack")


def agent_journal(hands: Hands) -> None:
    _open(hands, _INDOORS)
    hands.press("Journal")


def agent_madness(hands: Hands) -> None:
    _open(
        hands,
        _INDOORS,
        _beside("cultist", 5),
        lambda gm: sanity.lose_sanity(gm, gm.state.leader, 42, "The coat"),
    )


def agent_pause(hands: Hands) -> None:
    _open(hands, _INDOORS)
    hands.key("escape")


def agent_ending(hands: Hands) -> None:
    def win(gm: GameMaster) -> None:
        outcomes.finish(gm, next(key for key, ending in gm.state.script.endings.items() if ending.won))

    _open(hands, _INDOORS, _happening(harm=90), _happening(harm=90), win)


def _roaming(place: str, steps: int) -> Plan:
    """Far enough in to be worth a picture, having seen the way there."""

    def roam(gm: GameMaster) -> None:
        state = gm.state
        travel.enter(gm, place)
        grid = state.grid
        rings = list(grid.rings(sight.party_ground(state), sight.open_ground(state), steps))
        gm.emit(GroundSeen(tiles=tuple(grid.tiles(grid.around(sum(rings))))))
        travel.gather(gm, next(grid.tiles(rings[len(rings) // 2])), 0)

    return roam


def simulation(hands: Hands) -> None:
    _open(hands, _roaming("street/home", 14), adventure="simulation")


def true_ordiman(hands: Hands) -> None:
    _open(hands, _roaming("window", 22), adventure="true-ordiman", agents=2)


def agent_over_battle(hands: Hands) -> None:
    show(hands.app, clash(hands.app.library, "kyklos", "rowanian"))
    hands.settle()
    begin(hands.app, briefing_of(hands.app.library, agents=1), 5)
    hands.settle()


VISITS = (
    agent_scene,
    agent_check,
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
