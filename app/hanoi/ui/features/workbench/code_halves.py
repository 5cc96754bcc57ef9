"""The code and what came of it, beside the board, the tree and the output."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from hanoi.text.language import tr
from hanoi.ui.features.workbench.diagnosis import DiagnosisCard
from hanoi.ui.features.workbench.editor import Editor
from hanoi.ui.features.workbench.find_bar import FindBar
from hanoi.ui.features.workbench.halves import Halves
from hanoi.ui.features.workbench.output_pane import OutputPane, PrintedByRun
from hanoi.ui.features.workbench.tiles import Tiles
from hanoi.ui.features.workbench.workbench import Workbench
from hanoi.ui.frame.board_pane import BoardPane, BoardSource
from hanoi.ui.frame.commands import Actions
from hanoi.ui.frame.lesson_card import LessonCard
from hanoi.ui.frame.screen import Session
from hanoi.ui.panels.trace.frames import FramesView
from hanoi.ui.panels.trace.tree import TreeView
from hanoi.ui.widgets.layouts import flush
from hanoi.ui.widgets.on_demand import OnDemand

_ROOM_FOR_THE_TREE = 640


class _Frames(FramesView):
    def why_no_calls(self) -> str:
        if self.trace and self.trace.length == 1:
            return tr("The open calls and their variables will be here.")
        return tr("No call is open.")


class _CallTree(TreeView):
    def why_no_calls(self) -> str:
        if self.trace and self.trace.length == 1:
            return tr("The tree of calls will grow here.")
        return tr("No call is open.")


class CodeHalves(Halves):
    def __init__(
        self, bench: Workbench, session: Session, actions: Actions, is_free: Callable[[], bool], is_on_stage: bool
    ) -> None:
        """On the stage the words are above it, and only the code, the result and the board are shown."""
        super().__init__(look := session.look)
        runner, board, pages = bench.runner, bench.board, bench.classroom.pages
        self._bench, self._was_running, self._is_on_stage = bench, False, is_on_stage
        self.editor, self._tiles = Editor(bench, look, is_free, is_on_stage), Tiles(bench, look)
        self.find_bar, self._frames = FindBar(self.editor), _Frames(board, look)
        diagnosis = DiagnosisCard(bench, look, actions, is_on_stage)
        self.left.addWidget(self.editor, 5)
        self.left.addWidget(self._tiles, 5)
        self.left.addWidget(self.find_bar)
        self.left.addWidget(self._frames, 2)
        card = partial(LessonCard, bench.classroom, look, actions)
        self._card = OnDemand(look, self._has_words, card, pages.changed)
        source = BoardSource(board, lambda: runner.picture(session.is_still), runner.caption, (bench.changed,))
        self._calls = QWidget()
        self._beside = flush(QHBoxLayout(self._calls))
        self._beside.addWidget(_CallTree(board, look), 3)
        self._beside.addWidget(OutputPane(board, look, PrintedByRun(runner), runner.changed), 2)
        self.right.addWidget(self._card)
        self.right.addWidget(BoardPane(source, look, lambda: 0.84), 5)
        self.right.addWidget(self._calls, 4)
        if is_on_stage:
            self.right.addWidget(diagnosis)
            self.share_width(3, 2)
        else:
            self.left.insertWidget(self.left.indexOf(self._frames), diagnosis)
        bench.changed.connect(self._follow_run)
        self.follow(pages.changed)
        self.refresh()
        # A file comes only after its screen.
        QTimer.singleShot(0, self, self._invite_typing)

    def _has_words(self) -> bool:
        """Whether a lesson sets the program, and has something to say or another page to go to."""
        lesson, page = self._bench.classroom.pages.lesson, self._bench.classroom.pages.page
        if self._is_on_stage or not (lesson and page and page.program):
            return False
        return bool(page.title or page.text or page.question or lesson.pages[1:])

    def _invite_typing(self) -> None:
        bench = self._bench
        if not (bench.path or bench.runner.last or bench.classroom.pages.lesson):
            self.editor.setFocus()

    def refresh(self) -> None:
        self._beside.setSpacing(self.look.margin(10))
        # Beside a lesson's words, the board needs what room is left.
        has_room = self.window().height() >= self.look.px(_ROOM_FOR_THE_TREE) or not self._card.is_needed()
        self._calls.setVisible(has_room and not self._is_on_stage)
        has_tiles = self._bench.arranged is not None
        self._frames.setVisible(not (self._is_on_stage or (has_tiles and self.look.is_short)))
        self.editor.setVisible(not has_tiles)
        self._tiles.setVisible(has_tiles)

    def edit(self) -> None:
        (self._tiles if self._tiles.isVisible() else self.editor).setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def _follow_run(self) -> None:
        """After a run the keys play it, unless it did not get as far as that."""
        runner, was_running = self._bench.runner, self._was_running
        self._was_running = runner.is_running
        if was_running and not runner.is_running and runner.last and not self._bench.is_stale:
            if runner.wrong_line:
                self.editor.go_to(runner.wrong_line)
            if self.editor.hasFocus() and runner.last.record.ending.kind != "syntax":
                self.window().setFocus()
