# PyInstaller's classes work only while it runs a spec.
from pathlib import Path

from bundling.freezing import freeze

freeze(Path(workpath))
