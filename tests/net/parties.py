"""Hosts and guests on loopback, with real sockets."""

import os
import time
from unittest import mock

from game.battle.ai.players import make_player
from game.battle.model.commands import AutoPlace, End
from game.net.address import Address
from game.net.guest import Guest
from game.net.host import Host
from game.net.lobby_modes import CustomLobby, ResumedLobby
from game.session.session import Session
from game.storage.folders import user_folder
from game.storage.save_folder import latest_unfinished

ANY_PORT = Address("127.0.0.1", 0)


def small_skirmish(library):
    lobby_mode = CustomLobby.opening(library)
    lobby_mode.draft.start_from(library.scenario("skirmish"))
    lobby_mode.draft.points, lobby_mode.draft.is_fair = 60, False
    return lobby_mode


class Parties:
    def __init__(self, library):
        self.library, self.ends = library, []

    def host(self, lobby_mode=None, address=ANY_PORT, library=None):
        library = library or self.library
        self.ends.append(
            Host(address, lobby_mode or small_skirmish(library), tuple(library.factions.values()))
        )
        return self.ends[-1]

    def knock(self, address, code, name="Zoë", *, computer="", **options):
        """Until it is let in, turned away or told to wait. Another computer has another user folder."""
        with mock.patch.dict(os.environ, ORTUS_HOME=str(user_folder() / computer)):
            self.ends.append(guest := Guest(address, code, name, **options))
        self.until(
            lambda: (
                guest.ending
                or guest.trouble
                or guest.waiting_number
                or (guest.is_connected and guest.name in guest.room.present)
            )
        )
        return guest

    def rejoin(self, host, name="Zoë", **options):
        return self.knock(host.addresses[0], "", name, **options)

    def leave(self, host, guest):
        guest.close()
        self.ends.remove(guest)
        self.until(lambda: guest.name not in host.room.present)

    def cut(self, host, name="Zoë"):
        """As a pulled cable would, once it is noticed."""
        [connection] = [line._connection for line, each in host._visitors.items() if each.name == name]
        connection.loop.call_soon_threadsafe(connection.transport.abort)

    def stop(self, host):
        host.close()
        host._server._background._thread.join()
        self.ends.remove(host)

    def host_again(self, host):
        """The latest save, at the same address."""
        self.stop(host)
        return self.host(ResumedLobby(Session.load(latest_unfinished().path)), host.addresses[0])

    def join(self, host, name="Zoë", **options):
        return self.knock(host.addresses[0], host.code, name, **options)

    def until(self, is_done):
        deadline = time.monotonic() + 30
        while True:
            for end in self.ends:
                end.pump()
            if is_done():
                return
            assert time.monotonic() < deadline, "what was waited for never happened"
            time.sleep(0.001)

    def ask(self, guest, *commands):
        """An order, or with no commands an undo. Returns any refusal."""
        guest.order(*commands) if commands else guest.undo()
        self.until(lambda: not guest.is_answer_due)
        return guest.refusals.pop() if guest.refusals else ""

    def start(self, host, *guests):
        for guest in guests:
            guest.change_choices(is_ready=True)
        self.until(lambda: not host.room.obstacle and len(host.room.ready) == len(guests))
        session = host.start()
        self.until(lambda: all(guest.session for guest in guests))
        return session.battle

    def agree(self, host, *guests):
        steps = host.session.battle.log.steps
        self.until(lambda: all(guest.session.battle.log.steps == steps for guest in guests))
        assert all(guest.session.battle.state == host.session.battle.state for guest in guests)

    def at_turn_of(self, player, host, *guests):
        """Deploys for everyone, and passes until then."""
        battle = host.session.battle
        while battle.state.progress.stage == "deploy":
            battle.send(AutoPlace())
            battle.send(End())
        while battle.state.progress.to_act != player:
            battle.send(End())
        self.agree(host, *guests)

    def close(self):
        for end in self.ends:
            end.close()


def next_command(end):
    return make_player("greedy", seed=0).choose(end.session.battle.state)
