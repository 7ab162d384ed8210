"""Compiles each `.po` file into the package. `setup.py` and `make messages` run it."""

from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

PO_FOLDER = Path(__file__).parent
COMPILED = PO_FOLDER.parent / "src" / "mineswooper" / "translations"

if __name__ == "__main__":
    COMPILED.mkdir(exist_ok=True)
    for path in PO_FOLDER.glob("*.po"):
        with path.open("rb") as source, (COMPILED / f"{path.stem}.mo").open("wb") as target:
            write_mo(target, read_po(source, abort_invalid=True))
