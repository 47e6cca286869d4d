from game.battle.commands import AutoPlace, End
from game.play.draft import Draft
from game.play.pilot import Pilot
from game.play.session import Session


def play(session, seconds, until_round):
    pilot = Pilot(session)
    while session.battle.state.progress.round < until_round:
        if command := pilot.think(seconds):
            session.send(command)
    return session.battle.log.steps


def test_how_thought_is_sliced_changes_no_choice(library):
    setup = Draft(library).setup().with_computer(1, "captain").with_computer(2, "cadet")
    assert play(Session.start(setup, 5), 0, 4) == play(Session.start(setup, 5), 60, 4)


def test_a_hand_over_lasts_one_turn_and_a_seat_outlasts_a_save(library):
    session = Session.start(Draft(library).setup(), 5)
    pilot = Pilot(session)
    pilot.take_over_turn()
    session.send(AutoPlace())
    assert pilot.is_in_control
    session.send(End())
    assert not pilot.is_in_control

    setup = session.battle.setup.with_computer(1, "admiral").with_computer(2, "admiral")
    assert Pilot(Session.load(Session.start(setup, 5).save_as("computers"))).is_in_control
