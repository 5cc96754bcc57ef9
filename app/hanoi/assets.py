"""The files that ship with the app, wherever it is installed."""

from pathlib import Path

import hanoi_resources

# Not importlib.resources, which is slow to load. A wheel, an editable install and a bundle all hold real files.
ROOT = Path(hanoi_resources.__file__).parent
SOURCE_LANGUAGE = "en"


def read_asset(name: str) -> bytes:
    return (ROOT / name).read_bytes()


def list_assets(folder: str) -> list[str]:
    return sorted(entry.name for entry in (ROOT / folder).iterdir())


def languages() -> list[str]:
    """The language of the code's own texts, then that of each compiled catalogue."""
    return [SOURCE_LANGUAGE, *(Path(name).stem for name in list_assets("translations") if name.endswith(".qm"))]
