"""What was dropped or pasted."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QMimeData


def local_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def has_text_or_files(data: QMimeData) -> bool:
    return data.hasText() or bool(local_files(data))


class Received(NamedTuple):
    """Files, or else a text. It is read once, since each reading fetches all of it from the system again."""

    paths: Sequence[Path] = ()
    text: str = ""

    @classmethod
    def of(cls, data: QMimeData) -> "Received":
        return cls(paths) if (paths := local_files(data)) else cls(text=data.text())

    @property
    def code(self) -> str:
        """Code copied from a web page is indented with no-break spaces."""
        return self.text.replace("\xa0", " ").replace("\r\n", "\n")
