"""A host or a guest in a process of its own, played by the computer. It reports in lines of JSON.

python -m tests.net.player host|resume PAUSE_ROUND [PORT]
python -m tests.net.player join PAUSE_ROUND PORT [CODE]
"""

import json
import sys
import time

from game.battle import game as battles
from game.library.library import Library
from game.net.address import Address
from game.net.guest import Guest
from game.net.host import Host
from game.net.lobby_modes import ResumedLobby
from game.session.session import Session
from game.storage.save_folder import latest_unfinished
from tests.net.parties import next_command, small_skirmish


def report(**facts):
    print(json.dumps(facts), flush=True)


def position(battle):
    state = battle.state
    return {
        "steps": [[event.model_dump(mode="json") for event in step] for step in battle.log.steps],
        "ships": [
            (each.id, each.player, each.where, each.at, each.heading, each.dice) for each in state.ships
        ],
        "scores": sorted(state.progress.scores.items()),
        "outcome": battle.outcome and battle.outcome.text,
    }


def opened(role, port=0, code=""):
    if role == "join":
        guest = Guest(Address("127.0.0.1", int(port)), code, "Zoë")
        guest.change_choices(faction="asenite", is_ready=True)
        return guest
    battles.new_seed = lambda: 5
    lobby_mode = (
        small_skirmish(Library()) if role == "host" else ResumedLobby(Session.load(latest_unfinished().path))
    )
    host = Host(Address("127.0.0.1", int(port)), lobby_mode, ())
    report(port=host.addresses[0].port, code=host.code)
    while host.room.obstacle:
        host.pump()
        time.sleep(0.002)
    host.start()
    return host


def play(end, pause_round):
    """From the given round, it stops after the first order of its own that rolls dice, and says so."""
    session, has_paused, has_ordered = None, False, False
    while True:
        end.pump()
        time.sleep(0.002)
        if not end.session or getattr(end, "is_answer_due", False):
            continue
        battle, progress = end.session.battle, end.session.battle.state.progress
        assert not getattr(end, "refusals", ())
        has_rolled = has_ordered and any(event.dice_rolled for event in battle.log.steps[-1])
        has_ordered = False
        if end.session is not session:
            session = end.session
            report(**position(battle))
        elif not has_paused and (battle.outcome or (has_rolled and progress.round >= pause_round)):
            has_paused = True
            report(**position(battle))
        if end.plays(progress.to_act) and not (has_paused or battle.outcome):
            has_ordered = True
            (end.order if isinstance(end, Guest) else end.session.send)(next_command(end))


if __name__ == "__main__":
    role, pause_round, *where = sys.argv[1:]
    play(opened(role, *where), int(pause_round))
