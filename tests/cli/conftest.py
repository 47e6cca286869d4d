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
                first(SimpleNamespace(open=screens))

        def note(**facts):
            vars(windows[-1]).update(facts)

        screens = SimpleNamespace(
            game=lambda session: note(session=session),
            adventures=lambda key, seed: note(adventure_id=key, seed=seed),
            replay=lambda battle: note(session=SimpleNamespace(battle=battle), as_replay=True),
            host_lobby=lambda host: None,
        )
        monkeypatch.setitem(sys.modules, "game.ui.launch", SimpleNamespace(launch=launch))
        with pytest.raises(SystemExit) as ended:
            main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(code=ended.value.code, out=out, err=err, windows=windows)

    monkeypatch.chdir(tmp_path)
    return run
