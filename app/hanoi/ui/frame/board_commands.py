"""The commands of one board, in groups from which each screen takes what it needs."""

from functools import partial

from hanoi.core.puzzle.puzzle import FEWEST_PEGS, MOST_PEGS, most_sizes
from hanoi.core.teach.hiding import Secret
from hanoi.state.board import stepping
from hanoi.state.board.board import Board
from hanoi.text.language import tr
from hanoi.ui.frame.commands import Command, Need


def playback_commands(board: Board) -> list[Command]:
    model, clock = board.model, board.clock
    at_end = tr("There is no move left to play.")
    can_go_on = Need(lambda: clock.flight or model.can_step(1), at_end)
    can_go_back = Need(lambda: clock.flight or model.can_step(-1), tr("This is the start."))
    may_end = Need(lambda: board.may_show(Secret.MINIMUM), tr("This would give the answer away. Reveal it first."))
    can_play = Need(lambda: model.timeline.length or model.busy, at_end)
    has_lines = (Need(lambda: stepping.can_step(board), tr("No line is left to run.")),)
    return [
        Command("play", tr("Play or pause"), board.toggle_play, "Space", needs=(can_play,)),
        Command("forward", tr("One step forward"), lambda: board.step(1), "Right", needs=(can_go_on,)),
        Command("back", tr("One step back"), lambda: board.step(-1), "Left", needs=(can_go_back,)),
        Command("start", tr("To the start"), lambda: board.seek(0), "Home", needs=(can_go_back,)),
        Command("end", tr("To the end"), board.seek_end, "End", needs=(may_end, can_go_on)),
        Command("faster", tr("Faster"), lambda: clock.set_rung(clock.rung + 1), "+ ="),
        Command("slower", tr("Slower"), lambda: clock.set_rung(clock.rung - 1), "-"),
        Command("stepInto", tr("Step into"), lambda: stepping.step_into(board), "F7", needs=has_lines),
        Command("stepOver", tr("Step over"), lambda: stepping.step_over(board), "F8", needs=has_lines),
        Command("stepOut", tr("Step out"), lambda: stepping.step_out(board), "Shift+F8", needs=has_lines),
    ]


def has_discs(board: Board) -> Need:
    return Need(lambda: board.model.puzzle.discs, tr("There are no discs."))


def puzzle_commands(board: Board) -> list[Command]:
    model = board.model

    def add(discs: int = 0, pegs: int = 0) -> None:
        board.change_puzzle(
            lambda old: old.resized(sizes=old.sizes + discs) if discs else old.resized(pegs=old.pegs + pegs)
        )

    def most() -> int:
        return most_sizes(model.puzzle.rules)

    has_room = Need(lambda: model.puzzle.sizes < most(), lambda: tr("These rules take up to {most:,}.", most=most()))
    limits = tr("There can be {least} to {most} pegs.", least=FEWEST_PEGS, most=MOST_PEGS)
    more_pegs = Command("morePegs", tr("One peg more"), partial(add, pegs=1), "Ctrl+Shift+Up")
    fewer_pegs = Command("fewerPegs", tr("One peg fewer"), partial(add, pegs=-1), "Ctrl+Shift+Down")
    return [
        Command("moreDiscs", tr("One disc more"), partial(add, discs=1), "Ctrl+Up", needs=(has_room,)),
        Command("fewerDiscs", tr("One disc fewer"), partial(add, discs=-1), "Ctrl+Down", needs=(has_discs(board),)),
        more_pegs.needing(lambda: model.puzzle.pegs < MOST_PEGS, limits),
        fewer_pegs.needing(lambda: model.puzzle.pegs > FEWEST_PEGS, limits),
        Command("shuffle", tr("Shuffle the start"), board.shuffle, needs=(has_discs(board),)),
    ]


def practice_commands(board: Board) -> list[Command]:
    model = board.model
    undo = Command("undo", tr("Undo"), board.undo, "Ctrl+Z")
    redo = Command("redo", tr("Redo"), board.redo, "Ctrl+Shift+Z Ctrl+Y")
    restart = Command("restart", tr("Start again"), board.restart, "Ctrl+R")
    solve = Command("solveFromHere", tr("Solve from here"), board.solve_from_here)
    solve = solve.needing(lambda: not board.feedback.predicting, tr("The class is predicting."))
    return [
        Command("hint", tr("Hint"), board.hint, "?", needs=(has_discs(board),)),
        undo.needing(lambda: model.can_undo, tr("There is nothing to undo.")),
        redo.needing(lambda: model.can_redo, tr("Nothing has been undone.")),
        restart.needing(lambda: model.number or model.can_undo, tr("This is the start.")),
        solve.needing(lambda: model.step.move, tr("There is no move left to play.")),
    ]
