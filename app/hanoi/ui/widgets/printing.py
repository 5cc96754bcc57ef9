"""Printing through the system's dialog."""

from collections.abc import Callable

from PySide6.QtCore import QMarginsF, Qt, QTimer
from PySide6.QtGui import QPageLayout
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget


def ask_to_print(parent: QWidget, draw: Callable[[QPrinter], object], is_upright: bool = False) -> None:
    printer, ways = QPrinter(), QPageLayout.Orientation
    printer.setPageOrientation(ways.Portrait if is_upright else ways.Landscape)
    printer.setPageMargins(QMarginsF(14, 12, 14, 12), QPageLayout.Unit.Millimeter)
    # Handouts and feedback are given out a sheet at a time.
    printer.setDuplex(QPrinter.DuplexMode.DuplexNone)
    dialog = QPrintDialog(printer, parent.window())
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
    dialog.finished.connect(lambda accepted: draw(printer) if accepted else None)
    # Windows' dialog can't be opened without waiting for it.
    QTimer.singleShot(0, dialog, dialog.exec)
