import pytest

from game.core.errors import ContentError
from game.storage.settings import Settings, load_settings, settings_path, update_settings
from tests.packs.packs import write_pack


def test_with_no_file_the_defaults_apply():
    assert load_settings() == Settings()


@pytest.mark.parametrize(
    "settings",
    [
        Settings(),
        Settings(interface_scale=150, fullscreen=True, animation="off", music_volume=0),
        Settings(keys={"end_turn": "\\", "pan left": '"', "camera.reset": "é"}),
    ],
)
def test_settings_come_back_as_they_were_saved(settings):
    update_settings(settings.model_dump())
    assert load_settings() == settings


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format = 2", "newer version"),
        ("music_volume = 101", "music_volume"),
        ("fulscreen = true", "did you mean `fullscreen`"),
        ("fullscreen = True", "line 1"),
    ],
)
def test_a_file_that_cannot_be_read_is_explained_and_never_replaced(home, text, cause):
    write_pack(home, {"settings.toml": text})
    with pytest.raises(ContentError, match=cause):
        load_settings()
    with pytest.raises(ContentError, match=cause):
        update_settings({"fullscreen": True})
    assert settings_path().read_text() == text


def test_settings_that_would_not_load_are_not_written():
    with pytest.raises(ContentError, match="interface_scale"):
        update_settings({"interface_scale": 500})
    assert load_settings() == Settings()
