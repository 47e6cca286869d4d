"""Zipping a folder so that it still runs when it is unpacked."""

import stat
import zipfile
from pathlib import Path

_UNIX = 3


def zip_folder(folder: Path, target: Path) -> None:
    """Keeps modes and symbolic links. `shutil.make_archive` follows links, which breaks a macOS app."""
    unfinished = target.with_name(target.name + ".part")
    with zipfile.ZipFile(unfinished, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder.parent).as_posix()
            if path.is_symlink():
                link = zipfile.ZipInfo(name)
                link.create_system, link.external_attr = _UNIX, (stat.S_IFLNK | 0o755) << 16
                archive.writestr(link, str(path.readlink()))
            else:
                archive.write(path, name)
    unfinished.replace(target)


def size_of(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir())
