"""The files that ship with the app, wherever it is installed."""

from importlib.resources import files

import hanoi_resources


def read_asset(name: str) -> bytes:
    return files(hanoi_resources).joinpath(name).read_bytes()


def list_assets(folder: str) -> list[str]:
    return sorted(entry.name for entry in files(hanoi_resources).joinpath(folder).iterdir())
