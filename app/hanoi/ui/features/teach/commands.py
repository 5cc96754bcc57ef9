"""The commands of the teacher's screen."""

import sys
from functools import partial

from hanoi.core.phrase import Problem
from hanoi.core.teach.hiding import Secret
from hanoi.core.teach.lesson import wording
from hanoi.lazy import on_first_use
from hanoi.state.board.board import Board
from hanoi.text.language import language, tr
from hanoi.ui.features.teach.receiving import open_any
from hanoi.ui.frame.board_commands import has_discs, playback_commands, practice_commands, puzzle_commands
from hanoi.ui.frame.commands import Command, Need, dialog_command
from hanoi.ui.frame.screen import Session

with on_first_use():
    from hanoi.ui.features.teach import arrange, copies, for_students, go_to, lesson_list, saving, views
    from hanoi.ui.features.teach.editor import dialog as editor
    from hanoi.ui.features.teach.export import dialog as export
    from hanoi.ui.features.teach.export import print_sheet
    from hanoi.ui.widgets import dialogs, file_dialogs


def _is_ready(board: Board) -> Need:
    return Need(lambda: not board.model.busy, tr("Working out the shortest way…"))


def board_commands(session: Session) -> list[Command]:
    board, look, top = session.classroom.board, session.look, session.top
    model, feedback = board.model, board.feedback
    shows_answers = Need(lambda: board.may_show(Secret.MINIMUM), tr("The answers are hidden."))
    standard = Command("standard", tr("Back to the standard solution"), board.back_to_standard, needs=(shows_answers,))
    go = dialog_command("goTo", tr("Go to a step…"), lambda: go_to.GoToDialog(board, look, top), "Ctrl+G")
    set_ends = dialog_command("arrange", tr("Start and goal…"), lambda: arrange.ArrangeDialog(board, look, top))
    reveal = Command("reveal", tr("Reveal the next answer"), lambda: board.reveal(board.to_reveal), "Ctrl+E")
    # On macOS Qt's Ctrl is Cmd, and Cmd+H hides the app. Its Meta is the Control key.
    hide_key = "Meta+H" if sys.platform == "darwin" else "Ctrl+H"

    def toggle_predicting() -> None:
        board.set_predicting(not feedback.predicting)

    return [
        *playback_commands(board),
        *puzzle_commands(board),
        *practice_commands(board),
        standard.needing(lambda: model.timeline.parting is not None, tr("You are on it.")),
        Command("predict", tr("Predict the next move"), toggle_predicting, checked=lambda: feedback.predicting),
        Command("hideAnswers", tr("Hide answers"), board.toggle_answers, hide_key, lambda: bool(board.to_reveal)),
        reveal.needing(lambda: board.to_reveal, tr("Nothing is hidden.")),
        go.needing(*_is_ready(board)).needing(*shows_answers),
        set_ends.needing(*has_discs(board)),
        Command("views", tr("All views"), lambda: views.ViewsDialog(board, look, top).open(), "F3"),
        Command("drawRules", tr("Draw your own rules"), partial(board.open_panel, "arrows")),
        Command("results", tr("Class results"), partial(board.open_panel, "results")),
    ]


def lesson_commands(session: Session) -> list[Command]:
    document, look, top = session.document, session.look, session.top
    board, pages = session.classroom.board, session.classroom.pages
    is_ready, is_open = (_is_ready(board),), (Need(lambda: pages.lesson, tr("No lesson is open.")),)

    def edit() -> None:
        editor.EditorDialog(pages, board.snapshot, document, look, top).open()

    def add_page() -> None:
        try:
            pages.add_page()
        except Problem as problem:
            board.tell(problem)
        else:
            edit()

    def show_notes() -> None:
        notes = wording(pages.page.notes, language()) if pages.page else ""
        dialogs.MessageDialog(tr("Teacher's notes"), notes, look, top).open()

    new = Command("newLesson", tr("New lesson…"), lambda: document.new_lesson(edit), opens_dialog=True, needs=is_ready)
    others = [new, _open(session)]
    hand_out = dialog_command(
        "forStudents", tr("Save for students…"), lambda: for_students.ForStudentsDialog(document, look, top)
    )
    notes = Command("notes", tr("Teacher's notes"), show_notes)
    return [
        dialog_command(
            "lessons", tr("Lessons"), lambda: lesson_list.LessonsDialog(document, others, look, top), "Ctrl+L"
        ),
        new,
        Command("addPage", tr("Add this board as a page…"), add_page, opens_dialog=True, needs=is_ready),
        Command("editLesson", tr("Edit the lesson…"), edit, opens_dialog=True, needs=is_open),
        hand_out.needing(*is_open[0]),
        notes.needing(lambda: pages.page and pages.page.notes, tr("There are no notes here.")),
        Command("closeLesson", tr("Close the lesson"), document.close_lesson, needs=is_open),
    ]


def _open(session: Session) -> Command:
    def ask() -> None:
        kinds = file_dialogs.lesson_filter(), file_dialogs.program_filter(), tr("A program's output") + " (*)"
        file_dialogs.ask_to_open(session.top, tr("Open…"), ";;".join(kinds), partial(open_any, session), several=True)

    return Command("open", tr("Open…"), ask, "Ctrl+O", opens_dialog=True)


def file_commands(session: Session) -> list[Command]:
    classroom, document, look, top = session.classroom, session.document, session.look, session.top
    restore = dialog_command("restore", tr("Restore unsaved work…"), lambda: copies.CopiesDialog(document, look, top))
    sending = [
        dialog_command("export", tr("Export…"), lambda: export.ExportDialog(session), "Ctrl+Shift+S"),
        dialog_command("print", tr("Print…"), lambda: print_sheet.PrintSheetDialog(classroom, look, top), "Ctrl+P"),
    ]
    return [
        _open(session),
        Command("save", tr("Save"), lambda: saving.save(document, top), "Ctrl+S", opens_dialog=True),
        Command("saveAs", tr("Save as…"), lambda: saving.save_as(document, top), opens_dialog=True),
        restore.needing(lambda: document.copies, tr("There is none.")),
        *(command.needing(*_is_ready(classroom.board)) for command in sending),
    ]
