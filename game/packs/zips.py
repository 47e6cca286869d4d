"""Packs as zip files. Nothing is unpacked until every name and size has been checked."""

import contextlib
import io
import shutil
import stat
import zipfile
import zlib
from pathlib import Path, PurePosixPath, PureWindowsPath

from game.core.errors import ContentError
from game.packs.contents import MAX_BYTES, MAX_FILES, check_limits, is_litter, pack_files
from game.packs.files import read_bytes
from game.packs.pictures import PHOTO_SUFFIXES, without_location
from game.packs.problems import file_error
from game.packs.schema import excerpt
from game.packs.windows_files import IS_WINDOWS, name_objection

_MAX_INDEX_BYTES = 4_000_000
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800


class _LimitedFile(io.FileIO):
    """zipfile reads the index in one piece, and would parse millions of entries before any were counted."""

    def read(self, size: int | None = -1, /) -> bytes:
        if (size or 0) > _MAX_INDEX_BYTES:
            raise file_error(Path(str(self.name)), f"has more than the limit of {MAX_FILES} files")
        return super().read(size)


def _name_of(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAME:
        with contextlib.suppress(UnicodeError):  # macOS writes UTF-8 without saying so
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")  # as PowerShell writes them


def _objection(entry: zipfile.ZipInfo, name: str) -> str:
    if PureWindowsPath(name).anchor or ".." in name.split("/"):
        return "would be unpacked outside the pack"
    if stat.S_ISLNK(entry.external_attr >> 16):
        return "is a link, which could lead outside the pack"
    if entry.flag_bits & _ENCRYPTED:
        return "needs a password; zip the pack again without one"
    # The other methods can swell without bound within a single read.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "is not compressed with Deflate; zip the pack again with `ortus mod pack`"
    return ""


def _check_for_windows(pack: Path, name: PurePosixPath) -> None:
    if objection := name_objection(name):
        raise file_error(pack, f"{excerpt(str(name))!r} must be renamed, since {objection}")


def _members(archive: zipfile.ZipFile, source: Path) -> dict[PurePosixPath, zipfile.ZipInfo]:
    members = {}
    for entry in archive.infolist():
        name = _name_of(entry)
        if objection := _objection(entry, name):
            raise file_error(source, f"{excerpt(name)!r} {objection}")
        path = PurePosixPath(name)
        if name.endswith("/") or not path.parts or any(map(is_litter, path.parts)):
            continue
        if IS_WINDOWS:  # elsewhere such a pack has always opened
            _check_for_windows(source, path)
        if path in members:
            raise file_error(source, f"holds {excerpt(name)!r} twice")
        members[path] = entry
    check_limits(source, {path: entry.file_size for path, entry in members.items()})
    return members


def unzip(source: Path, folder: Path) -> None:
    """zipfile never yields more than an entry's stated size, so the limits hold even if a zip lies."""
    try:
        if source.stat().st_size > MAX_BYTES:
            raise file_error(source, f"is larger than the limit of {MAX_BYTES // 1_000_000} MB")
        with _LimitedFile(source) as file, zipfile.ZipFile(file) as archive:
            members = _members(archive, source)
            folder.mkdir(parents=True)
            for name, entry in members.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                with archive.open(entry) as packed, (folder / name).open("xb") as unpacked:
                    shutil.copyfileobj(packed, unpacked)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as error:
        raise file_error(
            source, f"is not a zip file, or is damaged or cut short ({excerpt(str(error))})"
        ) from error
    except OSError as error:
        raise file_error(source, f"cannot be read or unpacked: {error.strerror}") from error


def _to_share(path: Path) -> bytes:
    data = read_bytes(path, MAX_BYTES)
    if path.suffix.lower() in PHOTO_SUFFIXES:
        with contextlib.suppress(ContentError):  # the pack has been read, so this is no picture that it uses
            return without_location(data)
    return data


def zipped(root: Path, folder: str) -> bytes:
    """The pack inside one folder. It holds no dates, so that the same files make the same zip."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in pack_files(root):
            _check_for_windows(root, PurePosixPath(*path.relative_to(root).parts))
            entry = zipfile.ZipInfo(f"{folder}/{path.relative_to(root).as_posix()}")
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, _to_share(path), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
