"""Running the built program, away from the checkout, with no window and no network."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from environment import ROOT

import game
from bundling.contents import FOR_BOTS, game_modules
from bundling.programs import console_program, window_program
from game.modding.json_schemas import json_schema

_MOST_SECONDS = 900
_SECONDS_OPEN = 10
_IMPORTED_LATE = ["zeroconf.asyncio", "rich.progress", *FOR_BOTS]
_WAITING_BOT = "open('seated', 'w').close()\ndef choose(battle): return battle.legal_commands()[-1]\n"


def _expect(holds: object, failure: str) -> None:
    if not holds:
        sys.exit(f"The smoke test failed: {failure}")


class _Trial:
    def __init__(self, build: Path, scratch: Path) -> None:
        self._build, self._scratch = build, scratch
        self._variables = {name: value for name, value in os.environ.items() if "PYTHON" not in name.upper()}
        self._variables |= {
            "ORTUS_HOME": str(scratch / "home"),
            "ORTUS_DISCOVERY": "off",
            "ORTUS_TOOLS": str(ROOT / "tools"),
            "PATH": "",
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
        }

    def _run(self, line: str, code: int = 0) -> str:
        print(f"  ortus {line}", flush=True)
        ran = subprocess.run(
            [console_program(self._build), *line.split()],
            cwd=self._scratch,
            env=self._variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_MOST_SECONDS,
        )
        said = ran.stdout + ran.stderr
        _expect(ran.returncode == code and "Traceback" not in said, f"exit code {ran.returncode}\n{said}")
        return ran.stdout

    def commands(self) -> None:
        _expect(self._run("--version").split() == ["ortus", game.__version__], "the version is wrong")
        _expect("simulate" in self._run("--help"), "the help lacks a command")
        _expect("%" in self._run("odds fire d6 d8"), "no odds were given")
        self._run("load no-such-save", code=1)

    def workers(self) -> None:
        alone, shared = (self._run(f"simulate clash --games 4 --jobs {jobs} --json") for jobs in (1, 2))
        _expect(json.loads(alone)["games"] == 4 and alone == shared, f"workers differ:\n{alone}\n{shared}")
        adventure = json.loads(self._run("simulate initiation --games 1 --jobs 1 --json"))
        _expect(adventure["stuck"] == 0, "the adventure did not end")

    def mods(self) -> None:
        for line in ("new smoke", "check smoke --games 1", "pack smoke", "install smoke.zip", "schemas out"):
            self._run(f"mod {line}")
        _expect("smoke" in self._run("mod list"), "the mod is not installed")
        schema = json.loads((self._scratch / "out" / "faction.schema.json").read_bytes())
        _expect(schema == json_schema("faction"), "the schemas differ from the checkout's")

    def from_inside(self) -> None:
        shutil.copy(Path(__file__).with_name("smoke_bot.py"), self._scratch)
        (self._scratch / "modules.txt").write_text("\n".join(game_modules() + _IMPORTED_LATE), "utf-8")
        # A bot's own file is run anew for each game, but what it imports is kept.
        (self._scratch / "inside.py").write_text("from smoke_bot import choose", "utf-8")
        self._run("simulate clash --ai inside.py,random --games 14 --jobs 1")
        _expect((self._scratch / "finished").exists(), "the games ended before the bot had tried everything")

    def window(self) -> None:
        """The program that players start must start a process of its own, and then stay open."""
        print("  Ortus play clash --bot waiting.py", flush=True)
        (self._scratch / "waiting.py").write_text(_WAITING_BOT, "utf-8")
        command = [str(window_program(self._build)), "play", "clash", "--bot", "waiting.py"]
        with subprocess.Popen(command, cwd=self._scratch, env=self._variables) as process:
            try:
                deadline, seated = time.monotonic() + _MOST_SECONDS, self._scratch / "seated"
                while not seated.exists() and process.poll() is None and time.monotonic() < deadline:
                    time.sleep(0.2)
                time.sleep(_SECONDS_OPEN)
                _expect(process.poll() is None, f"the window closed, with code {process.returncode}")
                _expect(seated.exists(), "the bot was never seated")
            finally:
                process.kill()
        logs = [path.read_text("utf-8") for path in self._scratch.glob("home/logs/*.log")]
        _expect(not logs, "\n".join(logs))


def smoke_test(build: Path) -> None:
    with tempfile.TemporaryDirectory(prefix="Ortus é ", ignore_cleanup_errors=True) as scratch:
        trial = _Trial(build, Path(scratch))
        for step in (trial.commands, trial.workers, trial.mods, trial.from_inside, trial.window):
            try:
                step()
            except subprocess.TimeoutExpired as error:
                _expect(False, str(error))
    print("The smoke test passed.")
