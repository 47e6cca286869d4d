from game.battle.model.commands import AutoPlace, End
from game.session.computer_seats import ComputerSeats
from game.session.session import Session
from game.session.setup_draft import SetupDraft


def play(session, seconds, until_round):
    computer_seats = ComputerSeats(session)
    while session.battle.state.progress.round < until_round:
        if command := computer_seats.think(seconds):
            session.send(command)
    return session.battle.log.steps


def test_how_thought_is_sliced_changes_no_choice(library):
    setup = SetupDraft(library).setup().with_computer(1, "captain").with_computer(2, "cadet")
    assert play(Session.start(setup, 5), 0, 4) == play(Session.start(setup, 5), 60, 4)


def test_a_hand_over_lasts_one_turn_and_a_seat_outlasts_a_save(library):
    session = Session.start(SetupDraft(library).setup(), 5)
    computer_seats = ComputerSeats(session)
    computer_seats.take_over_turn()
    session.send(AutoPlace())
    assert computer_seats.is_in_control
    session.send(End())
    assert not computer_seats.is_in_control

    setup = session.battle.setup.with_computer(1, "admiral").with_computer(2, "admiral")
    assert ComputerSeats(Session.load(Session.start(setup, 5).save_as("computers"))).is_in_control
