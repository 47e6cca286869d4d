"""Make a folder and a zip in dist/ that run on this kind of system with nothing installed."""

import argparse
import platform
import shutil
import sys
import sysconfig
import tempfile
from pathlib import Path

import PyInstaller.__main__
from environment import ROOT

import game
from bundling.archive import size_of, zip_folder
from bundling.smoke_test import smoke_test

_HERE = Path(__file__).parent


def _name() -> str:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    # On Windows for ARM, `machine` names the processor, and not the x64 Python that is running.
    processor = sysconfig.get_platform().split("-")[-1] if system == "windows" else platform.machine()
    return f"Ortus-{game.__version__}-{system}-{processor}"


def _build(folder: Path, scratch: Path) -> None:
    made, work = scratch / "made", scratch / "ortus"  # PyInstaller names `work` after the spec
    options = ["--log-level=ERROR", f"--distpath={made}", f"--workpath={scratch}"]
    PyInstaller.__main__.run([*options, str(_HERE / "ortus.spec")])
    if folder.exists():
        shutil.rmtree(folder)
    if sys.platform == "darwin":
        folder.mkdir()
        (made / "Ortus.app").rename(folder / "Ortus.app")
    else:
        (made / "Ortus").rename(folder)
    if sys.platform == "linux":  # where a program holds no icon
        shutil.copy(work / "Ortus.png", folder)
    shutil.copytree(work / "licences", folder / "licences")
    shutil.copy(_HERE / "README.txt", folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--smoke-test", action="store_true", help="then run what was built, with no window")
    arguments = parser.parse_args()
    folder = ROOT / "dist" / _name()
    archive = folder.with_name(folder.name + ".zip")
    print(f"Building {folder}. This takes a few minutes.", flush=True)
    try:
        folder.parent.mkdir(exist_ok=True)
        archive.unlink(missing_ok=True)  # or a failed build would leave the last one's
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            _build(folder, Path(scratch))
        zip_folder(folder, archive)
    except OSError as error:
        sys.exit(f"{folder} could not be built: {error}")
    print(f"{folder}: {size_of(folder) / 1e6:.0f} MB\n{archive}: {archive.stat().st_size / 1e6:.0f} MB")
    if arguments.smoke_test:
        smoke_test(folder)
