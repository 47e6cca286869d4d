from game.ui.shell.event_player import EventPlayer, Timing
from tests.core.counting_game import Count, Rolled, apply, played


class CountingPlayer(EventPlayer):
    """A roll tumbles for a second and is read for two. A 1 runs into whatever follows it."""

    def __init__(self, *commands):
        super().__init__(Count, apply)
        self.animated, self.lines, self.is_tumbling = [], [], False
        self.game = played(*commands)
        self.show(self.game.log)

    def _animate(self, event):
        self.animated.append(event)
        self.is_tumbling = isinstance(event, Rolled)
        return Timing(before=1, after=2) if self.is_tumbling else Timing(after=1)

    def _write_in_log(self, event):
        self.lines.append(f"{self.state.total} + {event.amount}")

    def _stop_animations(self):
        self.is_tumbling = False

    def _runs_into_next(self, event):
        return event.amount == 1


def test_an_event_is_applied_between_its_two_waits():
    player, seen = CountingPlayer("roll 5"), []
    for seconds in (0, 0.5, 0.5, 1.5, 0.5, 1):
        player.update(seconds)
        seen.append((len(player.animated), player.version, player.is_behind, player.is_resting))
    assert seen == [
        (1, 0, True, False),
        (1, 0, True, False),
        (1, 1, True, False),
        (1, 1, True, False),
        (2, 2, False, False),
        (2, 2, False, True),
    ]
    assert player.state == player.game.state


def test_events_that_run_together_start_in_one_frame():
    player = CountingPlayer("1 1 2 3")
    player.update(0)
    assert player.lines == ["0 + 1", "1 + 1", "2 + 2"]


def test_time_spent_idle_does_not_hurry_the_next_event():
    player = CountingPlayer()
    player.update(60)
    player.show(player.game.send("roll"))
    player.update(0.5)
    assert player.is_tumbling and player.state == Count()


def test_skipping_at_any_moment_ends_as_watching_does_and_animates_no_more():
    watched = CountingPlayer("2 roll", "3 roll")
    for _ in range(20):
        watched.update(0.5)
    assert watched.state == watched.game.state and len(watched.lines) == 4
    for frames in range(20):
        player = CountingPlayer("2 roll", "3 roll")
        for _ in range(frames):
            player.update(0.5)
        animated = list(player.animated)
        player.skip()
        assert (player.state, player.lines, player.version) == (watched.state, watched.lines, 4)
        assert player.is_resting and not player.is_tumbling and player.animated == animated


def test_starting_again_drops_what_was_playing_and_never_repeats_a_version():
    player = CountingPlayer("1 roll 3")
    player.update(0)
    player._start_again()
    player.show(played("7").log)
    player.skip()
    assert (player.state, player.version) == (Count(total=7), 2)
