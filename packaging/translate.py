"""Collect the app's texts into each Linguist file, and compile them. Run after changing any text or translation."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TRANSLATIONS = ROOT / "resources" / "hanoi_resources" / "translations"


def update(folder: Path) -> None:
    tools, catalogues = Path(sys.executable).parent, sorted(folder.glob("*.ts"))
    # Only English comes from the command line, so its folder is left out.
    sources = sorted(path for path in (ROOT / "app" / "hanoi").rglob("*.py") if path.parent.name != "cli")
    aliases = "tr+=Phrase,tr+=Plural,tr+=Problem"
    options = ["-silent", "-no-obsolete", "-locations", "none", "-tr-function-alias", aliases]
    subprocess.run([tools / "pyside6-lupdate", *options, *sources, "-ts", *catalogues], check=True)
    subprocess.run([tools / "pyside6-lrelease", "-silent", *catalogues], check=True)


if __name__ == "__main__":
    update(Path(sys.argv[1]) if len(sys.argv) > 1 else TRANSLATIONS)
