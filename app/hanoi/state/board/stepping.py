"""A debugger's commands. They go by lines, or while blocks are shown by whole parts of a call."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hanoi.state.board.board import Board, command

if TYPE_CHECKING:
    from hanoi.core.trace.trace import Leaf, Node


def can_step(board: Board) -> bool:
    model = board.model
    if model.level:
        return model.focus is not None
    return model.moment is not None and model.moment.number < model.last_moment


def _run_to(board: Board, index: int) -> None:
    """Run on to a moment of the trace. If just one disc or one whole tower moves on the way, it flies."""
    model, trace = board.model, board.model.trace
    if trace is None:
        return
    step = trace.moment(index := min(index, model.last_moment)).step
    board.keep_to_trace(step)
    tasks = model.focus.tasks if model.focus and not model.code.program(model.timeline) else ()
    block = next((task for task in tasks if (task.first, task.end) == (model.number, step)), None)
    if step == model.number + 1 or block:
        board.clock.stride(1, block if step > model.number + 1 else None, index - trace.index_of(step))
    else:
        board.seek_moment(index)


@command
def step_into(board: Board) -> None:
    model = board.model
    if model.block(1):
        model.step_into()
    elif model.level:
        board.step(1)
    elif can_step(board) and model.moment:
        _run_to(board, model.moment.number + 1)


@command
def step_over(board: Board) -> None:
    """Run the line, with any calls that it makes."""
    model, trace, moment = board.model, board.model.trace, board.model.moment
    if model.level:
        board.step(1)
    elif can_step(board) and trace and moment:
        index, depth = moment.number + 1, len(moment.frames)
        while index < trace.length and (inner := trace.moment(index).frames[depth:]) and inner[0].node.first == index:
            index = inner[0].node.last + 1
        _run_to(board, index)


@command
def step_out(board: Board) -> None:
    """Finish the innermost open call, or the one that was tapped."""
    model = board.model
    if not model.level:
        if can_step(board) and board.frame:
            _run_to(board, board.frame.node.last + 1)
    elif caller := model.focus and model.focus.caller:
        board.keep_to_trace(caller.end)
        if caller.first == model.number and caller.part.length > 1:
            board.clock.stride(1, caller)
        else:
            model.seek(caller.end)


@command
def go_to(board: Board, part: Node | Leaf) -> None:
    """Go to a move, or to a call's start. With blocks the call is taken in hand, unless it is the whole solution."""
    model, trace = board.model, board.model.trace
    board.seek_moment(part.first)
    if model.level and trace:
        model.seek(model.number)
        while (block := model.block(1)) and block.end > trace.moment(part.last).step:
            model.step_into()
