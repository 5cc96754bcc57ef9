"""The commands for running a class: lessons, files, presenting and preferences."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QWidget

from hanoi.assets import languages
from hanoi.core.phrase import Problem
from hanoi.core.teach.lesson import wording
from hanoi.state.classroom import Game
from hanoi.state.storage.document import Desk, can_receive
from hanoi.text.language import language, language_name, tr
from hanoi.ui.commands.actions import Command
from hanoi.ui.dialogs import open_dialog
from hanoi.ui.shell.presenter import Presenter
from hanoi.ui.widgets.look import Look


def lessons(game: Game, look: Look, desk: Desk, owner: QWidget) -> list[Command]:
    tutor = game.tutor

    def choose() -> None:
        game.settle()
        others = [action for name in ("open", "addPage") if (action := owner.findChild(QAction, name))]
        open_dialog("lesson.lesson_list:LessonsDialog", desk, others, look, owner)

    def edit() -> None:
        game.settle()
        open_dialog("lesson.editor:EditorDialog", game, desk, look, owner)

    def add_page() -> None:
        game.settle()
        try:
            tutor.add_page()
        except Problem as problem:
            game.coach.tell(problem)
        else:
            edit()

    def notes() -> None:
        if tutor.page:
            open_dialog(
                "message:MessageDialog", tr("Teacher's notes"), wording(tutor.page.notes, language()), look, owner
            )

    return [
        Command("next", tr("Forward in the lesson"), tutor.forward, ("PgDown",), repeats=False),
        Command("previous", tr("Back in the lesson"), tutor.back, ("PgUp",), repeats=False),
        Command("lessons", tr("Lessons"), choose, ("Ctrl+L",)),
        Command("addPage", tr("Add this board as a page…"), add_page, enabled=lambda: not game.model.busy),
        Command("editLesson", tr("Edit the lesson…"), edit, enabled=lambda: tutor.lesson),
        Command("notes", tr("Teacher's notes"), notes, enabled=lambda: tutor.page and tutor.page.notes),
        Command("closeLesson", tr("Close the lesson"), desk.close_lesson, enabled=lambda: tutor.lesson),
        Command("results", tr("Class results"), partial(game.open_panel, "results")),
        Command(
            "hideAnswers", tr("Hide answers"), game.toggle_answers, ("Ctrl+H",), checked=lambda: bool(game.to_reveal)
        ),
        Command("reveal", tr("Reveal the next answer"), game.reveal, ("Ctrl+E",), lambda: game.to_reveal),
    ]


def files(game: Game, desk: Desk, owner: QWidget) -> list[Command]:
    def open_file() -> None:
        from hanoi.ui.dialogs.files import ask_to_open, lesson_filter

        game.settle()
        ask_to_open(
            owner, tr("Open…"), f"{lesson_filter()};;" + tr("A program's output") + " (*)", desk.open_any, several=True
        )

    def save_as() -> None:
        from hanoi.ui.dialogs.files import ask_to_save, lesson_filter

        game.settle()
        ask_to_save(
            owner, tr("Save as…"), lesson_filter(), (desk.path or Path(tr("my work"))).with_suffix(".hanoi"), desk.save
        )

    return [
        Command("open", tr("Open…"), open_file, ("Ctrl+O",)),
        Command("save", tr("Save"), lambda: desk.save(desk.path) if desk.path else save_as(), ("Ctrl+S",)),
        Command("saveAs", tr("Save as…"), save_as),
        Command("restore", tr("Restore unsaved work"), desk.restore, enabled=lambda: desk.recoverable),
    ]


def checking(game: Game, look: Look, desk: Desk, owner: QWidget) -> list[Command]:
    def ask() -> None:
        game.settle()
        open_dialog("check:CheckDialog", game, look, owner)

    def paste() -> None:
        data = QGuiApplication.clipboard().mimeData()
        desk.receive(data) if data and can_receive(data) else ask()

    return [
        Command("check", tr("Check a program…"), ask, ("Ctrl+K",)),
        Command("paste", tr("Check the copied output"), paste, ("Ctrl+V",), repeats=False),
    ]


def presenting(game: Game, presenter: Presenter) -> list[Command]:
    return [
        # Clickers send F5 to begin and Esc to end, some of them twice.
        Command("startPresenting", tr("Present"), presenter.present, ("F5", "Shift+F5")),
        Command("present", tr("Present, or stop"), presenter.toggle, ("F11",), checked=lambda: game.presenting),
        Command("escape", tr("Put a disc back, or stop presenting"), presenter.escape, ("Esc",)),
        Command("blank", tr("Blank the screen"), presenter.blank, (".",), repeats=False),
    ]


def preferences(game: Game) -> list[Command]:
    chosen, other = game.preferences, next(code for code in languages() if code != language())

    def theme(name: str, text: str) -> Command:
        return Command(name, text, partial(chosen.choose, "theme", name), checked=lambda: chosen["theme"] == name)

    def switch(name: str, text: str) -> Command:
        return Command(name, text, partial(chosen.toggle, name), checked=partial(chosen.is_on, name))

    return [
        Command("language", language_name(other), partial(game.speak, other)),
        theme("light", tr("Light")),
        theme("dark", tr("Dark")),
        theme("contrast", tr("High contrast")),
        switch("reduced_motion", tr("Reduce motion")),
        switch("sound", tr("Sound")),
        switch("b_blanks", tr("The B key blanks the screen")),
    ]
