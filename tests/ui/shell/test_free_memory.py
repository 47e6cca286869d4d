from game.ui.kit.passing_cache import passing_cache
from game.ui.shell.free_memory import reclaim_memory


def test_a_window_sized_picture_is_kept_until_its_game_is_closed():
    paint = passing_cache(maxsize=1)(lambda size: object())
    first = paint((1280, 720))
    assert paint((1280, 720)) is first
    reclaim_memory()
    assert paint((1280, 720)) is not first
