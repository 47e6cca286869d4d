import sys
from types import SimpleNamespace

import pytest

from game.cli.main import main


@pytest.fixture
def ortus(capsys, monkeypatch, tmp_path):
    """Runs the command in an empty folder, and notes the windows that it would have opened."""

    def run(*arguments):
        windows = []

        def launch(library, session, *, as_replay):
            windows.append(SimpleNamespace(library=library, session=session, as_replay=as_replay))

        def launch_adventures(library, adventure_id, seed):
            windows.append(SimpleNamespace(library=library, adventure_id=adventure_id, seed=seed))

        stand_in = SimpleNamespace(launch=launch, launch_adventures=launch_adventures)
        monkeypatch.setitem(sys.modules, "game.ui.launch", stand_in)
        with pytest.raises(SystemExit) as ended:
            main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(code=ended.value.code, out=out, err=err, windows=windows)

    monkeypatch.chdir(tmp_path)
    return run
