"""Making a virtual environment on first use, and running a script in it."""

import hashlib
import importlib.util
import os
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

_INTERRUPTED = 130
_NO_VENV = (
    "This Python cannot make virtual environments: its `venv` or `ensurepip` module is missing.\n"
    "On Debian or Ubuntu, run: sudo apt install python{}.{}-venv".format(*sys.version_info)
)


@dataclass(frozen=True)
class Environment:
    project: Path
    name: str
    requirement: str
    pip_options: tuple[str, ...] = ()

    @property
    def folder(self) -> Path:
        return self.project / self.name

    @property
    def python(self) -> Path:
        return self.folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

    @property
    def is_running(self) -> bool:
        return Path(sys.prefix).resolve() == self.folder.resolve()

    def prepare(self) -> None:
        """The stamp is written last, so an install that was cut short is made again."""
        stamp, wanted = self.folder / "installed.sha256", self._fingerprint()
        if self.python.exists() and stamp.exists() and stamp.read_bytes() == wanted:
            return
        print(f"Setting up {self.folder}. This takes a minute, once.", file=sys.stderr, flush=True)
        stamp.unlink(missing_ok=True)
        if not self.is_running:
            self._create()
        self._install()
        stamp.write_bytes(wanted)

    def _fingerprint(self) -> bytes:
        """An editable install holds the project's path, and compiled packages suit one Python."""
        built_for = ascii((str(self.project), sys.platform, sys.version_info[:2])).encode()
        return hashlib.sha256(built_for + (self.project / "pyproject.toml").read_bytes()).hexdigest().encode()

    def _create(self) -> None:
        if not all(map(importlib.util.find_spec, ("venv", "ensurepip"))):
            sys.exit(_NO_VENV)
        self._run(
            [sys.executable, "-m", "venv", "--clear", str(self.folder)],
            f"{self.folder} could not be made; the reason is above.",
        )

    def _install(self) -> None:
        pip = [str(self.python), "-m", "pip", "--disable-pip-version-check", "--quiet"]
        self._run(
            [*pip, "install", "--prefer-binary", *self.pip_options, "--editable", self.requirement],
            "The libraries could not be installed; the reason is above. Setting up needs the internet.\n"
            "Run the same command to try again.",
        )

    def _run(self, command: list[str], failure: str) -> None:
        # Standard output is kept for the script, whose JSON another program may be reading.
        if subprocess.call(command, cwd=self.project, stdout=sys.stderr):
            sys.exit(failure)


PLAY = Environment(ROOT, ".venv-play", ".")
# Compiling every module of every library is slow, and few are ever imported.
CHECK = Environment(ROOT, ".venv-check", ".[dev]", ("--no-compile",))


def enter(environment: Environment = PLAY) -> None:
    """Run this script again inside the environment, or return if it is there. Call before importing game."""
    try:
        environment.prepare()
        if environment.is_running:
            return
        command = [str(environment.python), *sys.argv]
        if os.name == "nt":  # where exec neither waits nor quotes its arguments
            # The script gets Ctrl-C too, and `call` would kill it before it had saved.
            signal.signal(signal.SIGINT, lambda *_: None)
            sys.exit(subprocess.call(command))
        os.execv(command[0], command)
    except OSError as error:
        sys.exit(f"{environment.folder} cannot be used: {error}")
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
