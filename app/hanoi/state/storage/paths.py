"""Where the app keeps preferences, unsaved work and its log."""

import os
from pathlib import Path

from PySide6.QtCore import QStandardPaths


def settings_folder() -> Path:
    usual = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericConfigLocation)
    return Path(os.environ.get("HANOI_HOME") or Path(usual) / "hanoi-classroom")
