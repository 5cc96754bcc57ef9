"""The rules, the keys and the manual."""

from html import escape

from PySide6.QtCore import QUrl
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QWidget

from hanoi import __version__
from hanoi.core.rules.classic import CLASSIC
from hanoi.state.board.model import HanoiModel
from hanoi.text.language import tr
from hanoi.ui.frame.manual import ManualView, manual_pages
from hanoi.ui.widgets.buttons import named
from hanoi.ui.widgets.dialogs import Dialog
from hanoi.ui.widgets.fields import plain_label
from hanoi.ui.widgets.key_names import written_key
from hanoi.ui.widgets.look import Look


def _keys(action: QAction) -> str:
    return " / ".join(written_key(key) for key in action.shortcuts())


def _rules_and_keys(model: HanoiModel | None, parent: QWidget) -> str:
    rules = model.puzzle.rules if model else CLASSIC
    steps = [
        tr("Move the whole tower to the goal peg, one disc at a time."),
        tr("Only the top disc of a peg can move."),
        tr("A disc may never lie on a smaller one."),
        tr("{name}: {summary}", name=rules.title, summary=rules.summary),
    ]
    keys = [("A–T, 1–9", tr("Pick up, then put down"))]
    actions = (action for widget in parent.findChildren(QWidget) if widget.isVisible() for action in widget.actions())
    keys += [(_keys(action), action.text().rstrip("…")) for action in actions if action.shortcuts()]
    half = (len(keys) + 1) // 2
    cells = [
        f"<td><b>{escape(key)}</b></td><td style='padding-right: 16px'>{escape(does)}</td>" for key, does in keys
    ] + [""]
    table = "".join(f"<tr>{cells[row]}{cells[row + half]}</tr>" for row in range(half))
    return "<h3>{}</h3><ol>{}</ol><p>{}</p><h3>{}</h3><table width='100%' cellpadding='1'>{}</table>".format(
        tr("The rules"),
        "".join(f"<li>{escape(step)}</li>" for step in steps),
        tr("To move a disc, drag it, or tap its peg and then another."),
        tr("Keys"),
        table,
    )


class HelpDialog(Dialog):
    def __init__(self, model: HanoiModel | None, has_manual: bool, look: Look, parent: QWidget) -> None:
        super().__init__(tr("Help"), "helpDialog", look, parent, 1400 if has_manual else 1080, 760)
        self._rules, pages = _rules_and_keys(model, parent), manual_pages() if has_manual else {}
        self._paths = list(pages)
        self._topics = named(QListWidget(), "helpTopics", tr("Contents"))
        self._topics.addItems([tr("Rules and keys"), *pages.values()])
        self._topics.setWordWrap(True)
        self._topics.setFixedWidth(look.px(230))
        self._page = named(ManualView(look), "helpText", tr("Help"))
        self.column.addLayout(row := QHBoxLayout())
        row.addWidget(self._topics)
        row.addWidget(self._page, 1)
        self._topics.setVisible(has_manual)
        self._topics.currentRowChanged.connect(self._show_topic)
        self._page.anchorClicked.connect(self._follow_link)
        self._topics.setCurrentRow(0)
        self.finish("", plain_label(f"{tr('Hanoi Classroom')} {__version__}", "soft", "version"))

    def _show_topic(self, row: int) -> None:
        if row > 0:
            self._page.show_page(self._paths[row - 1])
        else:
            self._page.setHtml(self._rules)

    def _follow_link(self, link: QUrl) -> None:
        for row, path in enumerate(self._paths, 1):
            if path.name == link.fileName():
                self._topics.setCurrentRow(row)
