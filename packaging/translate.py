"""Collect the app's texts into the Linguist file, and compile it. Run after changing any text or translation."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TRANSLATIONS = ROOT / "resources" / "hanoi_resources" / "translations"


def update(folder: Path) -> None:
    tools, catalogue = Path(sys.executable).parent, folder / "zh_CN.ts"
    # Only English comes from the command line, so its folder is left out.
    sources = sorted(path for path in (ROOT / "app" / "hanoi").rglob("*.py") if path.parent.name != "cli")
    options = ["-silent", "-no-obsolete", "-locations", "none", "-tr-function-alias", "tr+=Phrase,tr+=Problem"]
    subprocess.run([tools / "pyside6-lupdate", *options, *sources, "-ts", catalogue], check=True)
    subprocess.run([tools / "pyside6-lrelease", "-silent", catalogue], check=True)


if __name__ == "__main__":
    update(Path(sys.argv[1]) if len(sys.argv) > 1 else TRANSLATIONS)
