"""The files that ship with the app, wherever it is installed."""

from __future__ import annotations

from typing import TYPE_CHECKING

import hanoi_resources

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable


def _root() -> Traversable:
    from importlib.resources import files  # Slow to load, and the first picture needs no asset.

    return files(hanoi_resources)


def read_asset(name: str) -> bytes:
    return _root().joinpath(name).read_bytes()


def list_assets(folder: str) -> list[str]:
    return sorted(entry.name for entry in _root().joinpath(folder).iterdir())
