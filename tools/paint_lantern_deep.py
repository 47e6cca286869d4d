"""Paint the miniatures and the map of the example pack docs/lantern-deep.

python tools/paint_lantern_deep.py
"""

from pathlib import Path

from lantern_deep import company, kin, seabed

_PACK = Path(__file__).resolve().parent.parent / "docs" / "lantern-deep"


def main() -> None:
    for name, sculpt in (company.MODELS | kin.MODELS).items():
        sculpt().picture(448).save(_PACK / "designs" / f"{name}.webp", quality=90)
    seabed.write(_PACK / "maps")


if __name__ == "__main__":
    main()
