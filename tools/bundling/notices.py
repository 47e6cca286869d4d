"""The licences of all that the build carries. A library with none stops the build."""

import platform
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path, PurePath

from environment import ROOT

_TEXTS = Path(__file__).with_name("licences")
"""Those that no wheel brings, word for word from each library's source or Debian's package of it."""

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|authors|^lgpl\.txt$|cyclonedx", re.IGNORECASE)
_LGPL = "LGPL 2.1 or later, in pygame-ce/"
_NATIVE = {
    # How a file's name starts, after any "lib", and where its licence is. The first match counts.
    "ssl|crypto": "OpenSSL: native/apache-2.0.txt, or before version 3 native/python-parts.txt",
    "python|ffi|expat|mpdec": "Python/ and native/python-parts.txt",
    "vcruntime|msvcp": "Microsoft's redistributable runtime, in Python/",
    "sdl2_image": "native/sdl2_image.txt",
    "sdl2_mixer": "native/sdl2_mixer.txt",
    "sdl2_ttf": "native/sdl2_ttf.txt, and FreeType and HarfBuzz in pillow/",
    "sdl2": "native/sdl2.txt",
    "flac": "native/flac.txt",
    "ogg|vorbis": "native/ogg-vorbis.txt",
    "opusfile": "native/opusfile.txt",
    "opus": "native/opus.txt",
    "wavpack": "native/wavpack.txt",
    "xmp": "native/xmp.txt",
    "portmidi": "native/apache-2.0.txt",
    "jpeg": "native/jpeg.txt and pillow/",
    "asound": f"{_LGPL}; source at https://www.alsa-project.org",
    "intl": f"{_LGPL}; source at https://www.gnu.org/software/gettext",
    "fluidsynth": f"{_LGPL}; source at https://www.fluidsynth.org",
    "mpg123": "LGPL 2.1, in pygame-ce/; source at https://www.mpg123.de",
    "sndfile": f"{_LGPL}; source at https://github.com/libsndfile/libsndfile",
    "scipy_openblas|openblas|gfortran|quadmath|gcc_s": "numpy/",
    "freetype|harfbuzz|lcms2|openjp2|png|sharpyuv|tiff|webp|xau|xcb": "pillow/",
    r"brotli|bz2|bzip2|lzma|z\.|zlib|zstd": "pillow/",
}
_PREFACE = """\
Ortus is built from the parts below. Their licences are in this folder.

pygame-ce, PyTMX and zeroconf are under the GNU LGPL, as are some of the sound libraries that pygame-ce
brings. You may replace them with your own versions, and reverse-engineer the program to debug those.
None is packed into the program. They are the folders pygame, pytmx and zeroconf, and the library files
named below, in _internal (on macOS, in Ortus.app/Contents/Frameworks). To replace one, unpack its wheel
for Python {python} over it. On macOS, then run: codesign --force --deep --sign - Ortus.app
Each package's source is at https://pypi.org/project/NAME/VERSION/#files

Portions of this software are copyright The FreeType Project (www.freetype.org). All rights reserved.
This software is based in part on the work of the Independent JPEG Group.

Python {python}: Python/ and native/python-parts.txt
The fonts: fonts/
Munk2D, inside pymunk: native/munk2d.txt
SDL_gfx and sse2neon, inside pygame-ce: native/sdl_gfx.txt and native/sse2neon.txt
The Rust crates inside pydantic_core: listed with their licences in pydantic_core/
"""


def distributions_of(names: Iterable[str]) -> list[metadata.Distribution]:
    """`names` are modules, or paths in the build. PyInstaller gives the program that starts Python."""
    providers = metadata.packages_distributions()
    tops = {re.split(r"[./\\]", name)[0] for name in names} - {"game"}
    found = {"pyinstaller", *(provider for top in tops for provider in providers.get(top, ()))}
    return [metadata.distribution(name) for name in sorted(found, key=str.lower)]


def licence_of(library: str) -> str:
    name = PurePath(library).name.lower().removeprefix("lib")
    for start, place in _NATIVE.items():
        if re.match(start, name):
            return place
    sys.exit(
        f"The build would carry {library}, whose licence is not known.\n"
        f"Add it to {Path(__file__)}, or leave out the module that needs it in contents.py."
    )


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def _copy_licences(distribution: metadata.Distribution, folder: Path) -> None:
    files = [
        file
        for file in distribution.files or ()
        if _LICENCE_FILE.search(file.name) and file.suffix not in (".py", ".pyc")
    ]
    if not files:
        sys.exit(f"The build would carry {distribution.name}, which has no licence file.")
    for file in files:
        # Flat, since Windows limits the length of a path.
        name = "-".join(part for part in file.parts[1:] if part != "licenses")
        _copy(Path(file.locate()), folder / name)


def _pythons_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in sorted(Path(folder).glob("LICENSE*.txt")):
            return path
    sys.exit(f"This Python has no LICENSE.txt in {sys.base_prefix}. Build with one from python.org.")


def write_licences(folder: Path, distributions: list[metadata.Distribution], libraries: list[str]) -> None:
    lines = [
        _PREFACE.format(python=platform.python_version()),
        *(f"{each.name} {each.version}: {each.name}/" for each in distributions),
        "",
        *sorted({f"{PurePath(library).name}: {licence_of(library)}" for library in libraries}),
    ]
    shutil.copytree(_TEXTS, folder / "native")
    _copy(_pythons_licence(), folder / "Python" / "LICENSE.txt")
    for path in (ROOT / "assets" / "fonts").glob("*LICENSE*"):
        _copy(path, folder / "fonts" / path.name)
    for each in distributions:
        _copy_licences(each, folder / each.name)
    (folder / "README.txt").write_text("\n".join([*lines, ""]), encoding="utf-8")
