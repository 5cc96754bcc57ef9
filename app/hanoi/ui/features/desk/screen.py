"""The desk's commands, and what its keys do."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QVBoxLayout, QWidget

from hanoi.core.history.timeline import Timeline
from hanoi.core.phrase import Phrase, Problem
from hanoi.core.teach.lesson import NO_TASK, BoardSnapshot, Lesson, Page
from hanoi.core.teach.page_kinds import COUNT
from hanoi.core.teach.program import Program
from hanoi.core.teach.progress import Progress
from hanoi.core.teach.work import Work
from hanoi.files.class_lists import LIST_ENDINGS
from hanoi.files.kinds import ClassWork, is_lesson, is_program
from hanoi.judge.languages.c import toolchain
from hanoi.judge.marking.mark_book import class_bests
from hanoi.judge.marking.mistakes import CommonMistake
from hanoi.judge.marking.rulings import Kind
from hanoi.judge.marking.submissions import names_other_files
from hanoi.state.classroom import Classroom
from hanoi.text.language import say, tr
from hanoi.ui.features.desk import settings
from hanoi.ui.features.desk.class_list_dialog import ClassListDialog
from hanoi.ui.features.desk.desk import NOT_KEPT, Desk
from hanoi.ui.features.desk.example_view import example_view
from hanoi.ui.features.desk.give_back_dialog import GiveBackDialog
from hanoi.ui.features.desk.layout import DeskBar, DeskBody
from hanoi.ui.features.desk.owner_dialogs import LeftOutDialog, OwnerDialog
from hanoi.ui.features.desk.task_dialog import TaskDialog, ask_for_key
from hanoi.ui.features.desk.to_do import ToDo
from hanoi.ui.features.desk.viewing import Example, Viewing
from hanoi.ui.features.desk.welcome import open_work, opening_commands
from hanoi.ui.features.desk.work_view import shown_text
from hanoi.ui.frame.commands import Actions, Command, Need, dialog_command
from hanoi.ui.frame.received import Received, has_text_or_files
from hanoi.ui.frame.screen import Screen, Session, Then
from hanoi.ui.widgets.dialogs import Question, show_problem
from hanoi.ui.widgets.layouts import flush
from hanoi.ui.widgets.on_demand import OnDemand


class DeskScreen(Screen):
    def __init__(self, session: Session, work: ClassWork) -> None:
        super().__init__(session)
        self.desk = Desk(work, self)
        self.viewing = Viewing(self.desk, self)
        self.boards, self._ends_presenting = [self.viewing.exhibit.board], False
        self._bench: Classroom | None = None
        """It holds a copy of a student's program, for as long as the workbench steps through it."""
        self._preparing: Phrase | None = None
        for part in (self.viewing, self.viewing.exhibit, self.boards[0]):
            part.changed.connect(self.changed)
        self.desk.failed.connect(self._report)
        self.look.presenting_changed.connect(self._follow_presenting)
        self.viewing.hide_names(self.look.presenting)

    @property
    def classroom(self) -> Classroom | None:
        return self._bench

    @property
    def program_title(self) -> str:
        return tr("A student's program")

    @property
    def warning(self) -> Phrase | None:
        return self._preparing or self.desk.warning

    def _report(self, problem: Problem) -> None:
        self._preparing = None
        self.changed.emit()
        show_problem(problem, self.look, self.top)

    # Commands

    def commands(self) -> list[Command]:
        return [*self._class_commands(), *self._work_commands(), *opening_commands(self.session)]

    def _class_commands(self) -> list[Command]:
        desk, viewing, look, top = self.desk, self.viewing, self.look, self.top
        is_read = Need(lambda: desk.book and not viewing.example, tr("The work is still being read."))
        has_work = Need(lambda: desk.book and desk.book.students, tr("There is no work yet."))
        shows_names = Need(lambda: not viewing.hides_names, tr("Show the names first."))
        has_bests = Need(
            lambda: desk.book and any(page.kind.is_by_hand for page in desk.book.lesson.pages),
            tr("Nobody has moved a whole tower without a hint."),
        )
        made = (
            (dialog_command("classList", tr("Class list…"), lambda: ClassListDialog(desk, look, top)), shows_names),
            (Command("paste", tr("Paste the class list"), self.paste, "Ctrl+V"), shows_names),
            (dialog_command("task", tr("Task…"), lambda: TaskDialog(desk, look, top)),),
            (Command("key", tr("Choose your lesson…"), lambda: ask_for_key(top, self._use_key)),),
            (Command("hideNames", tr("Hide names"), lambda: viewing.hide_names(not viewing.hides_names), "Ctrl+H"),),
            (Command("giveBack", tr("Give back…"), self._give_back, "Ctrl+P"), has_work),
            (Command("leftOut", tr("Left out"), self._show_left_out), shows_names),
            (Command("fillResults", tr("Fill the class results"), self._fill_results), has_bests),
            (Command("forget", tr("Forget my marks and comments…"), self._ask_to_forget),),
            (Command("addCompiler", tr("Add C and C++ (about 100 MB)"), self._add_compiler),),
        )
        return [command._replace(needs=(is_read, *needs)) for command, *needs in made]

    def _work_commands(self) -> list[Command]:
        viewing, exhibit = self.viewing, self.viewing.exhibit

        def has_page() -> bool:
            return viewing.page is not None and not viewing.example

        def sideways(direction: int) -> None:
            if viewing.example:
                exhibit.step(direction)
            else:
                viewing.move(0, direction)

        return [
            Command("right", tr("The next page"), partial(sideways, 1), "Right"),
            Command("left", tr("The page before"), partial(sideways, -1), "Left"),
            Command("next", tr("The next student"), self.forward, "Down PgDown"),
            Command("previous", tr("The student before"), self.back, "Up PgUp"),
            Command("forward", tr("One step forward"), partial(exhibit.step, 1), "Shift+Right").needing(
                partial(exhibit.can_step, 1)
            ),
            Command("back", tr("One step back"), partial(exhibit.step, -1), "Shift+Left").needing(
                partial(exhibit.can_step, -1)
            ),
            Command("play", tr("Play or pause"), exhibit.play, "Space").needing(
                lambda: viewing.shown and exhibit.played
            ),
            Command("fullMarks", tr("Give full marks"), partial(self._give, 1), "Y").needing(has_page),
            Command("noMarks", tr("Give no marks"), partial(self._give, 0), "N").needing(has_page),
            Command("appsMark", tr("Undo"), partial(self._give, None), "Ctrl+Z").needing(has_page),
            Command("whose", tr("Whose is it?…"), self._ask_whose).needing(
                lambda: viewing.student and viewing.student.senders and not viewing.is_anonymous
            ),
            Command("stepThrough", tr("Step through"), self._step_through, "F9").needing(self._can_step_through),
            Command("explain", tr("Explain"), self.forward).needing(
                lambda: viewing.example and not viewing.example.is_explained
            ),
            Command("leaveExample", tr("‹ Back to the desk"), self._leave_example),
            Command("allPages", tr("‹ Back"), self._leave_bench),
            Command("save", tr("Save"), self.keep, "Ctrl+S"),
        ]

    def build(self, actions: Actions) -> QWidget:
        desk, viewing, look = self.desk, self.viewing, self.look

        def whole_desk() -> QWidget:
            bar = DeskBar(desk, viewing, look, actions, self.finished.emit, lambda button: self.menu(button, actions))
            body = DeskBody(desk, viewing, self.session, actions, self._show_example)
            parts = bar, *self.notices(actions), ToDo(desk, viewing, look, actions), body
            flush(QVBoxLayout(holder := QWidget()), *parts).setStretchFactor(body, 1)
            return holder

        example = partial(example_view, viewing, look, actions, lambda: self.session.is_still)
        viewing.leaving.emit()
        flush(
            QVBoxLayout(content := QWidget()),
            OnDemand(look, lambda: not viewing.example, whole_desk, viewing.changed),
            OnDemand(look, lambda: viewing.example, example, viewing.changed),
        )
        return content

    def menu(self, parent: QWidget, actions: Actions) -> QMenu:
        return actions.fill(QMenu(parent), "openFolder open - fillResults forget - language present help")

    # The class

    def _use_key(self, path: Path) -> None:
        self.desk.choose(settings.of_key(path))

    def _give_back(self) -> None:
        self.viewing.leaving.emit()
        GiveBackDialog(self.desk, self.look, self.top).open()

    def _show_left_out(self) -> None:
        if self.desk.book:
            LeftOutDialog(
                self.desk, self.desk.book, partial(ask_for_key, self.top, self._use_key), self.look, self.top
            ).open()

    def _fill_results(self) -> None:
        if self.desk.book:
            self.session.classroom.results.record_bests(class_bests(self.desk.book))
            self.finished.emit()

    def _ask_to_forget(self) -> None:
        text = tr(
            "Forget your marks, comments, class list and task for this work? The students' files stay as they are."
        )
        forget = tr("Forget"), self.desk.forget_decisions
        Question(tr("Forget"), text, (tr("Keep"), lambda: None), forget, self.look, self.top).open()

    def _add_compiler(self) -> None:
        def added(_: None) -> None:
            self._preparing = None
            self.desk.judge_again()

        if not self._preparing:
            self._preparing = toolchain.TITLE
            self.desk.jobs.start(toolchain.TITLE, toolchain.add(), added)
            self.changed.emit()

    # One student

    def _give(self, share: int | None) -> None:
        if shown := self.viewing.shown:
            student, mark = shown
            value = None if share is None else [share * mark.out_of, mark.out_of]
            self.desk.decide(self.desk.about(Kind.MARK, student, self.viewing.page, value))

    def _ask_whose(self) -> None:
        if self.desk.book and self.viewing.student:
            OwnerDialog(self.desk, self.desk.book, self.viewing.student, self.look, self.top).open()

    def _can_step_through(self) -> bool:
        """A page of the workbench takes one file of code."""
        programs = [item.program for item, _ in (self.viewing.shown[1].findings[:1] if self.viewing.shown else ())]
        return any(each and not names_other_files(each) for each in programs)

    def _step_through(self) -> None:
        assert self.viewing.shown
        self.viewing.leaving.emit()
        student, mark = self.viewing.shown
        (item, finding), given = mark.findings[0], mark.result.page
        source = shown_text(item, student, self.viewing)
        board = BoardSnapshot(Timeline.of(finding.played.puzzle)) if finding.played else given.board
        page = Page(board, kind=COUNT if given.kind is COUNT else NO_TASK, program=source)
        self._bench = Classroom(
            Work(board, Lesson("", (page,)), progress=(Progress(program=Program(source, item.typed)),)), self
        )
        self.turned.emit()

    def _leave_bench(self) -> None:
        bench, self._bench = self._bench, None
        self.turned.emit()
        if bench:
            bench.jobs.cancel_all()
            bench.deleteLater()

    # Before the class

    def _show_example(self, mistake: CommonMistake) -> None:
        for student in self.desk.students_with(mistake.students[:1]):
            self.viewing.show_example(Example(mistake, student))
            self._ends_presenting = not self.look.presenting
            self.session.presenter.present()

    def _leave_example(self) -> None:
        if self._ends_presenting:
            self._ends_presenting = False
            self.session.presenter.leave()
        self.viewing.show_example(None)

    def _follow_presenting(self) -> None:
        """The class must not see each other's marks because the teacher forgot."""
        if self.look.presenting and not self._ends_presenting:
            self.viewing.hide_names(True)

    # Input

    def forward(self) -> None:
        if example := self.viewing.example:
            self.viewing.show_example(example._replace(is_explained=True))
        elif not self._bench:
            self.viewing.move(1, 0)

    def back(self) -> None:
        if example := self.viewing.example:
            self.viewing.show_example(example._replace(is_explained=False))
        elif not self._bench:
            self.viewing.move(-1, 0)

    def escape(self) -> bool:
        if self.viewing.example:
            self._leave_example()
        elif self.viewing.cell:
            self.viewing.choose(None)
        else:
            return False
        return True

    def press(self, event: QKeyEvent) -> bool:
        return False

    def can_receive(self, data: QMimeData) -> bool:
        return has_text_or_files(data) and not self.viewing.example

    def receive(self, data: Received) -> None:
        """Names or a spreadsheet are the class list, and a lesson is the key. Anything else is other work to mark."""
        paths = list(data.paths)
        if len(paths) == 1 and is_lesson(paths[0]):
            self._use_key(paths[0])
        elif not paths or (
            len(paths) == 1 and paths[0].suffix[1:].lower() in (*LIST_ENDINGS, "txt") and not is_program(paths[0])
        ):
            dialog = ClassListDialog(self.desk, self.look, self.top)
            if paths:
                dialog.open_file(paths)
            else:
                dialog.names.setPlainText(data.text)
            dialog.open()
        else:
            open_work(self.session, paths)

    # Leaving

    def keep(self) -> bool:
        self.viewing.leaving.emit()
        return self.desk.keep()

    def ask_about_work(self, then: Then) -> None:
        safe = tr("Give back…"), self._give_back
        Question(tr("Unsaved work"), say(NOT_KEPT), safe, (tr("Discard"), then), self.look, self.top).open()

    def close(self) -> None:
        self.boards[0].close()
        self.desk.close()
