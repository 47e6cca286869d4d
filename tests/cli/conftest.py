import sys
from types import SimpleNamespace

import pytest

from game.cli.main import main


@pytest.fixture
def ortus(capsys, monkeypatch, tmp_path):
    """Runs the command in an empty folder, and notes the windows that it would have opened."""

    def run(*arguments):
        windows = []

        def launch(library, first=None):
            windows.append(SimpleNamespace(library=library, session=None, as_replay=False))
            if first:
                first(SimpleNamespace(push=lambda scene: None, toast=lambda text: None))

        def note(**facts):
            vars(windows[-1]).update(facts)

        def navigation(app):
            return SimpleNamespace(adventures=lambda key, seed: note(adventure_id=key, seed=seed))

        def replay(app, battle):
            note(session=SimpleNamespace(battle=battle), as_replay=True)

        for module, names in {
            "launch": {"launch": launch},
            "adventure.overlay.launch": {"show": lambda app, session: note(session=session)},
            "shell.navigation": {"Navigation": navigation},
            "battle.replay": {"ReplayScreen": replay},
        }.items():
            monkeypatch.setitem(sys.modules, f"game.ui.{module}", SimpleNamespace(**names))
        with pytest.raises(SystemExit) as ended:
            main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(code=ended.value.code, out=out, err=err, windows=windows)

    monkeypatch.chdir(tmp_path)
    return run
