"""The commands of one board."""

import sys

from PySide6.QtWidgets import QWidget

from hanoi.core.puzzle.puzzle import FEWEST_PEGS, MOST_PEGS, most_sizes
from hanoi.core.teach.hiding import Secret
from hanoi.state.board import stepping
from hanoi.state.board.board import Board
from hanoi.text.language import tr
from hanoi.ui.commands.actions import Command
from hanoi.ui.widgets.look import Look


def _no_discs() -> str:
    return tr("There are no discs.")


def _playback(board: Board) -> list[Command]:
    model, clock = board.model, board.clock

    def can_go_on() -> object:
        return clock.flight or model.can_step(1)

    def can_go_back() -> object:
        return clock.flight or model.can_step(-1)

    def why_no_end() -> str:
        return at_end if board.may_show(Secret.MINIMUM) else tr("This would give the answer away. Reveal it first.")

    at_start, at_end = tr("This is the start."), tr("There is no move left to play.")
    return [
        Command(
            "play",
            tr("Play or pause"),
            board.toggle_play,
            ("Space",),
            lambda: model.timeline.length or model.busy,
            why_not=at_end,
        ),
        Command("forward", tr("One step forward"), lambda: board.step(1), ("Right",), can_go_on, why_not=at_end),
        Command("back", tr("One step back"), lambda: board.step(-1), ("Left",), can_go_back, why_not=at_start),
        Command("start", tr("To the start"), lambda: board.seek(0), ("Home",), can_go_back, why_not=at_start),
        Command(
            "end",
            tr("To the end"),
            board.seek_end,
            ("End",),
            lambda: can_go_on() and board.may_show(Secret.MINIMUM),
            why_not=why_no_end,
        ),
        Command("faster", tr("Faster"), lambda: clock.set_rung(clock.rung + 1), ("+", "=")),
        Command("slower", tr("Slower"), lambda: clock.set_rung(clock.rung - 1), ("-",)),
    ]


def _code(board: Board) -> list[Command]:
    def can_step() -> bool:
        return stepping.can_step(board)

    why_not = tr("No line is left to run.")
    return [
        Command("stepInto", tr("Step into"), lambda: stepping.step_into(board), ("F7",), can_step, why_not=why_not),
        Command("stepOver", tr("Step over"), lambda: stepping.step_over(board), ("F8",), can_step, why_not=why_not),
        Command("stepOut", tr("Step out"), lambda: stepping.step_out(board), ("Shift+F8",), can_step, why_not=why_not),
    ]


def _puzzle(board: Board) -> list[Command]:
    model = board.model

    def discs(name: str, text: str, key: str, change: int) -> Command:
        return Command(
            name,
            text,
            lambda: board.change_puzzle(lambda old: old.resized(sizes=old.sizes + change)),
            (key,),
            lambda: 0 <= model.puzzle.sizes + change <= most_sizes(model.puzzle.rules),
            why_not=lambda: (
                tr("These rules take up to {most:,}.", most=most_sizes(model.puzzle.rules))
                if change > 0
                else _no_discs()
            ),
        )

    def pegs(name: str, text: str, key: str, change: int) -> Command:
        return Command(
            name,
            text,
            lambda: board.change_puzzle(lambda old: old.resized(pegs=old.pegs + change)),
            (key,),
            lambda: FEWEST_PEGS <= model.puzzle.pegs + change <= MOST_PEGS,
            why_not=tr("There can be {least} to {most} pegs.", least=FEWEST_PEGS, most=MOST_PEGS),
        )

    return [
        discs("moreDiscs", tr("One disc more"), "Ctrl+Up", 1),
        discs("fewerDiscs", tr("One disc fewer"), "Ctrl+Down", -1),
        pegs("morePegs", tr("One peg more"), "Ctrl+Shift+Up", 1),
        pegs("fewerPegs", tr("One peg fewer"), "Ctrl+Shift+Down", -1),
        Command("drawRules", tr("Draw your own rules"), lambda: board.open_panel("arrows")),
        Command(
            "shuffle", tr("Shuffle the start"), board.shuffle, enabled=lambda: model.puzzle.discs, why_not=_no_discs()
        ),
    ]


def _practice(board: Board) -> list[Command]:
    model, feedback = board.model, board.feedback
    return [
        Command("hint", tr("Hint"), board.hint, ("?",), lambda: model.puzzle.discs, why_not=_no_discs()),
        Command(
            "undo", tr("Undo"), board.undo, ("Ctrl+Z",), lambda: model.can_undo, why_not=tr("There is nothing to undo.")
        ),
        Command(
            "redo",
            tr("Redo"),
            board.redo,
            ("Ctrl+Shift+Z", "Ctrl+Y"),
            lambda: model.can_redo,
            why_not=tr("Nothing has been undone."),
        ),
        Command(
            "restart",
            tr("Start again"),
            board.restart,
            ("Ctrl+R",),
            lambda: model.number or model.can_undo,
            why_not=tr("This is the start."),
        ),
        Command(
            "standard",
            tr("Back to the standard solution"),
            board.back_to_standard,
            enabled=lambda: model.timeline.parting is not None and board.may_show(Secret.MINIMUM),
            why_not=lambda: tr("You are on it.") if board.may_show(Secret.MINIMUM) else tr("The answers are hidden."),
        ),
        Command(
            "solveFromHere",
            tr("Solve from here"),
            board.solve_from_here,
            enabled=lambda: model.step.move and not feedback.predicting,
            why_not=lambda: (
                tr("The class is predicting.") if feedback.predicting else tr("There is no move left to play.")
            ),
        ),
        Command(
            "predict",
            tr("Predict the next move"),
            lambda: board.set_predicting(not feedback.predicting),
            checked=lambda: feedback.predicting,
        ),
    ]


def _answers(board: Board) -> list[Command]:
    # On macOS Qt's Ctrl is Cmd, and Cmd+H hides the app. Its Meta is the Control key.
    hide_key = "Meta+H" if sys.platform == "darwin" else "Ctrl+H"
    return [
        Command(
            "hideAnswers", tr("Hide answers"), board.toggle_answers, (hide_key,), checked=lambda: bool(board.to_reveal)
        ),
        Command(
            "reveal",
            tr("Reveal the next answer"),
            lambda: board.reveal(board.to_reveal),
            ("Ctrl+E",),
            lambda: board.to_reveal,
            why_not=tr("Nothing is hidden."),
        ),
    ]


def _dialogs(board: Board, look: Look, owner: QWidget) -> list[Command]:
    def go_to() -> None:
        from hanoi.ui.dialogs.go_to import GoToDialog

        GoToDialog(board, look, owner).open()

    def arrange() -> None:
        from hanoi.ui.dialogs.arrange import ArrangeDialog

        ArrangeDialog(board, look, owner).open()

    def show_help() -> None:
        from hanoi.ui.dialogs.help import HelpDialog

        HelpDialog(board, look, owner).open()

    def show_views() -> None:
        from hanoi.ui.dialogs.views import ViewsDialog

        ViewsDialog(board, look, owner).open()

    def why_no_going() -> str:
        return tr("Working out the shortest way…") if board.model.busy else tr("The answers are hidden.")

    def can_go_to() -> bool:
        return not board.model.busy and board.may_show(Secret.MINIMUM)

    return [
        Command("goTo", tr("Go to a step…"), go_to, ("Ctrl+G",), can_go_to, opens_dialog=True, why_not=why_no_going),
        Command(
            "arrange",
            tr("Start and goal…"),
            arrange,
            enabled=lambda: board.model.puzzle.discs,
            opens_dialog=True,
            why_not=_no_discs(),
        ),
        Command("views", tr("All views"), show_views, ("F3",)),
        Command("help", tr("Rules and keys"), show_help, ("F1",), opens_dialog=True),
    ]


def board_commands(board: Board, look: Look, owner: QWidget) -> list[Command]:
    return [
        *_playback(board),
        *_code(board),
        *_puzzle(board),
        *_practice(board),
        *_answers(board),
        *_dialogs(board, look, owner),
    ]
