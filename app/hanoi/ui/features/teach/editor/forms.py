"""The editor's forms for a page's words, for what it asks, and for what it reveals."""

import re
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLineEdit, QPlainTextEdit, QWidget

from hanoi.core.numbers import digits, number_between
from hanoi.core.phrase import Phrase, Problem
from hanoi.core.puzzle.notation import read_way
from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.core.puzzle.puzzle import read_step
from hanoi.core.teach import hiding
from hanoi.core.teach.lesson import NO_TASK, Page, Words, reworded, wording
from hanoi.core.teach.page_kinds import ARRANGE, COUNT, KINDS
from hanoi.core.teach.page_limits import MOST_CHOICES, MOST_POINTS
from hanoi.core.teach.pattern import CLUES
from hanoi.core.teach.program import ARRANGING_STUB, COUNTING_STUB, STUB
from hanoi.core.teach.proof import PARTS
from hanoi.scene.typeset import code_font_rule
from hanoi.text.language import language, say, tr
from hanoi.ui.frame.page_picture import picture_from
from hanoi.ui.widgets.buttons import named
from hanoi.ui.widgets.choices import Chooser
from hanoi.ui.widgets.fields import number_field, plain_label
from hanoi.ui.widgets.file_dialogs import ask_to_open
from hanoi.ui.widgets.look import Look

_STUBS = {COUNT.name: COUNTING_STUB, ARRANGE.name: ARRANGING_STUB}


class Form(QWidget):
    edited = Signal()
    refused = Signal(object)

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._rows = QFormLayout(self)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setVerticalSpacing(look.px(6))

    def add_row(self, title: str, **widgets: QWidget) -> None:
        """Each keyword is a widget's object name."""
        row = QHBoxLayout()
        for name, widget in widgets.items():
            named(widget, name, widget.accessibleName() or title)
            row.addWidget(widget, 1)
        self._rows.addRow(plain_label(title), row)

    def watch(self, line: QLineEdit, placeholder: str = "") -> QLineEdit:
        line.setPlaceholderText(placeholder)
        line.textEdited.connect(self.edited)
        return line

    def fill(self, page: Page) -> None:
        raise NotImplementedError

    def follow_board(self, page: Page) -> None:
        """Show again only what a change of board may have changed: the rest may be half typed."""

    def written(self, page: Page) -> Page:
        """The page with what is in this form, or a Problem."""
        return page


class WordsForm(Form):
    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self.title, self._text, self._notes = self.watch(QLineEdit()), QPlainTextEdit(), QPlainTextEdit()
        self.add_row(tr("Title"), pageTitle=self.title)
        self.add_row(tr("Text"), pageText=self._text)
        self.add_row(tr("Teacher's notes"), pageNotes=self._notes)
        on_paper = {"": tr("Printed"), "screen": tr("Left out: it tells an answer")}
        self._on_paper = Chooser("pageOnPaper", on_paper, self.edited.emit)
        beside = {"": tr("The tower"), "none": tr("No tower"), "picture": tr("A picture…")}
        self._beside, self._picture = Chooser("pageBeside", beside, self._choose_beside), b""
        self._chosen = ""
        """The choice stays as it was until a picture has been read."""
        self.add_row(tr("Beside the words"), pageBeside=self._beside)
        self.add_row(tr("On the handout"), pageOnPaper=self._on_paper)
        for text in (self._text, self._notes):
            text.setTabChangesFocus(True)
            text.setFixedHeight(look.px(76))
            text.textChanged.connect(self.edited)

    def _choose_beside(self) -> None:
        if self._beside.choice == "picture":
            self._beside.show_choice(self._chosen)
            ask_to_open(
                self, tr("A picture…"), tr("Pictures") + " (*.png *.jpg *.jpeg *.bmp *.gif *.webp)", self._take_picture
            )
        else:
            self._chosen = self._beside.choice
            self.edited.emit()

    def _take_picture(self, paths: list[Path]) -> None:
        try:
            self._picture, self._chosen = picture_from(paths[0]), "picture"
        except Problem as problem:
            self.refused.emit(problem)
        else:
            self._beside.show_choice("picture")
            self.edited.emit()

    def fill(self, page: Page) -> None:
        self._picture, self._chosen = page.picture, "picture" if page.picture else "none" if page.no_tower else ""
        self._beside.show_choice(self._chosen)
        self.title.setText(wording(page.title, language()))
        self._text.setPlainText(wording(page.text, language()))
        self._notes.setPlainText(wording(page.notes, language()))
        self._on_paper.show_choice("screen" if page.screen_only else "")

    def written(self, page: Page) -> Page:
        return page._replace(
            no_tower=self._chosen == "none",
            picture=self._picture if self._chosen == "picture" else b"",
            screen_only=bool(self._on_paper.choice),
            title=reworded(page.title, language(), self.title.text().strip()),
            text=reworded(page.text, language(), self._text.toPlainText().strip()),
            notes=reworded(page.notes, language(), self._notes.toPlainText().strip()),
        )


def _listed(answers: tuple[Words, ...]) -> str:
    return "; ".join(wording(words, language()) for words in answers)


class TaskForm(Form):
    def __init__(self, look: Look) -> None:
        super().__init__(look)
        tasks = {name: say(kind.title) for name, kind in KINDS.items()}
        self._task = Chooser("pageTask", tasks | {"program": tr("Write or mend a program")}, self._choose_task)
        self._program = QPlainTextEdit()
        self._program.setStyleSheet(code_font_rule())
        self._program.setTabChangesFocus(True)
        self._program.setFixedHeight(look.px(150))
        self._program.textChanged.connect(self.edited)
        self._judge = self.watch(QLineEdit(), tr("Such as AC (optional)"))
        self._question = self.watch(QLineEdit())
        self._answer = self.watch(QLineEdit(), tr("Empty: you mark it"))
        self._points = self.watch(number_field())
        self._accept = self.watch(QLineEdit(), tr("Other right answers, split by ;"))
        self._accept.setAccessibleName(self._accept.placeholderText())
        self._choices = [self.watch(QLineEdit(), tr("Optional")) for _ in range(MOST_CHOICES)]
        for number, choice in enumerate(self._choices, 1):
            choice.setAccessibleName(tr("Choice {number}", number=number))
        self.add_row(tr("Task"), pageTask=self._task)
        self.add_row(tr("First code"), pageProgram=self._program)
        self.add_row(tr("Move to judge"), pageJudge=self._judge)
        self.add_row(tr("Question"), pageQuestion=self._question)
        self.add_row(tr("Answer"), pageAnswer=self._answer, pageAccept=self._accept)
        self.add_row(tr("Choices"), **{f"pageChoice{number}": line for number, line in enumerate(self._choices, 1)})
        self.add_row(tr("Points"), pagePoints=self._points)

    @property
    def _has_program(self) -> bool:
        return self._task.choice == "program" or KINDS[self._task.choice].has_program

    def _choose_task(self) -> None:
        self._rows.setRowVisible(1, self._has_program)
        if self._program.toPlainText() in (STUB, *_STUBS.values()):
            self._program.setPlainText(_STUBS.get(self._task.choice, STUB))
        self.edited.emit()

    def follow_board(self, page: Page) -> None:
        self._judge.setText("".join(PEG_NAMES[peg] for peg in page.judge or ()))

    def fill(self, page: Page) -> None:
        self.follow_board(page)
        self._task.show_choice(page.kind.name or ("program" if page.program else ""))
        self._program.setPlainText(page.program or STUB)
        self._rows.setRowVisible(1, bool(page.program))
        texts = (page.question, page.answer, *page.choices, *[""] * MOST_CHOICES)
        for line, words in zip((self._question, self._answer, *self._choices), texts, strict=False):
            line.setText(wording(words, language()))
        self._accept.setText(_listed(page.accept))
        self._points.setText(str(page.points))

    def _accepted(self, page: Page) -> tuple[Words, ...]:
        if self._accept.text() == _listed(page.accept):
            return page.accept
        known = {wording(words, language()): words for words in page.accept}
        typed = (text.strip() for text in re.split("[;；]", self._accept.text()))
        return tuple(known.get(text, text) for text in typed if text)

    def written(self, page: Page) -> Page:
        code, judged = language(), "".join(filter(str.isalpha, self._judge.text().upper()))
        # By its words, so that a choice keeps its other languages when one before it is emptied.
        known = {wording(choice, code): choice for choice in page.choices}
        typed = zip(
            (*page.choices, *[""] * MOST_CHOICES), (line.text().strip() for line in self._choices), strict=False
        )
        return page._replace(
            kind=KINDS.get(self._task.choice, NO_TASK),
            program=(self._program.toPlainText() or STUB) if self._has_program else "",
            judge=read_way(judged, page.board.timeline.puzzle.pegs) if self._judge.text().strip() else None,
            question=reworded(page.question, code, self._question.text().strip()),
            answer=reworded(page.answer, code, self._answer.text().strip()),
            accept=self._accepted(page),
            points=number_between(self._points.text().strip() or "1", 0, MOST_POINTS, Phrase("Points")),
            choices=tuple(known.get(text) or reworded(old, code, text) for old, text in typed if text),
        )


class RevealForm(Form):
    """What forward does before it turns the page."""

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self._until = self.watch(number_field(), tr("Optional"))
        self._pace = Chooser("pagePace", {"": tr("A step for each press"), "play": tr("In one go")}, self.edited.emit)
        self.add_row(tr("Play to step"), pageUntil=self._until, pagePace=self._pace)
        states = {"shown": tr("Shown"), "hidden": tr("Hidden"), "revealed": tr("Revealed by forward")}
        by_row = {"rows": tr("Revealed row by row")}
        self._answers = {
            name: Chooser(name, states | by_row if name == "results" else states, self.edited.emit)
            for name in hiding.ANSWERS
        }
        patterns = {
            "": tr("No pattern"),
            "growth": tr("Then the arrows"),
            "plus-one": tr("Then the + 1 column"),
            "growth plus-one": tr("Then arrows and + 1"),
        }
        self._pattern = Chooser("pagePattern", patterns, self.edited.emit)
        for name, title in (("count", tr("Fewest moves")), ("formula", tr("Formula")), ("pegs", tr("Other counts"))):
            self.add_row(title, **{f"reveal{name.title()}": self._answers[name]})
        self.add_row(tr("Class results"), revealMinimums=self._answers["results"], pagePattern=self._pattern)
        self._formulas = self.watch(QLineEdit(), tr("Split by ; (optional)"))
        parts = {"": tr("All of it"), "enough": tr("So many are enough"), "needed": tr("Fewer can't do it")}
        self._proof = Chooser("pageProof", parts | {"doubling": tr("From there to the formula")}, self.edited.emit)
        self.add_row(tr("Formulas to try"), pageFormulas=self._formulas)
        self.add_row(tr("The proof"), pageProof=self._proof)

    def follow_board(self, page: Page) -> None:
        self._until.setText("" if page.until is None else digits(page.until))
        self._rows.setRowVisible(self._rows.rowCount() - 2, page.board.panel == "formulas")
        self._rows.setRowVisible(self._rows.rowCount() - 1, page.board.panel == "recurrence")

    def fill(self, page: Page) -> None:
        self.follow_board(page)
        self._formulas.setText("; ".join(page.formulas))
        self._proof.show_choice(next((part for part in PARTS if part in page.reveal), ""))
        self._pace.show_choice("play" if page.play else "")
        for name, chooser in self._answers.items():
            state = "revealed" if name in page.reveal else "hidden"
            if name == "results" and "rows" in page.reveal:
                state = "rows"
            chooser.show_choice(state if name in page.board.hidden else "shown")
        self._pattern.show_choice(" ".join(clue for clue in CLUES[1:] if clue in page.reveal))

    def written(self, page: Page) -> Page:
        states, until = {name: chooser.choice for name, chooser in self._answers.items()}, self._until.text().strip()
        reveal = [name for name in hiding.ANSWERS if states[name] == "revealed"]
        reveal += (["rows"] if states["results"] == "rows" else []) + self._pattern.choice.split()
        parts = [part for part in PARTS if part in page.reveal]
        reveal += parts if parts[:1] == [self._proof.choice] else self._proof.choice.split()
        hidden = hiding.in_order([name for name, state in states.items() if state != "shown"])
        return page._replace(
            board=page.board if set(hidden) == set(page.board.hidden) else page.board._replace(hidden=hidden),
            until=read_step(until, page.board.timeline.length) if until else None,
            formulas=tuple(filter(None, map(str.strip, re.split("[;；]", self._formulas.text())))),
            play=bool(self._pace.choice),
            # A file may give them in an order of its own.
            reveal=page.reveal if set(reveal) == set(page.reveal) else tuple(reveal),
        )
