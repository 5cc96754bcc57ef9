"""A plan in the making: the tower in hand, the towers around it, and how far its steps have turned into code."""

from enum import IntEnum

from PySide6.QtCore import QObject, Signal

from hanoi.core.history.timeline import Timeline
from hanoi.core.phrase import Phrase
from hanoi.core.puzzle.position import PEG_NAMES, Move, Position
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.teach import plans
from hanoi.core.teach.assignment import allows
from hanoi.core.teach.grading import score_of
from hanoi.core.teach.lesson import BoardSnapshot
from hanoi.core.teach.plans import Tower
from hanoi.core.teach.progress import Answer
from hanoi.scene.picture import Picture
from hanoi.state.board.board import Board
from hanoi.state.board.picture import picture_of
from hanoi.state.classroom import Classroom
from hanoi.text.captions import Caption, Line
from hanoi.text.language import language, say, tr
from hanoi.text.plans import smaller_tower, step_words
from hanoi.text.tone import Tone

_SMALLER_TOWER = 1
"""The disc that stands for it on the board of two discs."""


class Form(IntEnum):
    """How the three steps are written."""

    WORDS, CALLS, FUNCTION = range(3)


class Planning(QObject):
    changed = Signal()

    def __init__(self, classroom: Classroom, parent: QObject) -> None:
        """A student goes on where they stopped. The teacher's class begins afresh."""
        super().__init__(parent)
        self._pages, page, lesson = classroom.pages, classroom.pages.page, classroom.pages.lesson
        assert page and lesson
        self._whole, self.is_quiz = plans.tower_on(page), lesson.is_quiz
        self.may_hint, self.may_be_shown = allows(lesson, "hints"), allows(lesson, "answers")
        self._planned = plans.planned(self._pages.answers) if lesson.assignment else set[Tower]()
        self._kept: object = None
        self.board = Board(BoardSnapshot(Timeline.of(self._whole.as_two_discs)), classroom.jobs, self)
        self.board.feedback.coach.may_offer_help = lambda: False
        self._enter((), is_solved=self._whole in self._planned)
        self.board.changed.connect(self._follow_board)

    def _enter(self, path: tuple[int, ...], is_solved: bool) -> None:
        self.path, self.form = path, Form.WORDS
        """The friend's steps that have been opened, from the outermost in."""
        tower, under = self._whole, [list[int](), [], []]
        for step in path:
            under[tower.dst if step else tower.src].append(tower.discs)
            tower = tower.inside(step)
        self.tower = tower
        self._hinted_at: Position | None = None
        self._under: Position = tuple(map(tuple, under))
        self._puzzle = Puzzle.of_towers(self._whole.discs, src=tower.src, dst=tower.dst)
        self.board.replace(BoardSnapshot(Timeline.of(tower.as_two_discs), 3 if is_solved else 0), (), [])
        self.changed.emit()

    @property
    def steps(self) -> list[Move]:
        model = self.board.model
        return [move for number in range(model.number) if (move := model.timeline.step(number).move)]

    @property
    def is_at_goal(self) -> bool:
        return self.board.model.puzzle.solved_by(self.board.model.step.position)

    @property
    def is_planned(self) -> bool:
        return self.is_at_goal and self.board.model.number == len(self.tower.steps)

    @property
    def has_used_its_steps(self) -> bool:
        return self.board.model.number >= len(self.tower.steps)

    @property
    def may_look_inside(self) -> bool:
        return self.is_planned and self.tower.discs > 2 and self.form is Form.WORDS

    @property
    def has_looked_inside(self) -> bool:
        return self._whole in self._planned and len(self._planned) > 1

    @property
    def may_write_on(self) -> bool:
        """In a quiz the function could be the answer to another page."""
        return self.is_planned and self.has_looked_inside and self.form < Form.FUNCTION and not self.is_quiz

    def _follow_board(self) -> None:
        timeline = self.board.model.timeline
        if self.is_planned:
            self._planned.add(self.tower)
        else:
            self.form = Form.WORDS
        if self.is_at_goal and score_of(timeline) and self._kept is not timeline.last:
            self._kept = timeline.last
            self._pages.add_answer(Answer(plans.written(self.tower, (step[1:] for step in self.steps)), language()))
        self.changed.emit()

    def look_inside(self, step: int) -> None:
        self._enter((*self.path, step), is_solved=False)

    def go_out(self) -> None:
        self._enter(self.path[:-1], is_solved=True)

    def start_again(self) -> None:
        self._enter(self.path, is_solved=False)

    def write_on(self) -> None:
        """It is always the first tower's steps that become the function."""
        form = Form(self.form + 1)
        if self.path:
            self._enter((), is_solved=True)
        self.form = form
        self.board.tell(None)

    def hint(self) -> None:
        if (position := self.board.model.step.position) != self._hinted_at:
            self._hinted_at = position
            self._pages.count_hint()
        self.board.settle()
        self.board.tell(None)

    def forward(self) -> bool:
        """Show the next thing, as a teacher's clicker does. Returns whether there was one."""
        self.board.settle()
        if self.may_write_on:
            self.write_on()
        elif self.is_planned and not self.has_looked_inside:
            self.look_inside(0)
        elif self.is_planned:
            return False
        elif tuple(step[1:] for step in self.steps) == self.tower.steps[: self.board.model.number]:
            self.board.drop_moves_ahead()
            self.board.step(1)
        else:
            self.start_again()
        return True

    def back(self) -> bool:
        self.board.settle()
        if self.form:
            self.form = Form(self.form - 1)
            self.board.tell(None)
        elif self.board.model.number:
            self.board.step(-1)
        elif self.path:
            self.go_out()
        else:
            return False
        return True

    # What the board shows

    @property
    def _advised(self) -> Move | None:
        board = self.board
        is_wanted = self._hinted_at == board.model.step.position and not (board.clock.flight or board.hand.airborne)
        return next(board.model.timeline.plan_from(board.model.number).walk()).move if is_wanted else None

    def picture(self, reduced_motion: bool) -> Picture:
        two, tower = picture_of(self.board, None, reduced_motion), self.tower
        airborne, smaller = two.airborne, range(1, tower.discs)
        if airborne and two.carried == (_SMALLER_TOWER,):
            airborne = airborne._replace(discs=len(smaller))
        names = {tower.src: "src", tower.via: "via", tower.dst: "dst"}
        return two._replace(
            puzzle=self._puzzle,
            position=tower.unfolded(two.position, self._under),
            airborne=airborne,
            suggested=self._advised or two.suggested,
            outlined=smaller,
            roles=tuple(names[peg] for peg in range(3)) if self.form is Form.FUNCTION else None,
        )

    def caption(self) -> Caption:
        board, tower, smaller = self.board, self.tower, smaller_tower(self.tower.discs - 1)
        if notice := board.feedback.notice:
            is_too_large = "under" in notice[0].values
            text = Phrase("Disc {disc} can't go on smaller discs", disc=tower.discs) if is_too_large else notice[0]
            return Caption(Line(say(text), notice[1]))
        if (peg := board.hand.peg) is not None:
            is_smaller = board.model.step.position[peg][-1] == _SMALLER_TOWER
            asked = tr("Where shall your friend put {discs}?", discs=smaller)
            return Caption(
                Line(asked if is_smaller else tr("Disc {disc} from {src} to…", disc=tower.discs, src=PEG_NAMES[peg]))
            )
        if advised := self._advised:
            return Caption(Line(step_words(tower, advised), Tone.ADVICE))
        if self.is_at_goal:
            return self._at_goal()
        src, dst = PEG_NAMES[tower.src], PEG_NAMES[tower.dst]
        task = tr("Move {count} discs from {src} to {dst}", count=tower.discs, src=src, dst=dst)
        if self.has_used_its_steps:
            first = tr("Three steps are enough. Where must {discs} wait?", discs=smaller)
            return Caption(Line(task), Line(first, Tone.ADVICE))
        if self.path:
            return Caption(Line(task), Line(tr("Now you are the friend, and you have a friend too")))
        return Caption(Line(task), Line(tr("Your friend moves {discs} in one go", discs=smaller)))

    def _at_goal(self) -> Caption:
        if not self.is_planned:
            took = tr("That took {count} steps", count=self.board.model.number)
            return Caption(Line(took, Tone.ADVICE), Line(tr("Three are enough. Try again")))
        if self.form is Form.FUNCTION:
            return Caption(
                Line(tr("One plan for every tower"), Tone.GOOD), Line(tr("With no discs there is nothing to do"))
            )
        if self.form is Form.CALLS:
            return Caption(Line(tr("Asking a friend is a call")), Line(tr("hanoi(discs, from, by way of, to)")))
        if self.path:
            return Caption(Line(tr("The same three steps again!"), Tone.GOOD), Line(tr("Only the tower is smaller")))
        note = Line() if self.has_looked_inside else Line(tr("But how did your friend do it? Look inside"), Tone.ADVICE)
        return Caption(Line(tr("{count} discs in three steps!", count=self.tower.discs), Tone.GOOD), note)
