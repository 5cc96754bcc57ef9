"""The teacher's own lessons that were last opened or saved. Listing them touches none: a drive may be slow."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSettings

from hanoi.state.storage.paths import settings_folder

_MOST = 4


class RecentLesson(NamedTuple):
    path: Path
    title: str


def _store() -> QSettings:
    return QSettings(str(settings_folder() / "recent-lessons.ini"), QSettings.Format.IniFormat)


def recent_lessons() -> list[RecentLesson]:
    """The lessons that were last opened or saved, newest first."""
    store = _store()
    stored = ((store.value(f"{place}/path"), store.value(f"{place}/title")) for place in range(_MOST))
    return [RecentLesson(Path(path), str(title or "")) for path, title in stored if isinstance(path, str)]


def remember_lesson(path: Path, title: str) -> None:
    newest, store = RecentLesson(path.absolute(), title), _store()
    for place, each in enumerate([newest, *(old for old in recent_lessons() if old.path != newest.path)][:_MOST]):
        store.setValue(f"{place}/path", str(each.path))
        store.setValue(f"{place}/title", each.title)
