"""Making a virtual environment on first use, and running a script in it."""

import hashlib
import importlib.util
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

_INTERRUPTED = 130
_NO_VENV = (
    "This Python cannot make virtual environments: its `venv` or `ensurepip` module is missing.\n"
    "On Debian or Ubuntu, run: sudo apt install python{}.{}-venv".format(*sys.version_info)
)
_NOT_INSTALLED = (
    "The libraries could not be installed; the reason is above.\n"
    "If the internet could not be reached, run the same command to try again.\n"
    'If there is "no matching distribution", a library has not been built for this Python ({}.{} on {}).\n'
)
_TRY_ANOTHER = "Try the release of Python before this one, for a 64-bit processor."
_TRY_X64 = (
    "pymunk has not, for Windows on ARM. From https://www.python.org/downloads/windows/ install the\n"
    '"Windows installer (64-bit)", not the ARM64 one, and run the command with that. Windows 11 can run it.'
)
_LINK = """\
# Stands in for the checkout's `game`. Written by tools/environment.
import importlib.util
import sys

spec = importlib.util.spec_from_file_location("game", {source!a})
sys.modules["game"] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(sys.modules["game"])
"""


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
    def libraries(self) -> Path:
        return Path(sysconfig.get_path("purelib", "venv", {"base": str(self.folder)}))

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
        self._link_the_checkout()
        stamp.write_bytes(wanted)

    def _fingerprint(self) -> bytes:
        """An editable install holds the project's path, and compiled packages suit one Python."""
        built_for = ascii((str(self.project), sysconfig.get_platform(), sys.version_info[:2], _LINK)).encode()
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
        system = sysconfig.get_platform()
        advice = _TRY_X64 if system == "win-arm64" else _TRY_ANOTHER
        self._run(
            # With no wheel, pip would start a compiler, which few players have.
            [*pip, "install", "--only-binary=:all:", *self.pip_options, "--editable", self.requirement],
            _NOT_INSTALLED.format(*sys.version_info[:2], system) + advice,
        )

    def _link_the_checkout(self) -> None:
        """With a module, in place of the .pth file that pip wrote.

        Python skips a .pth file that is marked hidden, as macOS may mark all that is in a dot-folder. And
        3.11 reads it in Windows' code page, so an accent in the path loses the game or stops Python starting.
        """
        for path in self.libraries.glob("*ortus*.pth"):
            path.unlink()
        package = self.libraries / "game"
        shutil.rmtree(package, ignore_errors=True)  # a copy of the assets, which only a wheel needs
        package.mkdir(parents=True, exist_ok=True)
        source = str(self.project / "game" / "__init__.py")
        (package / "__init__.py").write_text(_LINK.format(source=source), encoding="ascii")

    def _run(self, command: list[str], failure: str) -> None:
        # Standard output is kept for the script, whose JSON another program may be reading.
        if subprocess.call(command, cwd=self.project, stdout=sys.stderr):
            sys.exit(failure)


PLAY = Environment(ROOT, ".venv-play", ".")
# Compiling every module of every library is slow, and few are ever imported.
CHECK = Environment(ROOT, ".venv-check", ".[dev]", ("--no-compile",))
BUILD = Environment(ROOT, ".venv-build", ".[build]", ("--no-compile",))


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
