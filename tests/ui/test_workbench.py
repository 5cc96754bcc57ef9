"""One screen for code in each language and for output: its panes, its editor and its hints."""

import sys
from itertools import combinations

import pytest
from PySide6.QtTest import QTest

from benches import faults, finish, paste, run, source_in, write
from c_styles import PLAIN_C, SILENT_VECTORS
from c_styles import STYLES as C_STYLES
from hanoi.assets import read_asset
from hanoi.cli.main import main
from hanoi.judge.languages.c import toolchain
from hanoi.scene.typeset import fit
from legibility import drawn_texts
from programs.printing import listing
from styles import STYLES

RIGHT = STYLES["plain"].replace("hanoi(4", "hanoi(3")
WAYS = ["A -> C", "A -> B", "C -> B", "A -> C", "B -> A", "B -> C", "A -> C"]
JAVA = 'class Hanoi {\n    void move() {\n        System.out.println("A -> C");\n    }\n}\n'


def tap_row(app, index):
    pane = app.find("output")
    app.mouse("click", pane, pane.boxes()[index].center().toTuple())
    app.settle()


def step_until(app, is_there):
    app.click("lineStride")
    app.press("Home")
    while not is_there():
        assert app.board.model.can_step(1)
        app.press("Right")


@pytest.mark.parametrize(("lang", "size"), [("en", (900, 450)), ("zh", (1024, 768)), ("en", (1920, 1080))], ids=str)
def test_a_c_program_stops_at_its_line_with_its_frames_tree_and_output_in_sight(opened, lang, size):
    app = opened(PLAIN_C.replace("b, a, c);", "b, c, a);"), f"--lang {lang}", size, "a.c")
    assert "10" in run(app)[:8]
    assert app["frames"] == "main: ; hanoi: n=3, a='A', b='B', c='C'; hanoi: n=2, a='A', b='C', c='B'"
    assert (app["editor"], app["output"]) == ("hanoi(n - 1, b, c, a);", "A -> C\nA -> B")
    assert all(map(app.shows, ("editor", "frames", "callTree", "output", "board")))
    assert faults(app.window, lang == "zh") == []


@pytest.mark.parametrize(
    ("name", "source"), [("a.py", RIGHT.replace("disc {n}: ", "")), ("a.c", PLAIN_C)], ids=["python", "c"]
)
def test_the_output_grows_with_the_steps_and_a_line_leads_to_its_move(opened, name, source):
    app = opened(source, name=name)
    run(app)
    app.press("Home")
    for count in range(8):
        assert (app.counter[0], app["output"]) == (count, "\n".join(WAYS[:count]))
        app.press("Right")
    tap_row(app, 3)
    assert (app.counter[0], app.position, app["output"]) == (4, ((), (2, 1), (3,)), "\n".join(WAYS[:4]))
    assert app["editor"].startswith("print")


def test_what_is_printed_before_and_after_the_moves_is_shown_too(opened):
    app = opened(f"print('Ready')\n{RIGHT}print('Done')")
    run(app)
    app.press("Home Right")
    assert app["output"].split("\n")[0] == "Ready" and app["output"].count("\n") == 1
    app.press("End")
    assert app["output"].endswith("C\nDone")


def test_frames_show_values_as_python_writes_them(opened):
    app = opened(
        "def hanoi(n, src, via, dst, label):\n    if n:\n        hanoi(n - 1, src, dst, via, label)\n"
        "        dst.append(src.pop())\n        hanoi(n - 1, via, src, dst, label)\nhanoi(3, [3, 2, 1], [], [], '4')"
    )
    run(app)
    step_until(app, lambda: app["frames"].startswith("hanoi"))
    assert app["frames"] == "hanoi: n=3, src=[3, 2, 1], via=[], dst=[], label='4'"
    app.click("moveStride")
    app.press("Right Right Right Right F7")
    assert app["frames"].split("; ")[0] == "hanoi: n=3, src=[], via=[2, 1], dst=[3], label='4'"


def test_frames_show_values_as_c_and_cpp_write_them(opened):
    source = (
        "struct Peg { int top; } left;\nint f(struct Peg *p, char *s, double x, int *none) {\n"
        'int discs[3] = {3, 2, 1};\nchar name[] = "4";\nunsigned long long big = -1;\nreturn 7;\n}\n'
        'int main() { f(&left, "a\\"b", 0.5, 0); puts("Done"); }'
    )
    app = opened(source, name="a.c")
    run(app)
    step_until(app, lambda: app["editor"] == "return 7;")
    assert app["frames"].split("; ")[1] == (
        'f: p=&left, s="a\\"b", x=0.5, none=NULL, discs={3, 2, 1}, name="4", big=18446744073709551615'
    )
    app.press("Right")
    assert app["captionNote"] == "It gives back 7"
    app = opened(SILENT_VECTORS, name="a.cpp")
    run(app)
    app.press("Home Right F7")
    assert app["frames"].split("; ")[0] == "hanota: A={3, 2}, B={}, C={1}"


def test_text_stays_inside_the_trees_nodes(opened, monkeypatch):
    drawn = []
    monkeypatch.setattr(
        "hanoi.ui.panels.trace.tree.draw_text",
        lambda painter, box, text, px, ink, **how: drawn.append((box, block := fit(text, box, px, **how))) or block,
    )
    source = "def f(n, w):\n    if n:\n        f(n - 1, w)\n        f(n - 1, w)\nf(5, 'WWWW')".replace(
        "f(", "汉诺塔移动("
    )
    app = opened(source, size=(1024, 768))
    run(app)
    app.click("lineStride")
    app.press("End")
    app.find("callTree").grab()
    assert len(drawn) > 8 and [box for box, block in drawn if block.width > box.width() + 1] == []


def test_whatever_is_pasted_lands_in_its_place(start):
    app = start()
    app.click("programButton")
    app.press("F2")
    paste(app, PLAIN_C)
    assert (source_in(app), app["programLanguage"]) == (PLAIN_C, "C")
    paste(app, "hanoi(1, a, b, c);\nn = 2;\nn++;\n")
    assert source_in(app).endswith("n++;\n")
    paste(app, listing(3))
    assert "Optimal" in app["verdict"] and app.counter == (7, 7) and not app.shows("editor")
    tap_row(app, 5)
    assert app.counter == (6, 7)
    paste(app, JAVA)
    assert app["diagnosis"] == "This is Java: run it yourself and paste its output here"
    assert "This is Java" in run(app)
    app.press("F2")
    paste(app, listing(2))
    assert "2 discs" in app["verdict"]
    app.choose("programLanguage", "Python")
    app.click("otherwise")
    app.activate()
    assert source_in(app).startswith("def hanoi")
    app.choose("programLanguage", "Output from elsewhere")
    app.click("correct")
    paste(app, RIGHT)
    assert source_in(app) == RIGHT


def test_whatever_is_dropped_lands_in_its_place(start, tmp_path):
    (tmp_path / "a.cpp").write_text(C_STYLES["streams.cpp"])
    (tmp_path / "out.txt").write_text(listing(3))
    app = start()
    for _ in range(2):
        app.drop(tmp_path / "a.cpp")
        assert run(app).startswith("It solves 3 discs")
        app.drop(tmp_path / "out.txt")
        app.finish_jobs()
        assert app["programBar"] == "out.txt" and "Optimal" in app["verdict"]
    app.click("backButton")
    assert app.shows("lessonsButton") and app.counter == (7, 7)


def test_typed_output_survives_a_change_of_language(start):
    app = start("--panel check")
    app.type("outputText", "\n".join(WAYS), enter=False)
    app.choose("menuButton", "中文")
    app.click("check")
    app.finish_jobs()
    assert app.counter == (7, 7)


@pytest.mark.parametrize("language", ["C", "C++"])
def test_each_language_has_a_stub_that_moves_one_disc_and_typed_code_is_kept(start, language):
    app = start("--discs 1")
    app.press("F9")
    write(app, RIGHT)
    for answer in ("confirm", "otherwise"):
        assert source_in(app) == RIGHT
        app.choose("programLanguage", language)
        app.click(answer)
    app.activate()
    assert run(app).startswith("It solves 1 disc") and app["programLanguage"] == language
    assert len(app.window.document.copies) == 1
    app.press("F2 Ctrl+Z")
    assert source_in(app) == RIGHT


def test_the_editor_comments_finds_replaces_and_zooms(opened):
    app = opened("int main() {\n    int n;\n\n    n = nn;\n}", name="a.c")
    editor, whole = app.find("editor"), source_in(app)
    app.press("F2 Ctrl+Home Down Shift+Down Shift+Down Shift+End Ctrl+/")
    assert source_in(app) == "int main() {\n    // int n;\n\n    // n = nn;\n}"
    app.press("Ctrl+/")
    assert source_in(app) == whole
    app.press("Ctrl+Home Ctrl+F")
    app.type("findText", "n", enter=False)
    assert app.find("matches").text() == "7"
    app.click("wholeWord")
    app.type("replaceText", "count n")
    assert source_in(app) == whole.replace("int n;", "int count n;")
    app.click("replaceAll")
    assert source_in(app) == "int main() {\n    int count count n;\n\n    count n = nn;\n}"
    app.press("Esc Ctrl+Z Ctrl+Z")
    assert source_in(app) == whole and not app.shows("findText")
    sizes = []
    for keys in ("", "Ctrl+= Ctrl+=", "Ctrl+-", "Ctrl+0"):
        app.press(keys)
        sizes.append(editor.font().pixelSize())
    assert sizes[1] > sizes[2] > sizes[0] == sizes[3]
    app.press("Ctrl+A")
    for line in ("void f() {", "return;", "}"):
        QTest.keyClicks(editor, line)
        app.press("Return")
    assert source_in(app) == "void f() {\n    return;\n}\n"


def test_undo_after_a_save_does_not_aim_another_files_code_at_the_open_one(opened, tmp_path):
    (other := tmp_path / "other.py").write_text("# other\n")
    app = opened(STYLES["letters"])
    app.type("programInput", "1; 3", enter=False)
    app.drop(other)
    assert app.bench.program.typed == ""
    app.press("F2 Ctrl+End 1 Ctrl+S Ctrl+Z Ctrl+Z Ctrl+S")
    assert (source_in(app), other.read_text()) == (STYLES["letters"], "# other\n1")
    app.dialog.reject()


def test_a_c_file_keeps_its_encoding_and_line_ends(start, tmp_path):
    (path := tmp_path / "汉诺塔.c").write_bytes(C_STYLES["textbook.c"].replace("\n", "\r\n").encode("gbk"))
    app = start(f'"{path}"')
    write(app, source_in(app) + "// 完\n")
    app.press("Ctrl+S")
    assert path.read_bytes() == (C_STYLES["textbook.c"] + "// 完\n").replace("\n", "\r\n").encode("gbk")


def test_a_tower_on_another_peg_than_the_flag_is_not_plain_praise(opened):
    app = opened(RIGHT.replace('"B", "C"', '"C", "B"'))
    assert run(app).startswith("The tower ends on B, and not on C, where the flag was")
    card = app.find("diagnosis").grab().toImage()
    assert app.window.look.theme.good not in {card.pixelColor(x, y).name() for x in range(200) for y in range(40)}
    paste(app, listing(3, names="ACB"))
    assert "The tower ends on B, and not on C" in app["verdict"]


def test_in_find_the_bug_the_symptom_comes_first_then_the_call_then_the_line(start):
    app = start()
    app.press("Ctrl+L")
    app.click("lesson7")
    app.finish_jobs()
    app.choose("pageNumber", "3. The wrong way")
    assert run(app).startswith("Move 5 breaks a rule")
    for told in (
        "The call hanoi(2, 'A', 'C', 'B') goes wrong. This call must bring 2 discs from A to B",
        "Line 6 sends",
    ):
        assert not [text for text in drawn_texts(app.window) if "Line 6" in text or "✗6" in text]
        app.click("hintButton")
        assert app["diagnosis"].startswith(told)
    assert run(app).startswith("Line 6") and not app.shows("hintButton")
    assert app.classroom.pages.open_progress.hints == 2
    write(app, source_in(app) + "\n")
    assert run(app).startswith("Move 5")


def test_an_assignment_without_hints_tells_only_the_symptom(start, tmp_path):
    (lesson := tmp_path / "a.hanoi").write_bytes(read_asset("lessons/7-find-the-bug.hanoi"))
    main(["assign", str(lesson), str(tmp_path / "copy.hanoi"), "--no-hints"])
    app = start(f'"{tmp_path / "copy.hanoi"}" --student Ann')
    app.click("backButton")
    app.click("challenge3")
    assert run(app).startswith("Move 5 breaks a rule") and not app.shows("hintButton")
    app.press("?")
    assert app["diagnosis"].startswith("Move 5")


def test_one_button_adds_the_compiler_and_runs_the_program(opened, monkeypatch, tmp_path):
    added, real = tmp_path / "added", toolchain.find_spec
    monkeypatch.setattr(toolchain, "find_spec", lambda name: added.exists() and real(name))
    monkeypatch.setattr(toolchain, "_adding_command", lambda: [sys.executable, "-c", "raise SystemExit('No network')"])
    app = opened(PLAIN_C, name="a.c")
    assert run(app).startswith("C and C++ need a compiler")
    app.click("addCompilerButton")
    assert "No network" in finish(app)
    slowly = f"import time; time.sleep(1); open({str(added)!r}, 'w')"
    monkeypatch.setattr(toolchain, "_adding_command", lambda: [sys.executable, "-c", slowly])
    app.click("addCompilerButton")
    app.qtbot.waitUntil(lambda: app.shows("preparation"), timeout=30_000)
    assert finish(app).startswith("It solves 3 discs") and not app.shows("addCompilerButton")


def test_calls_of_helpers_do_not_lie_on_the_calls_for_no_discs(opened):
    app = opened(STYLES["helper"].replace("4", "2"), size=(1920, 1080))
    run(app)
    app.press("End")
    (tree := app.find("callTree")).grab()
    boxes = [box for _, box in tree.boxes]
    assert len(boxes) > 6 and not [pair for pair in combinations(boxes, 2) if pair[0].intersects(pair[1])]


def test_the_lessons_code_has_its_tree_beside_it_and_they_follow_one_another(start):
    app = start("--panel recursion --discs 3")
    assert all(map(app.shows, ("code", "frames", "callTree", "board")))
    tree = app.find("callTree")
    tree.grab()
    fourth = [box for spot, box in tree.boxes if hasattr(spot.part, "move")][3]
    app.mouse("click", tree, fourth.center().toTuple())
    assert (app.counter, app["code"]) == ((4, 7), "move(n, src, dst)")
    app.click("numbersTab")
    assert not app.shows("callTree")
