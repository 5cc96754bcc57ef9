"""The base of the panels that show a trace, with the row that chooses the stride and the listing."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QWidget

from hanoi.core.phrase import Phrase
from hanoi.core.rules.base import Offer
from hanoi.core.teach.hiding import Secret
from hanoi.core.teach.tracing import Style, script_for
from hanoi.core.teach.whole_programs import whole_program
from hanoi.core.trace.derived import DerivedTrace
from hanoi.text.language import tr
from hanoi.text.tone import Tone
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.panels.trace.strides import StrideChoice
from hanoi.ui.widgets.choices import MenuButton, choice_menu
from hanoi.ui.widgets.clipboard import copy
from hanoi.ui.widgets.disabled import add_disabled


class TracePanel(Panel):
    def build(self) -> None:
        self.follow(self.preferences.changed)
        self._languages = {"python": "Python", "c": "C", "java": "Java", "pseudocode": tr("Pseudocode")}
        self._strides = StrideChoice(self.board, self.look)
        self._listing = MenuButton("codeLanguage", self._menu, "side")
        self._listing.setAccessibleName(tr("Language, base case and copying"))
        self.controls = QWidget()
        self._row = QHBoxLayout(self.controls)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.addWidget(self._strides)
        self._row.addStretch()
        self._row.addWidget(self._listing)

    def _menu(self) -> QMenu:
        choose = partial(self.preferences.choose, "code")
        menu = choice_menu(self, self._languages, self.preferences["code"], choose)
        menu.addSeparator()
        for base in (0, 1) if self.board.panel != "stack" else ():
            action = menu.addAction(tr("Base case: n == {base}", base=base))
            action.setCheckable(True)
            action.setChecked(base == self.model.code.base)
            action.triggered.connect(lambda _checked=False, base=base: self.board.set_base(base))
        menu.addSeparator()
        if self.board.may_show(Secret.WAY_AHEAD):
            menu.addAction(tr("Copy the program"), self.copy_program)
        else:
            add_disabled(menu, tr("Copy the program"), tr("This would give the answer away. Reveal it first."))
        return menu

    def show_controls(self, shown: bool) -> None:
        if shown == self.controls.isHidden():
            self.controls.setVisible(shown)
            self.refresh()

    def copy_program(self) -> None:
        trace, timeline, method = self.model.trace, self.model.timeline, self.model.puzzle.rules.method
        if not (isinstance(trace, DerivedTrace) and method and self.board.may_show(Secret.WAY_AHEAD)):
            return
        if trace.language == "pseudocode":
            copy("\n".join(trace.source) + "\n")
        else:
            script = script_for(timeline.solution, method, Style(trace.script.is_loop, self.model.code.base))
            copy(whole_program(script, timeline.puzzle, timeline.solution, trace.language))
        self.board.tell(Phrase("The program is on the clipboard"), Tone.GOOD)

    def why_not(self) -> str:
        if self.model.puzzle.offers(Offer.LISTING):
            return ""
        return tr("These rules have no recursion to show: their moves are found by a search.")

    def show_board(self) -> None:
        if (language := self.preferences["code"]) != self.model.code.language:
            self.board.set_code_language(language)
        self._listing.setText(self._languages[language])
        self._listing.setAccessibleDescription(self._languages[language])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()
