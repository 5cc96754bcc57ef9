"""Asks what to export, and says how long it will be before anything starts."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLineEdit, QVBoxLayout

from hanoi.core.history.timeline import Timeline
from hanoi.core.numbers import digits
from hanoi.core.phrase import Phrase, Problem
from hanoi.core.puzzle.puzzle import read_step
from hanoi.core.teach.hiding import Secret
from hanoi.core.teach.panels import PANELS
from hanoi.core.teach.work import Work
from hanoi.export import pictures
from hanoi.export.previews import first_sheets
from hanoi.export.request import (
    BESIDE,
    LISTS,
    PICTURES,
    USUAL_SPEED,
    VIDEOS,
    Request,
    clock_time,
    has_range,
    read_size,
    read_speed,
    usual_size,
    usual_speed,
)
from hanoi.export.studio import OnScreen, open_studio
from hanoi.text import amounts
from hanoi.text.language import say, tr
from hanoi.text.moments import stride_names
from hanoi.text.tone import Tone
from hanoi.ui.features.teach.export.worker import start_export
from hanoi.ui.features.teach.preview import ExportPreview
from hanoi.ui.frame.render import as_image
from hanoi.ui.frame.screen import Session
from hanoi.ui.widgets.buttons import named, text_button
from hanoi.ui.widgets.choices import Chooser
from hanoi.ui.widgets.dialogs import Dialog
from hanoi.ui.widgets.fields import number_field, plain_label
from hanoi.ui.widgets.file_dialogs import ask_to_save

_SHEETS_IN_PREVIEW = 2


def _kinds(has_lesson: bool) -> dict[str, str]:
    """By a name for the file. A PDF's is its sheet."""
    of_a_lesson = {
        "lesson.pdf": tr("Lesson handout (PDF)"),
        "lesson-key.pdf": tr("The lesson's answer key (PDF)"),
        "slides.pdf": tr("The lesson's slides (PDF)"),
    }
    return {
        "hanoi.mp4": tr("Video (MP4)"),
        "hanoi.gif": tr("Looping animation (GIF)"),
        "hanoi.png": tr("Picture (PNG)"),
        "hanoi.svg": tr("Vector picture (SVG)"),
        "storyboard.pdf": tr("Storyboard (PDF)"),
        "record.pdf": tr("Record sheet (PDF)"),
        "key.pdf": tr("Its answer key (PDF)"),
        **(of_a_lesson if has_lesson else {}),
        "moves.txt": tr("Move list (text)"),
        "moves.json": tr("Move list (JSON)"),
        "moves.csv": tr("Move list (CSV)"),
    }


def _suggested(name: Path) -> Path:
    stems = {
        "storyboard": tr("storyboard"),
        "record": tr("record"),
        "key": tr("key"),
        "lesson": tr("handout"),
        "lesson-key": tr("lesson key"),
        "slides": tr("slides"),
    }
    return name.with_stem(stems.get(name.stem, name.stem))


def _has_range(name: str) -> bool:
    return has_range(Path(name).suffix, Path(name).stem)


def _gives_answers(name: str) -> bool:
    return _has_range(name) or name == "key.pdf"


class ExportDialog(Dialog):
    def __init__(self, session: Session) -> None:
        super().__init__(tr("Export"), "exportDialog", look := session.look, session.top, 1060, 580)
        classroom, board = session.classroom, session.classroom.board
        self._classroom, self._preferences = classroom, session.preferences
        # Or a picture would bear the news of the last file that was saved.
        board.tell(None)
        # The class's attempts would only slow the export down.
        self._work, self._standard = classroom.work._replace(progress=()), Timeline.of(board.model.puzzle)
        kinds, discreet = _kinds(self._work.lesson is not None), not board.may_show(Secret.MINIMUM)
        offered = {name: title for name, title in kinds.items() if not (discreet and _gives_answers(name))}
        self._kind = Chooser("exportKind", offered, self._start_over)
        self._source = Chooser(
            "exportSource",
            {"shown": tr("The moves on the board"), "standard": tr("The standard solution")},
            self._start_over,
        )
        self._view = Chooser(
            "exportView", {"board": tr("Board"), "map": tr("Map"), "growth": tr("Growth")}, self._show_rows
        )
        views = {name: say(PANELS[name].title) for name in BESIDE if all(map(board.may_show, PANELS[name].gives_away))}
        self._beside = Chooser("exportBeside", {"": tr("Nothing"), **views}, self._choose_view)
        self._stride = Chooser("exportStride", stride_names(), self._choose_view)
        self._speed_label, self._preview = plain_label(), ExportPreview(look)
        if board.panel in views and PANELS[board.panel].board_look == "calls" and board.model.trace:
            self._beside.show_choice(board.panel)
        self._stride.show_choice(board.model.stride)
        self._view.show_choice(board.panel if board.panel in ("map", "growth") else "board")
        self._paper = Chooser("exportPaper", {"a4": "A4", "letter": "Letter"}, self._review)
        self._first, self._last, self._speed, self._size = (
            number_field(),
            number_field(),
            number_field(),
            QLineEdit(),
        )
        self._form = QFormLayout()
        for widget, name, title in (
            (self._kind, "Kind", tr("Export")),
            (self._source, "Source", tr("Moves")),
            (self._view, "View", tr("Show")),
            (self._beside, "Beside", tr("Beside the board")),
            (self._stride, "Stride", tr("Step by")),
            (self._first, "First", tr("From step")),
            (self._last, "Last", tr("To step")),
            (self._speed, "Speed", ""),
            (self._size, "Size", tr("Size")),
            (self._paper, "Paper", tr("Paper")),
        ):
            named(widget, f"export{name}", title)
            self._form.addRow(plain_label(title) if title else self._speed_label, widget)
            if isinstance(widget, QLineEdit):
                widget.textEdited.connect(self._review)
        self._summary, self._copy = plain_label(), text_button(tr("Copy to the clipboard"), "copyPicture")
        self._summary.setObjectName("exportSummary")
        self._copy.clicked.connect(self._to_clipboard)
        row, right = QHBoxLayout(), QVBoxLayout()
        row.setSpacing(look.px(18))
        row.addLayout(self._form, 1)
        row.addLayout(right, 1)
        right.addWidget(self._summary)
        right.addWidget(self._preview, 1)
        self._summary.setWordWrap(True)
        self.column.addLayout(row, 1)
        if discreet:
            self.column.addWidget(plain_label(tr("Reveal the answers to export the moves too."), "soft"))
        self.finish(tr("Save as…"), self._copy)
        self._name_speed()
        self._start_over()

    @property
    def _ending(self) -> str:
        return Path(self._kind.choice).suffix

    def _timeline(self) -> Timeline:
        standard = self._ending in LISTS or (self._source.choice == "standard" and self._ending not in PICTURES)
        return self._standard if standard else self._work.board.timeline

    def _view_beside(self) -> str:
        has_board = self._ending in VIDEOS or (self._ending in PICTURES and self._view.choice == "board")
        return self._beside.choice if has_board else ""

    def _chosen_stride(self) -> str:
        return self._stride.choice if self._beside.choice else "move"

    def _name_speed(self) -> None:
        names = {"line": tr("Lines a second"), "move": tr("Moves a second"), "block": tr("Blocks a second")}
        if (name := names[self._chosen_stride()]) != self._speed_label.text():
            self._speed_label.setText(name)
            self._speed.setAccessibleName(name)
            self._speed.setText(str(usual_speed(self._chosen_stride())))

    def _choose_view(self) -> None:
        self._name_speed()
        self._show_rows()

    def _start_over(self) -> None:
        self._first.setText("0")
        self._last.setText(digits(self._timeline().length))
        self._size.setText("{}x{}".format(*usual_size(self._ending)))
        self._show_rows()

    def _show_rows(self) -> None:
        ending, timeline = self._ending, self._work.board.timeline
        ranged = _has_range(self._kind.choice)
        for widget, wanted in (
            (self._source, ranged and ending not in LISTS and timeline.parting is not None),
            (self._view, ending in PICTURES),
            (self._beside, ending in VIDEOS or (ending in PICTURES and self._view.choice == "board")),
            (self._stride, bool(self._view_beside())),
            (self._first, ranged),
            (self._last, ranged),
            (self._speed, ending in VIDEOS),
            (self._size, ending in PICTURES + VIDEOS),
            (self._paper, ending == ".pdf" and self._kind.choice != "slides.pdf"),
        ):
            self._form.setRowVisible(widget, wanted)
        self._copy.setVisible(ending in PICTURES)
        self._review()

    def _request(self) -> Request:
        timeline, board, name = self._timeline(), self._work.board, Path(self._kind.choice)
        first = board.step if self._ending in PICTURES else read_step(self._first.text(), timeline.length)
        request = Request(
            name,
            self._work._replace(board=board._replace(timeline=timeline, step=first)),
            first,
            read_step(self._last.text(), timeline.length),
            read_size(self._size.text()),
            read_speed(self._speed.text()) if self._ending in VIDEOS else USUAL_SPEED,
            self._view.choice,
            name.stem,
            self._paper.choice,
            self._preferences["theme"],
            self._view_beside(),
            self._chosen_stride() if self._view_beside() else "move",
            self._preferences["code"],
        )
        request.check()
        return request

    def _on_screen(self) -> OnScreen:
        return self._classroom.picture(), self._classroom.caption()

    def _show_preview(self, request: Request) -> None:
        """Of a video, the middle frame."""
        views = [self._view.text() if request.ending in PICTURES else tr("Board")]
        words = " + ".join(views + ([self._beside.text()] if request.beside else []))
        if request.ending in PICTURES:
            with pictures.still(request, self._on_screen()) as draw:
                self._preview.show_drawing(request.size, draw, words)
        elif request.ending in VIDEOS:
            with open_studio(request) as studio:
                studio.pose(request.strides.stop(request.strides.length // 2))
                self._preview.show_drawing(request.size, studio.draw_on, words)
        elif request.sheet == "slides" and (lesson := request.work.lesson):
            self._preview.show_slide(Work(lesson.pages[0].board, lesson))
        elif request.ending == ".pdf":
            self._preview.show_sheets(first_sheets(request, _SHEETS_IN_PREVIEW), self._kind.text())

    def _review(self) -> Request | None:
        self._summary.clear()
        self._preview.clear()
        try:
            request = self._request()
            self._show_preview(request)
        except Problem as problem:
            self.error.setText(say(problem))
            return None
        self.error.clear()
        moves = amounts.moves(request.last - request.first)
        if request.ending in VIDEOS:
            self._summary.setText(tr("{moves}. It will last {time}", moves=moves, time=clock_time(request.seconds)))
        elif request.has_range:
            self._summary.setText(moves)
        return request

    def _to_clipboard(self) -> None:
        if request := self._review():
            with pictures.still(request, self._on_screen()) as draw:
                QGuiApplication.clipboard().setImage(as_image(request.size, draw))
            self._classroom.board.tell(Phrase("The picture is on the clipboard"), Tone.GOOD)
            self.accept()

    def apply(self) -> None:
        request, classroom = self._request(), self._classroom
        self._show_preview(request)

        def chosen(path: Path) -> None:
            start_export(classroom, replace(request, path=path))

        self.hide()
        ask_to_save(self.parentWidget() or self, tr("Export"), f"*{request.ending}", _suggested(request.path), chosen)
