"""Where the app keeps preferences, unsaved work and its log."""

import os
from pathlib import Path

from PySide6.QtCore import QStandardPaths


def settings_folder() -> Path:
    usual = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericConfigLocation)
    return Path(os.environ.get("HANOI_HOME") or Path(usual) / "hanoi-classroom")


def decisions_folder() -> Path:
    return settings_folder() / "marking"


def findings_folder() -> Path:
    """It holds only what can be worked out again."""
    return settings_folder() / "verdicts"
