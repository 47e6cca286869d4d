"""The users' folders that each release wrote. A large save is kept compressed, as NAME.json.xz."""

import lzma
import shutil
from pathlib import Path

RELEASES = sorted(Path(__file__).parent.glob("release-*"))


def save_names(release):
    return sorted(path.name.removesuffix(".xz") for path in (release / "home" / "saves").iterdir())


def save_of(release, name):
    path = release / "home" / "saves" / name
    return path.read_bytes() if path.exists() else lzma.decompress(path.with_name(f"{name}.xz").read_bytes())


def copy_home(release, home):
    """With only the small saves."""
    return shutil.copytree(release / "home", home, ignore=shutil.ignore_patterns("*.xz"))
