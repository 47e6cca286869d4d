"""When the battle is over, and who has won."""

from game.battle.content.scenario import Escape, Reach, ShipGoal, Survive
from game.battle.model.events import BattleEnded, Outcome, Said, Withdrew
from game.battle.model.setup import Setup
from game.battle.model.ship import Ship
from game.battle.model.state import BattleState
from game.battle.rules.plan import Events
from game.battle.rules.scoring import score_first_move, score_prizes, touches, with_prizes


def sides_in(state: BattleState) -> list[int]:
    return sorted({seat.team for player, seat in enumerate(state.setup.seats, 1) if state.has_ships(player)})


def escaped(state: BattleState, goal: Escape) -> list[Ship]:
    side = state.setup.side_of(goal.player)
    gone = [state.ship(key) for key, edge in state.progress.exits.items() if edge == goal.edge]
    return [ship for ship in gone if ship.side == side]


def _arrival(state: BattleState, goal: Reach) -> str | None:
    side = state.setup.side_of(goal.player)
    zones = [zone for zone in state.setup.table.zones if zone.name == goal.zone]
    names = [
        ship.name
        for ship in state.ships
        if ship.on_table and ship.side == side and any(touches(ship, zone) for zone in zones)
    ]
    if state.progress.stage == "deploy" or len(names) < goal.count or goal.ship not in (None, *names):
        return None
    return f"{goal.ship or (names[0] if goal.count == 1 else 'The fleet')} reached {goal.zone}."


def _achievement(state: BattleState, goal: ShipGoal | Escape | Reach) -> str | None:
    """What has been done, if this goal now wins the battle."""
    if isinstance(goal, Reach):
        return _arrival(state, goal)
    if isinstance(goal, Escape):
        names = [ship.name for ship in escaped(state, goal)]
        done = len(names) >= goal.count and goal.ship in (None, *names)
        return f"{goal.ship or 'The fleet'} got away by the {goal.edge} edge." if done else None
    ship, side = state.named(goal.ship), state.setup.side_of(goal.player)
    if ship is None or side not in sides_in(state):
        return None
    if goal.kind == "destroy" and ship.where == "destroyed":
        return f"{ship.name} was destroyed."
    if goal.kind == "capture" and ship.in_play and ship.side == side:
        return f"{ship.name} was captured."
    return None


def _failed_guardians(state: BattleState) -> dict[int, str]:
    """Sides that have just lost a ship they had to protect, and its name."""
    failed = {}
    for goal in state.setup.objectives:
        if goal.kind == "protect":
            ship, side = state.named(goal.ship), state.setup.side_of(goal.player)
            has_withdrawn = state.progress.withdrawn.issuperset(state.setup.players_of(side))
            if ship and (ship.where == "destroyed" or ship.side != side) and not has_withdrawn:
                failed[side] = ship.name
    return failed


def _finish(state: BattleState, outcome: Outcome) -> Events:
    yield from score_prizes(state)
    yield BattleEnded(outcome=outcome)


def decide(state: BattleState, side: int, text: str, *, wins: bool) -> Events:
    """A script's verdict. A loser only withdraws, if two other sides can fight on."""
    rivals = [rival for rival in sides_in(state) if rival != side]
    if wins or len(rivals) < 2:
        winner = side if wins else next(iter(rivals), None)
        yield from _finish(state, Outcome(winner=winner, reason="objective", text=text))
        return
    yield Said(text=text)
    for player in state.setup.players_of(side):
        if player not in state.progress.withdrawn:
            yield Withdrew(player=player, cause="objective")


def judge(state: BattleState) -> Events:
    """End the battle if the last command decided it."""
    if state.setup.victory is None or state.progress.stage == "over":
        return
    failed = _failed_guardians(state)
    won = {
        side: text
        for goal in state.setup.objectives
        if goal.kind != "hold"
        and goal.kind != "survive"
        and (side := state.setup.side_of(goal.player)) not in failed
        and (text := _achievement(state, goal))
    }
    if won:
        winner = min(won) if len(won) == 1 else None
        yield from _finish(state, Outcome(winner=winner, reason="objective", text=" ".join(won.values())))
        return
    for player in state.setup.players if failed else ():
        if state.setup.side_of(player) in failed and player not in state.progress.withdrawn:
            yield Withdrew(player=player, cause="objective")
    sides = sides_in(state)
    if not sides:
        yield from _finish(state, Outcome(winner=None, reason="no_survivors", text="No side is left."))
    elif len(sides) == 1 and failed:
        text = f"{' and '.join(failed.values())} could not be protected."
        yield from _finish(state, Outcome(winner=sides[0], reason="objective", text=text))
    elif len(sides) == 1:
        yield from _finish(
            state, Outcome(winner=sides[0], reason="last_standing", text="The last side left wins.")
        )


def first_decisive_round(setup: Setup) -> int:
    """With no round limit there is no half way, and any round can be the last."""
    return (setup.rounds or 0) // 2 + 1


def decisive_lead_over(setup: Setup, side: int, rival: int) -> int | None:
    """A head start is owed to the rival's later rounds, so it brings an early win no nearer."""
    if not (setup.victory and setup.victory.decisive_lead):
        return None
    own, theirs = (
        sum(seat.head_start for seat in setup.seats if seat.team == each) for each in (side, rival)
    )
    return setup.victory.decisive_lead + max(0, own - theirs)


def has_decisive_lead(state: BattleState) -> bool:
    """Whether one side's lead would end the battle, were the round to end now."""
    setup = state.setup
    if not (setup.victory and setup.victory.decisive_lead) or state.progress.round < first_decisive_round(
        setup
    ):
        return False
    scores = with_prizes(state, state.progress.scores)
    best, second, *_ = [*sorted(sides_in(state), key=lambda side: -scores[side]), 0, 0]
    needed = decisive_lead_over(setup, best, second)
    return needed is not None and scores[best] - scores[second] >= needed


def is_last_round(state: BattleState) -> bool:
    """For a round that is ending."""
    return state.progress.round == state.setup.rounds or has_decisive_lead(state)


def call_time(state: BattleState) -> Events:
    """The last round is over. Sides that had to survive come before the score, if it ran its full length."""
    is_early = state.progress.round != state.setup.rounds
    yield from score_prizes(state)
    if not is_early:
        yield from score_first_move(state)
    sides, scores = sides_in(state), state.progress.scores
    lasting = {
        state.setup.side_of(goal.player) for goal in state.setup.objectives if isinstance(goal, Survive)
    }
    survivors = [] if is_early else [side for side in sides if side in lasting]
    best = max(scores[side] for side in survivors or sides)
    leaders = [side for side in survivors or sides if scores[side] == best]
    if len(survivors) == 1:
        outcome = Outcome(winner=survivors[0], reason="objective", text="The fleet held out to the end.")
    elif len(leaders) == 1:
        text = "The lead is decisive." if is_early else "The highest score wins."
        outcome = Outcome(winner=leaders[0], reason="score", text=text)
    else:
        outcome = Outcome(winner=None, reason="score", text="The top scores are equal.")
    yield BattleEnded(outcome=outcome)
