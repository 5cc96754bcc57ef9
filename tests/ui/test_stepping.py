"""The recursion as it runs, through the window."""

import re
import subprocess
import sys
from itertools import combinations

import pytest

import oracle
from hanoi.core.history.recording import record
from hanoi.core.history.timeline import Timeline
from hanoi.core.puzzle.position import Move
from hanoi.core.slices import finish
from hanoi.core.trace.recorded import Event, RecordedTrace
from hanoi.core.trace.trace import Leaf, MomentKind, Node
from legibility import drawn_texts, faults

SWAPPED = "hanoi: n=2, src=A, via=B, dst=C; hanoi: n=1, src=A, via=C, dst=B"


def seen(app):
    return app["caption"], app["code"], app["frames"], app["board"]


def roles(app):
    return app.find("board").board_scene.picture.roles


def tree_parts(app, kind):
    app.window.grab()
    return [(spot.part, box) for spot, box in app.find("callTree").boxes if isinstance(spot.part, kind)]


def test_a_clicker_goes_through_the_call_the_base_case_the_return_and_the_caller_and_back(start):
    app, moments = start("--discs 1 --stride line"), []
    for _ in range(16):
        moments.append(seen(app))
        app.press("PgDown")
    assert [(caption, frames.count("hanoi")) for caption, _, frames, _ in moments[:10]] == [
        ("Call hanoi(1, A, B, C)", 1),
        ("Next, line 2: if n == 0", 1),
        ("Next, line 4: hanoi(n-1, src, dst, via)", 1),
        ("Call hanoi(0, A, C, B)", 2),
        ("Next, line 2: if n == 0", 2),
        ("Next, line 3: return", 2),
        ("hanoi(0, A, C, B) returns", 2),
        ("Next, line 5: move(n, src, dst)", 1),
        ("Move 1: disc 1 from A to C", 1),
        ("Next, line 6: hanoi(n-1, via, src, dst)", 1),
    ]
    assert (moments[-2][0], moments[-1][2]) == ("hanoi(1, A, B, C) returns", "Every call has returned.")
    assert not app.find("forwardButton").isEnabled()
    for earlier in reversed(moments[:-1]):
        app.press("PgUp")
        assert seen(app) == earlier


def test_by_block_the_lit_line_read_with_the_pegs_names_is_what_happens_next(start):
    app = start("--discs 4 --stride block")
    for _ in range(3 + 7):
        if app.board.model.has_ended:
            app.press("Right")
        peg_of = {name: peg for peg, name in enumerate(roles(app))}
        _, src, *_, dst = re.findall(r"[\w-]+(?=[,)])", app["code"])
        before = app.position
        app.press("Right")
        gains = [len(now) - len(was) for was, now in zip(before, app.position, strict=True)]
        assert gains[peg_of[dst]] == -gains[peg_of[src]] > 0


def test_a_call_shows_the_swap_and_a_tapped_frame_its_own_line_and_roles(start):
    app = start("--discs 2 --stride line")
    app.press("Right Right Right")
    assert (app["frames"], app["captionNote"]) == (SWAPPED, "n ← n-1,  via ← dst,  dst ← via")
    assert (roles(app), "waits at line 4" in drawn_texts(app.window)) == (("src", "dst", "via"), True)
    app.click("frames", app.find("frames").boxes[0].center().toTuple())
    assert (app["code"], roles(app), app["frames"]) == ("hanoi(n-1, src, dst, via)", ("src", "via", "dst"), SWAPPED)
    app.press("Right")
    assert (app["code"], roles(app)) == ("if n == 0:", ("src", "dst", "via"))
    app.find("frames").setFocus()
    app.press("Up")
    assert roles(app) == ("src", "via", "dst")
    app.press("Left")
    assert app["caption"] == "Call hanoi(1, A, C, B)"


def test_into_over_and_out_are_a_debuggers(start):
    app = start("--discs 4 --stride line")
    app.press("F8 F8 F8")
    assert (app["frames"], app["code"]) == ("hanoi: n=4, src=A, via=B, dst=C", "move(n, src, dst)")
    assert app.position == oracle.classic_position(4, 7)
    for command in ("Step over", "Step over", "Step into"):
        app.choose("menuButton", "Board", "Stepping", command)
        app.settle()
    assert app["frames"].endswith("; hanoi: n=3, src=B, via=A, dst=C")
    app.press("F7 F7 F7 Shift+F8")
    assert (app["frames"].count("hanoi"), app["code"], app.counter[0]) == (2, "move(n, src, dst)", 11)
    app.press("Shift+F8")
    app.press("Shift+F8")
    assert (app["frames"], app.counter[0]) == ("Every call has returned.", 15)


@pytest.mark.parametrize("stride", ["move", "line"])
def test_the_caption_the_code_the_frames_and_the_pegs_tell_of_one_move(start, stride):
    app, moves = start(f"--discs 3 --panel recursion --stride {stride}"), 0
    while moves < 6:
        app.press("Right")
        if app.counter[0] > moves:
            moves += 1
            before, after = (oracle.classic_position(3, step) for step in (moves - 1, moves))
            src, dst = (next(p for p in range(3) if len(before[p]) - len(after[p]) == change) for change in (1, -1))
            disc, (one, other, via) = after[dst][-1], ("ABC"[peg] for peg in (src, dst, 3 - src - dst))
            assert seen(app)[:2] == (f"Move {moves}: disc {disc} from {one} to {other}", "move(n, src, dst)")
            assert app["frames"].endswith(f"n={disc}, src={one}, via={via}, dst={other}")
            assert (roles(app)[src], roles(app)[dst]) == ("src", "dst")


def test_playing_by_line_passes_every_frame_and_stops_when_all_have_returned(start):
    app, depths = start("--discs 2 --stride line"), set()
    app.press("Space")
    for _ in range(200):
        app.wait(0.25)
        depths.add(app["frames"].count("hanoi"))
    assert (depths, app.counter[0], app.board.clock.playing) == ({0, 1, 2, 3}, 3, False)


def test_lines_work_from_any_step_of_64_discs_and_the_frames_fold_in_the_middle(start):
    app = start("--discs 64 --step 2^63 --stride line")
    app.press("Right Right")
    assert app["frames"] == "hanoi: n=64, src=A, via=B, dst=C; hanoi: n=63, src=B, via=A, dst=C"
    app.press("F8 F8 F8 Left")
    assert app.position == oracle.classic_position(64, 2**63 + 2**62 - 1)
    app.click("moveStride")
    app.window.grab()
    shown = list(app.find("frames").boxes)
    assert (shown[0], shown[-1], f"⋮  {64 - len(shown)} more frames" in drawn_texts(app.window)) == (0, 63, True)


@pytest.mark.parametrize("size", [(900, 450), (1024, 768), (1280, 720), (1920, 1080)], ids=str)
def test_ten_frames_fit_and_so_does_the_tree_of_four_discs(start, size):
    app = start("--discs 10 --step 1 --panel recursion", size)
    app.window.grab()
    assert list(app.find("frames").boxes) == list(range(10))
    assert sum(text.startswith("dst=") for text in drawn_texts(app.window)) == 10
    app = start("--discs 4 --step 15 --panel tree", size)
    leaves = sorted(tree_parts(app, Leaf), key=lambda leaf: leaf[1].x())
    assert (len(tree_parts(app, Node)), len(leaves)) == (31, 15)
    assert oracle.replay("classic", oracle.tower("classic", 4, 3, 0), [leaf.move for leaf, _ in leaves]) == app.position
    assert app["callTree"] == "Calls made: 31; Greatest depth: 5; Every call has returned."


@pytest.mark.parametrize("puzzle", ["--discs 64", "--discs 9", "--discs 12 --pegs 5", "--discs 7 --rules cyclic"])
def test_a_large_tree_folds_around_the_running_call(start, puzzle):
    app = start(f"{puzzle} --panel tree --stride line")
    for ninth in range(9):
        app.board.seek(app.counter[1] * ninth // 9, ninth)
        nodes = tree_parts(app, Node)
        assert app.board.frame.node in [node for node, _ in nodes]
        assert all(app.find("callTree").rect().toRectF().contains(box) for _, box in nodes)
        assert not any(one.intersects(other) for (_, one), (_, other) in combinations(nodes, 2))


def test_a_node_of_the_tree_is_reached_by_a_tap_or_by_keys(start):
    app = start("--discs 64 --panel tree")
    last = max((node for node in tree_parts(app, Node) if node[0].tower.discs == 63), key=lambda node: node[1].x())
    app.click("callTree", last[1].center().toTuple())
    assert (app.counter[0], app["callTree"].rpartition("; ")[2]) == (2**63, "hanoi(63, B, A, C): running")
    app.window.grab()
    app.find("callTree").setFocus()
    app.press("Up Return")
    assert (app.counter[0], app["callTree"]) == (0, "Calls made: 1; Greatest depth: 1; hanoi(64, A, B, C): running")


@pytest.mark.parametrize("options", ["--panel recursion", "--panel stack", "--panel tree --pegs 4"])
def test_what_is_copied_prints_the_apps_moves(start, qapp, options):
    app = start(f"--discs 5 {options}")
    app.choose("codeLanguage", "Copy the program")
    printed = subprocess.check_output([sys.executable, "-c", qapp.clipboard().text()])
    puzzle = ["--discs", "5", *options.split()[2:]]
    assert printed == subprocess.check_output([sys.executable, "-m", "hanoi", "moves", *puzzle])


def test_the_other_base_case_makes_no_call_for_no_discs(start):
    app = start("--discs 3 --panel tree")
    app.choose("codeLanguage", "Base case: n == 1")
    app.press("End")
    assert app["callTree"].startswith("Calls made: 7; Greatest depth: 3")


def test_many_pegs_show_k_and_why(start):
    app = start("--discs 8 --pegs 4 --stride line")
    app.press("Right Right")
    assert (app["code"], app["captionNote"]) == ("k = best_k(n, len(pegs))", "k = 5 costs least: 2 × 13 + 7 = 33")
    app.press("Right")
    assert (app["frames"][-3:], "k=5" in drawn_texts(app.window)) == ("k=5", True)


def test_the_stride_the_line_and_the_base_case_are_saved(start, tmp_path):
    app = start("--discs 3 --step 4 --stride line")
    app.choose("codeLanguage", "Base case: n == 1")
    app.press("Right Right Right")
    before = seen(app)
    app.press("Ctrl+S")
    app.pick_files(tmp_path / "a.hanoi")
    again = start(str(tmp_path / "a.hanoi"))
    assert (seen(again), again["stride"], again["code"]) == (before, "line", "if n == 1:")


def test_a_program_is_played_up_to_its_illegal_move(start):
    app, moves = start("--discs 2 --stride line"), [Move(1, 0, 2), Move(2, 0, 2)]
    events = [Event(MomentKind.CALL, 1, "go")]
    for line, move in enumerate(moves, 2):
        events += [Event(MomentKind.LINE, line), Event(MomentKind.MOVE, line, move=move)]
    puzzle = app.board.model.puzzle
    timeline = Timeline.recorded(puzzle, finish(record(puzzle, bytes([0, 0]), bytes([2, 2]))))
    app.board.show_trace(timeline, RecordedTrace("def go():\n  first()\n  second()", events), 99)
    app.press("Right F7")
    assert (app["code"], app["board"], app.shows("blockStride")) == ("second()", "A: 2; B: empty; C: 1", False)


@pytest.mark.parametrize("size", [(900, 450), (1024, 768), (1920, 1080)], ids=str)
@pytest.mark.parametrize("panel", ["recursion", "tree", "stack"])
@pytest.mark.parametrize("puzzle", ["--discs 4 --step 8", "--discs 64 --step 2^63+1", "--discs 9 --pegs 4"])
def test_every_kind_of_line_is_legible(start, puzzle, panel, size):
    app = start(f"{puzzle} --panel {panel} --stride line", size)
    for _ in range(6):
        app.press("Right")
        assert faults(app.window, chinese=False) == []
