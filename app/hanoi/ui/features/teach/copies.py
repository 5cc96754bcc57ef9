"""The copies of unsaved work, to restore or discard one at a time."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from hanoi.core.phrase import Plural, Problem, excerpt
from hanoi.core.teach.lesson import wording
from hanoi.files.summary import summary_of
from hanoi.state.storage.document import Document
from hanoi.state.storage.recovery import MOST_PLAY_COPIES
from hanoi.text import amounts
from hanoi.text.language import language, say, tr
from hanoi.ui.widgets.buttons import text_button
from hanoi.ui.widgets.dialogs import Dialog
from hanoi.ui.widgets.disabled import disable_for
from hanoi.ui.widgets.fields import plain_label
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.tables import row, table


class CopyWords(NamedTuple):
    title: str
    time: str
    content: str


def describe_copy(path: Path) -> CopyWords:
    """Raises a Problem if it can't be read."""
    found = summary_of(path)
    parts = [
        (found.title is not None, say(Plural("{count:,} pages", "{count:,} page", found.pages))),
        (found.moves, amounts.moves(found.moves)),
        (found.answers, say(Plural("{count:,} answers", "{count:,} answer", found.answers))),
        (found.programs, say(Plural("{count:,} programs", "{count:,} program", found.programs))),
        (found.results, tr("class results")),
        (found.has_ink, tr("ink")),
    ]
    if found.title is None:
        title = tr("A game")
    else:
        title = excerpt(wording(found.title, language()), 40) or tr("A lesson with no name")
    return CopyWords(
        title, amounts.date_and_time(found.written), tr(", ").join(words for present, words in parts if present)
    )


_COLUMNS = (0, 1, 2)


class CopiesDialog(Dialog):
    def __init__(self, document: Document, look: Look, parent: QWidget) -> None:
        super().__init__(tr("Unsaved work"), "copiesDialog", look, parent, 1040, 560)
        self._document, self._paths = document, list[Path]()
        self._table = table("copies", [tr("Title"), tr("Kept on"), tr("Holds")], (0,), _COLUMNS)
        for path in document.copies[:]:
            try:
                words = describe_copy(path)
            except Problem as problem:
                self.error.setText(say(document.put_away(path, problem)))
            else:
                self._paths.append(path)
                self._table.addTopLevelItem(row(words, _COLUMNS))
        note = plain_label(
            tr(
                "A lesson that you wrote, and class results, stay until you discard them. "
                "Of the rest, the newest {most} are kept.",
                most=MOST_PLAY_COPIES,
            ),
            "soft",
            wraps=True,
        )
        self._discard = text_button(tr("Discard"), "discardCopy", run=self._discard_chosen)
        self.column.addWidget(self._table, 1)
        self.column.addWidget(note)
        self._restore = self.finish(tr("Restore"), self._discard)
        self._table.itemSelectionChanged.connect(self._enable_buttons)
        if newest := self._table.topLevelItem(0):
            self._table.setCurrentItem(newest)
        self._enable_buttons()

    def _chosen(self) -> int:
        return self._table.indexOfTopLevelItem(self._table.selectedItems()[0])

    def _enable_buttons(self) -> None:
        for button in (self._discard, self._restore):
            disable_for(button, "" if self._table.selectedItems() else tr("Choose a copy first."))

    def _discard_chosen(self) -> None:
        chosen = self._chosen()
        self._document.discard(self._paths.pop(chosen))
        self._table.takeTopLevelItem(chosen)
        # So that a double click does not discard the next one too.
        self._table.clearSelection()
        self._enable_buttons()

    def apply(self) -> None:
        # The outcome may be another dialog, so this one goes first.
        self.hide()
        self._document.restore(self._paths[self._chosen()])
