"""The rules and the keys."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QTextEdit, QWidget

from hanoi.core.rules.classic import CLASSIC
from hanoi.state.board.model import HanoiModel
from hanoi.text.language import tr
from hanoi.ui.widgets.dialogs import Dialog
from hanoi.ui.widgets.key_names import written_key
from hanoi.ui.widgets.look import Look


def _keys(action: QAction) -> str:
    return " / ".join(written_key(key) for key in action.shortcuts())


class HelpDialog(Dialog):
    def __init__(self, model: HanoiModel | None, look: Look, parent: QWidget) -> None:
        super().__init__(tr("Rules and keys"), "helpDialog", look, parent, 1080, 720)
        rules = model.puzzle.rules if model else CLASSIC
        steps = [
            tr("Move the whole tower to the goal peg, one disc at a time."),
            tr("Only the top disc of a peg can move."),
            tr("A disc may never lie on a smaller one."),
            tr("{name}: {summary}", name=rules.title, summary=rules.summary),
        ]
        keys = [("A–T, 1–9", tr("Pick up, then put down"))]
        actions = (
            action for widget in parent.findChildren(QWidget) if widget.isVisible() for action in widget.actions()
        )
        keys += [(_keys(action), action.text().rstrip("…")) for action in actions if action.shortcuts()]
        half = (len(keys) + 1) // 2
        cells = [f"<td><b>{escape(key)}</b></td><td>{escape(does)}</td>" for key, does in keys] + [""]
        table = "".join(f"<tr>{cells[row]}{cells[row + half]}</tr>" for row in range(half))
        page = QTextEdit()
        page.setObjectName("helpText")
        page.setReadOnly(True)
        page.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        page.setAccessibleName(tr("Rules and keys"))
        page.setHtml(
            "<h3>{}</h3><ol>{}</ol><p>{}</p><h3>{}</h3><table width='100%' cellpadding='1'>{}</table>".format(
                tr("The rules"),
                "".join(f"<li>{escape(step)}</li>" for step in steps),
                tr("To move a disc, drag it, or tap its peg and then another."),
                tr("Keys"),
                table,
            )
        )
        self.column.addWidget(page)
        self.finish()
