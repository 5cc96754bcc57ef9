"""What the app remembers about its user. A value that can't be read or written just leaves the default."""

from collections.abc import Collection

from PySide6.QtCore import QObject, QSettings, Signal

from hanoi.assets import languages
from hanoi.core.teach.panels import CODE_LANGUAGES
from hanoi.scene import THEME_NAMES
from hanoi.state.storage.paths import settings_folder

TEXT_SCALES = {"normal": 1.0, "large": 1.2, "largest": 1.4}
CLICKER_BUTTONS = ("clicker_forward", "clicker_back", "clicker_blank")
_SWITCH = ("off", "on")
# The first value is the default. An empty language follows the system; a display or a key may have any name.
_VALUES: dict[str, Collection[str]] = {
    "theme": THEME_NAMES,
    "code": CODE_LANGUAGES,
    "reduced_motion": _SWITCH,
    "sound": _SWITCH,
    "b_blanks": _SWITCH,
    "number_pad": _SWITCH,
    "text_size": TEXT_SCALES,
    "display": (),
    **dict.fromkeys(CLICKER_BUTTONS, ()),
}


class Preferences(QObject):
    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._store = QSettings(str(settings_folder() / "preferences.ini"), QSettings.Format.IniFormat, self)
        self._values = {}
        for name, allowed in {"language": ("", *languages()), **_VALUES}.items():
            stored = self._store.value(name)
            usable = isinstance(stored, str) and (stored in allowed or not allowed)
            self._values[name] = str(stored) if usable else next(iter(allowed), "")

    def __getitem__(self, name: str) -> str:
        return self._values[name]

    def is_on(self, name: str) -> bool:
        return self[name] == "on"

    def choose(self, name: str, value: str) -> None:
        self._values[name] = value
        self._store.setValue(name, value)
        self._store.sync()
        self.changed.emit()

    def toggle(self, name: str) -> None:
        self.choose(name, _SWITCH[not self.is_on(name)])
