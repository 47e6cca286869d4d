"""Telling PyInstaller what to make. ortus.spec calls `freeze`."""

import subprocess
import sys
from importlib import metadata
from pathlib import Path
from typing import Any

from environment import ROOT
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_submodules

import game
from bundling import contents
from bundling.icon import write_icons
from bundling.notices import distributions_of, write_licences
from bundling.programs import CONSOLE_ON_WINDOWS

Entry = tuple[str, str, str]
"""PyInstaller's: the name in the build, the file that it comes from, and its kind."""

_MAC_SETTINGS = {
    "LSApplicationCategoryType": "public.app-category.strategy-games",
    "NSBonjourServices": ["_ortus._tcp"],
    "NSHighResolutionCapable": True,
    "NSLocalNetworkUsageDescription": "Ortus finds, hosts and joins battles on your network.",
}


def _analysis() -> Any:  # noqa: ANN401
    imported_by_compiled_modules = [*collect_submodules("zeroconf"), "_cffi_backend"]
    found = Analysis(
        [str(Path(__file__).with_name("start.py"))],
        pathex=[str(ROOT)],
        datas=contents.data_files(),
        hiddenimports=[*contents.game_modules(), *contents.FOR_BOTS, *imported_by_compiled_modules],
        excludes=contents.UNUSED_MODULES,
        module_collection_mode=dict.fromkeys(contents.REPLACEABLE, "py"),
    )
    found.pure[:] = [entry for entry in found.pure if not contents.is_unused_lexer(entry[0])]
    found.binaries = [entry for entry in found.binaries if not contents.is_the_systems(entry[0])]
    found.datas = [entry for entry in found.datas if ".dist-info" not in entry[0]]
    as_source = contents.modules_read_as_source()
    found.datas += [
        (str(Path(source).relative_to(ROOT)), source, "DATA")
        for name, source, _ in found.pure
        if name in as_source
    ]
    return found


def _versions(distributions: list[metadata.Distribution], work: Path) -> list[Entry]:
    """For `--version` and the error log. The rest of a .dist-info can name the builder's own folders."""
    entries = []
    for each in distributions:
        path = work / "versions" / f"{each.name.replace('-', '_')}-{each.version}.dist-info" / "METADATA"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"Metadata-Version: 2.1\nName: {each.name}\nVersion: {each.version}\n", "utf-8")
        entries.append((str(path.relative_to(work / "versions")), str(path), "DATA"))
    return entries


def _without_debugging_symbols(entry: Entry, work: Path) -> Entry:
    """Not a wheel's own libraries or what links to them: `strip` can break a file that patchelf changed."""
    name, source, kind = entry
    if kind == "SYMLINK" or not name.startswith(("libpython", "python3", "pymunk", "zeroconf", "_cffi")):
        return entry
    stripped = work / "stripped" / name
    stripped.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-unneeded", "-o", stripped, source], check=True)
    return name, str(stripped), kind


def freeze(work: Path) -> None:
    """Leaves the licences and the icons in `work`."""
    write_icons(work)
    found = _analysis()
    distributions = distributions_of(entry[0] for entry in [*found.pure, *found.binaries, *found.datas])
    libraries = [name for name, _, kind in found.binaries if kind == "BINARY"]
    write_licences(work / "licences", distributions, libraries)
    found.datas += _versions([*distributions, metadata.distribution("ortus-wargame")], work)
    if sys.platform == "linux":
        found.binaries = [_without_debugging_symbols(entry, work) for entry in found.binaries]
    modules = PYZ(found.pure)
    icon = {"win32": str(work / "Ortus.ico"), "darwin": str(work / "Ortus.icns")}.get(sys.platform)
    has_console = {"Ortus": False} | ({CONSOLE_ON_WINDOWS: True} if sys.platform == "win32" else {})
    programs = [
        EXE(modules, found.scripts, name=name, console=console, icon=icon, exclude_binaries=True, upx=False)
        for name, console in has_console.items()
    ]
    folder = COLLECT(*programs, found.binaries, found.datas, name="Ortus", upx=False)
    if sys.platform == "darwin":
        licences = [path for path in (work / "licences").rglob("*") if path.is_file()]
        BUNDLE(
            folder,
            [(str(path.relative_to(work)), str(path), "DATA") for path in licences],  # an app travels alone
            name="Ortus.app",
            icon=icon,
            version=game.__version__,
            bundle_identifier="ortus-wargame.Ortus",
            info_plist=_MAC_SETTINGS,
        )
