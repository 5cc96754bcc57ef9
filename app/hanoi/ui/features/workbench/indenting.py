"""What Enter, Tab, Backspace, a closing brace and the comment key do in code. Each is one step of undo."""

import re

from PySide6.QtGui import QTextBlock, QTextCursor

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


def new_line(cursor: QTextCursor, is_python: bool) -> None:
    before = _before(cursor)
    indent = _indent_of(before)
    opens = r":\s*(#[^'\"]*)?$" if is_python else r"\{\s*(//.*)?$"
    if re.search(opens, before) and not before.lstrip().startswith(("#", "//")):
        indent += _unit(cursor)
    elif is_python and _LEAVES_THE_BLOCK.match(before) and before.count("(") == before.count(")"):
        indent = indent.removesuffix(_unit(cursor))
    cursor.insertText(f"\n{indent}")


def _selected_lines(cursor: QTextCursor) -> list[QTextBlock]:
    document = cursor.document()
    ends = cursor.selectionStart(), max(cursor.selectionStart(), cursor.selectionEnd() - 1)
    first, last = (document.findBlock(end).blockNumber() for end in ends)
    return list(map(document.findBlockByNumber, range(first, last + 1)))


def _change(block: QTextBlock, column: int, removed: int, text: str) -> None:
    line = QTextCursor(block)
    line.setPosition(block.position() + column)
    line.setPosition(line.position() + removed, QTextCursor.MoveMode.KeepAnchor)
    line.insertText(text)


def toggle_comment(cursor: QTextCursor, mark: str) -> None:
    blocks = [block for block in _selected_lines(cursor) if block.text().strip()]
    column = min((len(_indent_of(block.text())) for block in blocks), default=0)
    comments = [re.match(rf"([ \t]*)({mark} ?)", block.text()) for block in blocks]
    cursor.beginEditBlock()
    for block, comment in zip(blocks, comments, strict=True):
        if comment and all(comments):
            _change(block, len(comment[1]), len(comment[2]), "")
        else:
            _change(block, column, 0, f"{mark} ")
    cursor.endEditBlock()


def shift(cursor: QTextCursor, inwards: bool) -> None:
    unit = _unit(cursor)
    if inwards and not cursor.hasSelection():
        cursor.insertText(unit[len(_before(cursor)) % len(unit) :])
        return
    cursor.beginEditBlock()
    for block in _selected_lines(cursor):
        if inwards:
            _change(block, 0, 0, unit)
        else:
            _change(block, 0, min(len(unit), len(_indent_of(block.text()))), "")
    cursor.endEditBlock()


def back_a_level(cursor: QTextCursor) -> bool:
    """Whether there was only indentation to take away."""
    before = _before(cursor)
    if cursor.hasSelection() or not before or before.strip(" "):
        return False
    cursor.movePosition(QTextCursor.MoveOperation.Left, QTextCursor.MoveMode.KeepAnchor, (len(before) - 1) % WIDTH + 1)
    cursor.removeSelectedText()
    return True
