"""The workbench's state: the open page's code, the file that it came from, and its run.

Nothing here runs code but `run`.
"""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from hanoi.core.phrase import Phrase, Problem, excerpt
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.teach.arranging import Arrangement, arrangement, as_arranged, solved
from hanoi.core.teach.assignment import allows, first_code
from hanoi.core.teach.page_kinds import ARRANGE, COUNT
from hanoi.core.teach.program import LONGEST_INPUT, STUB, Program, check_length
from hanoi.core.teach.verdict import Verdict
from hanoi.files.kinds import CPP, C, language_of
from hanoi.files.programs import FileStyle, ProgramFile, read_program, write_program
from hanoi.judge.languages.c import toolchain
from hanoi.judge.marking.submissions import with_what_it_names
from hanoi.judge.running.sizes import SIZES
from hanoi.judge.running.task import Submission, task_on_board, task_on_page
from hanoi.state.classroom import Classroom
from hanoi.state.file_watch import FileWatch
from hanoi.text.tone import Tone
from hanoi.ui.features.workbench.program_run import Clue, ProgramRun
from hanoi.ui.features.workbench.stubs import ARRANGING_STUBS, COUNTING_STUBS, STUBS


class Workbench(QObject):
    changed = Signal()
    loaded = Signal()
    """Another page's code has come, so undo must not lead back."""
    replacing = Signal()
    """Code that is in no file is about to give way to some that is."""
    failed = Signal(object)

    def __init__(self, classroom: Classroom, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.classroom, self._pages = classroom, classroom.pages
        self.runner = ProgramRun(self._puzzle(), classroom.jobs, self)
        self.board = self.runner.board
        self._watch = FileWatch(self)
        self._watch.rewritten.connect(self._reload)
        self.runner.changed.connect(self.changed)
        self.runner.judged.connect(self._keep_verdict)
        self._is_turning = False
        self.zoom = 0
        """By how many steps the code is larger than what fits."""
        self._pages.putting_down.connect(self.runner.wait_for_verdict)
        self._pages.turned.connect(self._before_turn)
        self._pages.changed.connect(self._after_turn)
        classroom.board.changed.connect(self._pass_on_notice)
        self._take_up()

    def _pass_on_notice(self) -> None:
        self.classroom.board.pass_notice_to(self.board)

    def _puzzle(self) -> Puzzle:
        page = self._pages.page
        return page.board.timeline.puzzle if page and page.program else self.classroom.board.model.puzzle

    def _take_up(self) -> None:
        self._watch.stop()
        self.path: Path | None = None
        self._style = FileStyle()
        self._size: int | None = None
        self._before_file: str | None = None
        """The code whose place the open file took."""
        self._ran: str | None = None

    def _before_turn(self) -> None:
        self._is_turning = True
        self.rest()

    def _after_turn(self) -> None:
        if self._is_turning:
            self._is_turning = False
            self._take_up()
            self.runner.clear(self._puzzle())
            self.loaded.emit()

    def close(self) -> None:
        self.rest()
        self.board.close()
        self._watch.stop()
        self._pages.putting_down.disconnect(self.runner.wait_for_verdict)
        self._pages.turned.disconnect(self._before_turn)
        self._pages.changed.disconnect(self._after_turn)
        self.classroom.board.changed.disconnect(self._pass_on_notice)

    def rest(self) -> None:
        if not self._is_turning:
            self.runner.finish_trial()
        self.runner.stop()
        self.board.settle()

    # The code

    @property
    def first_source(self) -> str:
        return (self._pages.page and first_code(self._pages.page)) or STUB

    @property
    def program(self) -> Program:
        return self._pages.program or Program(self.first_source)

    @property
    def is_stale(self) -> bool:
        """Whether the code has changed since it was run, so that the lines of that run may be others now."""
        return self._ran != self.program.source

    @property
    def marked_lines(self) -> tuple[int, int]:
        """The line that is running and the line at fault, each 0 if there is none."""
        if self.is_stale or self.runner.last is None:
            return 0, 0
        frame, moment = self.board.frame, self.board.moment
        return frame.line if frame else moment.line if moment else 0, self.runner.wrong_line or 0

    @property
    def language(self) -> str:
        return language_of(self.path.name if self.path else "", self.program.source)

    @property
    def _stubs(self) -> dict[str, str]:
        """The page's own first code stands for its language."""
        stubs = COUNTING_STUBS if self._pages.page and self._pages.page.kind is COUNT else STUBS
        if self.is_arranging:
            stubs = {name: arrangement(stub).mixed.source for name, stub in ARRANGING_STUBS.items()}
        return stubs | {language_of("", self.first_source): self.first_source}

    @property
    def is_untouched(self) -> bool:
        return self.program.source in self._stubs.values() and not self.path

    @property
    def is_arranging(self) -> bool:
        return bool(self._pages.page and self._pages.page.kind is ARRANGE)

    @property
    def arranged(self) -> Arrangement | None:
        """The code as lines to move. None on any other page, and for code that is not made of the page's lines."""
        givens = map(arrangement, self._stubs.values() if self.is_arranging else ())
        return next(filter(None, (as_arranged(given, self.program.source) for given in givens)), None)

    @property
    def has_gaps(self) -> bool:
        return bool((arranged := self.arranged) and arranged.has_gaps)

    @property
    def right_arrangement(self) -> str:
        """Only the teacher's own lesson holds the order."""
        assert self._pages.page
        own = self._pages.page.program
        return solved(
            arrangement(own if language_of("", own) == self.language else ARRANGING_STUBS[self.language])
        ).source

    def choose_language(self, language: str) -> None:
        if language != self.language:
            self.take(self._stubs[language])

    def _keep(self, program: Program) -> None:
        if program != self.program:
            self._pages.set_program(program)
        self.changed.emit()

    def edit(self, source: str) -> None:
        try:
            check_length(source)
        except Problem as problem:
            self.failed.emit(problem)
            self.changed.emit()
            return
        if source != self.program.source:
            if source == self._before_file:
                # Undo has brought another program back, and Save must not write that over the file.
                self._let_go_of_file()
            self._size = None
            self._keep(self.program.edited(source)._replace(is_on_disk=False))

    def set_typed(self, typed: str) -> None:
        if typed[:LONGEST_INPUT] != self.program.typed:
            self._keep(self.program._replace(typed=typed[:LONGEST_INPUT], verdict=None, line=0))

    def start_again(self) -> None:
        self._let_go_of_file()
        self.edit(self.first_source)

    def _let_go_of_file(self) -> None:
        self._watch.stop()
        self.path, self._style, self._before_file = None, FileStyle(), None

    def _make_way_for(self, source: str) -> None:
        self.runner.finish_trial()
        if not (self.is_untouched or self.program.is_on_disk) and source != self.program.source:
            self.replacing.emit()

    def take(self, source: str) -> None:
        """Code that was pasted."""
        self._make_way_for(source)
        self._let_go_of_file()
        self._size = None
        self.runner.clear(self.runner.puzzle)
        self.set_typed("")
        self.edit(source)
        self.changed.emit()

    def open_file(self, path: Path) -> None:
        try:
            source, style = read_program(path)
            check_length(source)
        except Problem as cause:
            if self.path:
                self._watch.follow(self.path)
            self.failed.emit(Problem("“{name}” can't be opened. {cause}", name=path.name, cause=cause))
            return
        self._make_way_for(source)
        if path != self.path:
            self.runner.clear(self.runner.puzzle)
            self.set_typed("")
            self._before_file = None if source == self.program.source else self.program.source
        self._watch.follow(path)
        self.path, self._style, self._size = path, style, None
        self._keep(self.program.edited(source)._replace(is_on_disk=True))

    def _reload(self) -> None:
        before = self.program
        if self.path:
            self.open_file(self.path)
        if self.path and self.program.source != before.source:
            news = Phrase("“{name}” was saved, and is reloaded", name=excerpt(self.path.name))
            if not before.is_on_disk:
                news = Phrase(
                    "“{name}” is reloaded. Undo in the editor brings your changes back", name=excerpt(self.path.name)
                )
            self.board.tell(news, Tone.ADVICE)

    def save_file(self, path: Path) -> None:
        try:
            style = self._style if path == self.path else self._style._replace(encoding=FileStyle().encoding)
            write_program(path, ProgramFile(self.program.source, style))
        except Problem as problem:
            self.failed.emit(problem)
            return
        self._watch.follow(path)
        self.path, self._style = path, style
        if self._before_file == self.program.source:
            self._before_file = None
        self._keep(self.program._replace(is_on_disk=True))
        self.board.tell(Phrase("Saved as “{name}”", name=path.name), Tone.GOOD)

    # Running

    def choose_size(self, size: int) -> None:
        """It holds until the code is changed."""
        self.runner.finish_trial()
        self._size = size
        self.runner.clear(self.runner.puzzle.resized(sizes=size))

    def run(self, adds_compiler: bool = False) -> None:
        if self.has_gaps:
            self.board.tell(Phrase("Fill every gap first: tap it"), Tone.ADVICE)
            return
        self.runner.finish_trial()
        # A file that was saved a moment ago is not yet reloaded.
        self._watch.look()
        self._watch.look()
        source, page = self.program.source, self._pages.page
        if source != self._ran:
            is_quiz = bool(self._pages.lesson and self._pages.lesson.is_quiz)
            self.runner.clue = Clue.SYMPTOM if is_quiz or (page and page.kind.holds_back_line) else Clue.LINE
        self._ran, submission, task = source, Submission(source), task_on_board(self.runner.puzzle)
        if page and page.program:
            # Only the code is handed in, so here it gets no files, and has the same mark as in the report.
            task = task_on_page(page)
        elif self.path:
            submission = with_what_it_names(self.path, source)
        task = task.with_answers(self.program.typed)
        self.runner.start(submission, task if self._size is None else task.with_size(self._size), adds_compiler)

    @property
    def lacks_compiler(self) -> bool:
        return bool(self.runner.notice) and self.language in (C, CPP) and toolchain.can_be_added()

    @property
    def may_hint(self) -> bool:
        lesson = self._pages.lesson
        return bool(self.runner.next_clue and lesson and allows(lesson, "hints")) and not self.is_stale

    def hint(self) -> None:
        self._pages.count_hint()
        self.runner.give_clue()

    def try_failing_size(self) -> None:
        if (size := self.runner.failing_size) is not None:
            self.choose_size(size)
            self.run()

    def _keep_verdict(self, verdict: Verdict, line: int) -> None:
        # A tower that the student chose may be too tall for any program.
        is_the_task = self._size is None or (self._size in SIZES and verdict is not Verdict.UNREADABLE)
        if self._pages.page and self._pages.page.program and (is_the_task or verdict.passes):
            self._keep(self.program.after_run(self._ran or "", verdict, line))

    def demonstrate(self) -> bool:
        """The next thing that a teacher's clicker does on a program's page. Returns whether there was one.

        It runs the code, at a size that fails if there is one, and gives the hints. Of lines to arrange it shows
        and runs the right order.
        """
        runner = self.runner
        if runner.is_running:
            return True
        if self.board.clock.playing:
            self.board.seek_end()
        elif self.is_stale and not self.has_gaps and not (self.is_arranging and self.is_untouched):
            self.run()
        elif self.may_hint:
            runner.give_clue()
        elif not self._has_passed() and runner.failing_size is not None and runner.last and runner.last.solves:
            self.try_failing_size()
        elif self.is_arranging and self.program.source != self.right_arrangement and not self._has_passed():
            self.edit(self.right_arrangement)
        else:
            return False
        return True

    def _has_passed(self) -> bool:
        self.runner.finish_trial()
        return self.program.is_right
