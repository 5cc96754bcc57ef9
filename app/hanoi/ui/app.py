"""Puts the window together from its features."""

from importlib import import_module

from hanoi.core.teach.work import OpenedFile
from hanoi.ui.features.teach.screen import TeachScreen
from hanoi.ui.frame.window import Window

FEATURES = ("workbench", "plan", "stage", "student", "race", "desk")
"""Each is a folder whose `__init__.py` has its `Feature`. A later one may cover an earlier one's screen."""


def fill_window(window: Window, opened: OpenedFile) -> None:
    features = (getattr(import_module(f"hanoi.ui.features.{name}"), f"{name.title()}Feature") for name in FEATURES)
    window.fill(opened, TeachScreen, features)
