"""Commands that step through the recursion with whole sub-towers as blocks."""

from hanoi.core.history.calls import Task
from hanoi.state.board.board import Board, command, one_change


@one_change
def step_over(board: Board) -> None:
    if not board.model.level:
        board.show_blocks(True)
    board.step(1)


@command
def step_into(board: Board) -> None:
    if not board.model.level:
        board.show_blocks(True)
    if board.model.block(1):
        board.model.step_into()
    else:
        board.step(1)


@command
def step_out(board: Board) -> None:
    """Finish the innermost open call."""
    model = board.model
    caller = model.focus.caller if model.focus else None
    if caller is None:
        return
    if model.timeline.leg_at(caller.end).plan is not model.timeline.leg_at(model.number).plan:
        board.drop_moves_ahead()
    if caller.first == model.number and caller.part.length > 1:
        board.clock.stride(1, caller)
    else:
        model.seek(caller.end)


@command
def go_to_call(board: Board, task: Task) -> None:
    """Take it in hand as a block. The whole solution is opened, since it is never one."""
    board.show_blocks(True)
    board.model.seek(task.first)
    while (block := board.model.block(1)) and block.end > task.end:
        board.model.step_into()
