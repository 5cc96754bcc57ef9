"""The dialogs."""

from pkgutil import resolve_name


def open_dialog(source: str, *arguments: object) -> None:
    """Open `module:Class`. It is loaded only now, so that the window starts sooner."""
    resolve_name(f"hanoi.ui.{source}" if source.startswith("lesson.") else f"hanoi.ui.dialogs.{source}")(
        *arguments
    ).open()
