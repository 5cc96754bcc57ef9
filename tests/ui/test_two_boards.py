from hanoi.core.history.timeline import Timeline
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.teach.lesson import BoardSnapshot
from hanoi.state.board.board import Board
from hanoi.state.board.picture import picture_of
from hanoi.ui.board.board_view import BoardView


def test_a_second_board_plays_and_searches_on_its_own(start, qtbot):
    app = start("--discs 2")
    second = Board(BoardSnapshot(Timeline.of(Puzzle.of_towers(5, 7))), app.classroom.jobs, app.window)
    view = BoardView(second, app.window.look, lambda: picture_of(second))
    view.setObjectName("second")
    view.setMinimumHeight(150)
    app.window.layout().addWidget(view)
    app.press("A")
    app.drag("A", "G", "second")
    second.settle()
    qtbot.waitUntil(lambda: not second.model.busy, timeout=60_000)
    app.press("B")
    assert (app["board"], app["second"][:16], second.model.timeline.length) == (
        "A: 2; B: 1; C: empty",
        "A: 5, 4, 3, 2; B",
        10,
    )


def test_views_hear_once_of_each_thing_that_a_move_does(start):
    app, heard = start(), []
    app.board.changed.connect(
        lambda: heard.append((app.board.hand.peg, bool(app.board.clock.flight), app.board.model.number))
    )
    app.press("A C")
    assert heard == [(0, False, 0), (None, True, 0), (None, False, 1)]
