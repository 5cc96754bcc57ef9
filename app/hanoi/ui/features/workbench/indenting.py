"""What Enter, Tab and Backspace do in Python code. Each is one step of undo."""

import re

from PySide6.QtGui import QTextCursor

WIDTH = 4
_LEAVES_THE_BLOCK = re.compile(r"\s*(return|pass|break|continue|raise)\b")


def _before(cursor: QTextCursor) -> str:
    copy = QTextCursor(cursor.document())
    copy.setPosition(cursor.selectionStart())
    copy.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
    return copy.selectedText()


def _indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


def _unit(cursor: QTextCursor) -> str:
    """Python refuses a mix of tabs and spaces, so a file with tabs keeps to them."""
    return "\t" if re.search(r"(?m)^\t", cursor.document().toPlainText()) else " " * WIDTH


def new_line(cursor: QTextCursor) -> None:
    before = _before(cursor)
    indent = _indent_of(before)
    if re.search(r":\s*(#[^'\"]*)?$", before) and not before.lstrip().startswith("#"):
        indent += _unit(cursor)
    elif _LEAVES_THE_BLOCK.match(before) and before.count("(") == before.count(")"):
        indent = indent.removesuffix(_unit(cursor))
    cursor.insertText(f"\n{indent}")


def shift(cursor: QTextCursor, inwards: bool) -> None:
    unit, document = _unit(cursor), cursor.document()
    if inwards and not cursor.hasSelection():
        cursor.insertText(unit[len(_before(cursor)) % len(unit) :])
        return
    block = document.findBlock(cursor.selectionStart())
    last = document.findBlock(max(cursor.selectionStart(), cursor.selectionEnd() - 1)).blockNumber()
    cursor.beginEditBlock()
    while block.isValid() and block.blockNumber() <= last:
        line = QTextCursor(block)
        if inwards:
            line.insertText(unit)
        else:
            count = min(len(unit), len(_indent_of(block.text())))
            line.movePosition(QTextCursor.MoveOperation.Right, QTextCursor.MoveMode.KeepAnchor, count)
            line.removeSelectedText()
        block = block.next()
    cursor.endEditBlock()


def back_a_level(cursor: QTextCursor) -> bool:
    """Whether there was only indentation to take away."""
    before = _before(cursor)
    if cursor.hasSelection() or not before or before.strip(" "):
        return False
    cursor.movePosition(QTextCursor.MoveOperation.Left, QTextCursor.MoveMode.KeepAnchor, (len(before) - 1) % WIDTH + 1)
    cursor.removeSelectedText()
    return True
