import pygame

from game.battle.content.table import Circle, Polygon, Table, Terrain
from game.ui.art import sprite_cache as studios
from game.ui.battle.table.minimap import table_picture


def test_a_crowded_table_shows_every_rock_at_once_and_paints_them_as_time_allows(monkeypatch):
    shapes = [Circle(centre=(2 + 3 * x, 5), radius=1) for x in range(15)]
    shapes += [Polygon(outline=((1 + 3 * x, 9), (3 + 3 * x, 9), (2 + 3 * x, 12))) for x in range(15)]
    table = Table(
        terrain=tuple(Terrain(name="Rock", effect="solid", look="rock", shape=each) for each in shapes)
    )
    sprite_cache = studios.SpriteCache()

    def frame(seconds):
        monkeypatch.setattr(studios, "_SECONDS_A_FRAME", seconds)
        sprite_cache.begin_frame()
        return table_picture(table, (192, 144), sprite_cache), sum(
            bool(sprite_cache.terrain_in_store(piece)) for piece in table.terrain
        )

    picture, painted = frame(0)
    assert (painted, sprite_cache.is_behind) == (1, True)
    space = picture.get_at((96, 100))
    assert all(picture.get_at(pygame.Vector2(each.centre) * 4) != space for each in shapes)
    assert (frame(0)[1], frame(1000)[1], sprite_cache.is_behind) == (2, 30, False)
