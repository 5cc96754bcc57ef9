"""One side of the screen: a board with its name, its counter, its caption and its keys."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from hanoi.core.teach.hiding import Secret
from hanoi.scene.painting import rows
from hanoi.scene.shapes import fill_round, pen
from hanoi.scene.typeset import CENTRE, draw_text
from hanoi.state.board.caption import caption_of
from hanoi.state.board.picture import picture_of
from hanoi.text import amounts
from hanoi.text.captions import Caption, Line
from hanoi.text.language import say, tr
from hanoi.text.tone import Tone
from hanoi.ui.features.race import words
from hanoi.ui.features.race.keyboard import key_names
from hanoi.ui.features.race.race import SUFFIXES, Mode, Race
from hanoi.ui.frame.board_pane import BoardPane, BoardSource
from hanoi.ui.frame.board_view import BoardView
from hanoi.ui.panels.counter import LargeCounter
from hanoi.ui.widgets.layouts import flush
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted


class _Name(Painted):
    def __init__(self, race: Race, side: int, look: Look) -> None:
        super().__init__(look)
        self._race, self._side = race, side
        self._lines = "", ""
        self.follow(race.changed)

    def refresh(self) -> None:
        race, puzzle = self._race, self._race.boards[self._side].model.puzzle
        if race.is_timed:
            finish = race.finishes[self._side]
            lines = (
                words.side_names(race.mode is Mode.APP)[self._side],
                words.race_time(finish.tenths) if finish else "",
            )
        else:
            left, right = (board.model.puzzle for board in race.boards)
            differences = [
                (left.rules.name != right.rules.name, say(puzzle.rules.title)),
                (left.discs != right.discs, amounts.discs(puzzle.discs)),
                (left.pegs != right.pegs, amounts.pegs(puzzle.pegs)),
            ]
            lines = tr(", ").join(text for differs, text in differences if differs) or amounts.pegs(puzzle.pegs), ""
        if lines != self._lines:
            self._lines = lines
            self.update()

    def still_state(self) -> object:
        return self._lines

    def paint(self, painter: QPainter) -> None:
        theme, px, box, (name, time) = self.look.theme, self.look.px, QRectF(self.rect()), self._lines
        if time:
            box, lower = rows(box, 2, 3)
            draw_text(painter, lower, f"✓ {time}", px(40), theme.good, bold=True)
        draw_text(painter, box, name, px(34), theme.accent, bold=True, wrap=True)


class _Keys(Painted):
    """Under each peg, the key that stands for it."""

    def __init__(self, race: Race, side: int, view: BoardView, look: Look) -> None:
        super().__init__(look, "keys" + SUFFIXES[side], tr("Keys"))
        self._race, self._side, self._view = race, side, view
        self.follow(race.changed)

    def restyle(self) -> None:
        self.setFixedHeight(self.look.px(32))

    def refresh(self) -> None:
        is_the_apps = self._side and self._race.mode is Mode.APP
        names = [] if is_the_apps else key_names(self._side, self._race.boards[self._side].model.puzzle.pegs)
        if " ".join(names) != self.accessibleDescription():
            self.setAccessibleDescription(" ".join(names))
            self.update()

    def paint(self, painter: QPainter) -> None:
        theme, px, names = self.look.theme, self.look.px, self.accessibleDescription().split()
        feet, top = self._view.board_scene.layout.feet, 1
        if names and not names[0].isdigit():
            keys = tr("Keys: {first} to {last}", first=names[0], last=names[-1])
            draw_text(painter, QRectF(self.rect()), keys, px(18), theme.soft_ink, align=CENTRE)
            return
        is_one_row = len({y for _, y in feet}) == 1
        for peg, name in enumerate(names):
            x = self.mapFromGlobal(self._view.mapToGlobal(QPoint(round(feet[peg][0]), 0))).x()
            cap = QRectF(
                (x if is_one_row else self.width() * (peg + 1) / (len(names) + 1)) - px(16), top, px(32), px(29)
            )
            fill_round(painter, cap, px(6), theme.card, pen(theme.muted, 1.5))
            draw_text(painter, cap, name, px(19), theme.soft_ink, bold=True, align=CENTRE)


class Lane(Painted):
    def __init__(self, race: Race, side: int, look: Look, is_still: Callable[[], bool]) -> None:
        super().__init__(look)
        self._race, self._side, self._board = race, side, race.boards[side]
        board = self._board
        source = BoardSource(
            board, lambda: picture_of(board, reduced_motion=is_still()), self._caption, (race.changed,)
        )
        pane = BoardPane(source, look, lambda: 0.7 if look.is_short else 0.85, has_note=False)
        pane.celebrate(lambda: side in race.winners and not is_still())
        pane.view.has_own_finger = True
        pane.view.setAccessibleName(tr("Right board") if side else tr("Left board"))
        self._counter = LargeCounter(board, look, wants_count=lambda: True, wants_minimum=lambda: False)
        for widget in (pane.view, self._counter, *pane.lines):
            widget.setObjectName(widget.objectName() + SUFFIXES[side])
        self._head = QHBoxLayout()
        self._head.addWidget(_Name(race, side, look), 2)
        self._head.addWidget(self._counter, 3)
        self._column = flush(QVBoxLayout(self), self._head, pane, _Keys(race, side, pane.view, look))
        self._column.setStretchFactor(pane, 1)

    def _caption(self) -> Caption:
        race, board = self._race, self._board
        finish, solution = race.finishes[self._side], board.model.timeline.solution
        if finish and not board.feedback.notice:
            is_best = solution.shortest and finish.moves == solution.length and board.may_show(Secret.MINIMUM)
            solved = tr("Solved in {moves}", moves=amounts.moves(finish.moves))
            return Caption(Line(tr("{solved}: the fewest possible", solved=solved) if is_best else solved, Tone.GOOD))
        caption = caption_of(board, advises=False)
        is_stuck = solution.impossible and not (board.model.number or board.feedback.notice)
        return Caption(caption.note) if is_stuck else caption

    def restyle(self) -> None:
        px = self.look.px
        self._column.setContentsMargins(px(6), 0, px(6), self.look.margin(8))
        self._head.setContentsMargins(px(20), 0, px(20), 0)
        self._head.setSpacing(px(16))
        self._counter.setFixedHeight(px(54 if self.look.is_short else 76))
