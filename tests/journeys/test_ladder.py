"""From playing to a working function: the coach, and pages to plan, arrange and predict."""

import itertools

import pytest

import benches
import ladders
import oracle
import students
from driver import PEGS
from hanoi.assets import read_asset
from hanoi.core.slices import finish
from hanoi.core.teach.arranging import arrangement
from hanoi.core.teach.program import ARRANGING_STUB
from hanoi.files.work_files import read_work
from hanoi.judge.languages.c import toolchain
from hanoi.judge.running.judgement import completed, first_judgement
from hanoi.judge.running.task import Submission, task_on_page

LESSON = read_asset("lessons/3-think-recursively.hanoi").decode()
PLAN, ARRANGE, GAPS, PREDICT, WRITE = 2, 4, 5, 6, 7


@pytest.fixture
def student(start, tmp_path):
    def on_page(number, *options, name="Ann", language="en", size=(1280, 720)):
        handout = tmp_path / "handout.hanoi"
        if not handout.exists():
            students.assign(tmp_path, *options, text=LESSON)
        (tmp_path / "in").mkdir(exist_ok=True)
        app = start(f'"{handout}" --student {name} --hand-in "{tmp_path / "in"}" --lang {language}', size)
        app.finish_jobs()
        students.open_page(app, number)
        return app

    return on_page


@pytest.mark.parametrize("puzzle", ["--discs 4", "--discs 4 --pegs 4", "--discs 3 --rules adjacent"])
def test_following_only_the_coachs_deepest_advice_takes_the_fewest_moves(start, puzzle):
    app = start(puzzle)
    app.tap("AB")
    app.finish_search()
    given = app.board.model.puzzle
    for _ in range(oracle.distances(given.rules.name, given.goal)[app.position]):
        while not (move := app.find("board").board_scene.picture.suggested):
            app.press("?")
            app.finish_search()
        app.tap(PEGS[move.src] + PEGS[move.dst])
    assert app.position == given.goal


def test_a_subgoal_is_pictured_stays_until_it_is_reached_and_is_praised(start):
    app = start("--discs 4")
    app.press("?")
    assert app["caption"] == "Disc 4 must go to C. Discs 1–3 must first go to B"
    assert app.find("board").board_scene.picture.ghosts == ((1, 0, (3, 2, 1)),)
    for way in ("AB", "AC", "BC", "AB", "CA", "CB"):
        app.tap(way)
        assert app["subgoal"] == "Discs 1–3 must first go to B"
    app.tap("AB")
    assert app["caption"] == "Well done! The way is clear for disc 4"


@pytest.mark.parametrize("ways", ["AB BA AB BA", "AB AB AB AB"])
def test_help_is_offered_once_to_someone_who_circles_or_is_refused(start, ways):
    app = start("--discs 3")
    app.tap(ways)
    assert app["captionNote"] == "Stuck? A hint gives you a smaller goal"
    app.tap("AC CA AC CA AC CA")
    assert "Stuck" not in app["captionNote"]


def test_a_learner_climbs_the_last_chapter_and_is_given_its_cup(start):
    app = start("--challenges --student Ann")
    app.finish_jobs()
    assert not app.shows("backButton")
    app.find("challenge37").click()
    for _ in range(2):
        ladders.plan(app)
        for _ in range(3):
            assert "def hanoi" not in app["plan"] or app.find("planOnward").text() == "Next page"
            app.click("planOnward")
    for _ in range(2):
        assert ladders.arrange(app).startswith("It solves 3 discs")
        app.click("nextButton")
    for text in ladders.TWO_DISCS:
        ladders.choose(app, text)
    assert app["lesson"].endswith("✓ Task done")
    app.click("nextButton")
    benches.write(app, ladders.FUNCTION)
    assert not app.shows("chapterDone")
    benches.run(app)
    assert app["chapterDone"] == "Teach the computer"
    app.click("backButton")
    assert (app["challenges"], app.shows("chapterDone")) == ("6 of 42 solved, 0 stars", False)


def test_a_plan_moves_the_smaller_tower_whole_and_its_steps_become_the_function(student):
    app = student(PLAN)
    app.tap("AC AC")
    assert (app.position, app["caption"]) == (((6,), (), (5, 4, 3, 2, 1)), "Disc 6 can't go on smaller discs")
    app.tap("CB AC BC")
    assert (app["caption"], app.shows("lookInside1")) == ("That took 4 steps", False)
    app.click("planOnward")
    app.tap("AC AB CB")
    assert app["captionNote"] == "Three steps are enough. Where must discs 1–5 wait?"
    app.click("planOnward")
    app.tap("AB AC BC")
    assert app["lesson"].endswith("✓ Task done")
    app.click("lookInside3")
    assert (app.position, app["caption"]) == (((), (5, 4, 3, 2, 1), (6,)), "Move 5 discs from B to C")
    app.tap("BA BC AC")
    app.click("planOnward")
    assert app["plan"].split("\n")[1:] == ["hanoi(5, A, C, B)", 'print("A -> C")', "hanoi(5, B, A, C)"]
    app.click("planOnward")
    assert app["plan"].split("\n")[2:] == [line.strip() for line in ladders.FUNCTION.split("\n")[3:6]]
    app.dispose()
    assert student(PLAN)["caption"] == "6 discs in three steps!"


def test_lines_are_arranged_by_keyboard_and_by_touch_and_nothing_can_be_typed(student):
    app = student(GAPS)
    benches.paste(app, ladders.FUNCTION)
    app.press("F9")
    assert (app["caption"], app.shows("editor"), app["tiles"].count("___")) == (
        "Fill every gap first: tap it",
        False,
        8,
    )
    app.press("F2 Space Right Space Space Space Right Space Space Down Down Shift+Up Shift+Up")
    assert ladders.lines(app)[:2] == ["if n == 0: return", "hanoi(n - 1, src, dst, via)"]
    tiles = app.find("tiles")
    for action, place in (("press", 3), ("move", 2.6), ("move", 2), ("release", 2)):
        app.touch((action, 0, tiles, (20, tiles._tile(place).center().y())))
    for action in ("press", "release"):
        app.touch((action, 0, tiles, ladders.gap_point(app, 2, 0)))
    assert ladders.lines(app)[2] == 'print(src, "->", ___)'
    arranged = app["tiles"]
    app.dispose()
    assert student(GAPS)["tiles"] == arranged


@pytest.mark.skipif(toolchain.can_be_added(), reason="needs the C compiler")
def test_the_lines_can_be_arranged_in_c(student):
    app = student(ARRANGE)
    app.choose("programLanguage", "C")
    assert ladders.arrange(app).startswith("It solves 3 discs")
    assert ladders.lines(app)[0] == "if (n == 0) return;"


def is_right(source):
    """By plain Python. The function is to be called with its pegs in the order of their names."""
    moves, names = [], {}
    names["print"] = lambda src, _, dst: moves.append((PEGS.index(src), PEGS.index(dst)))
    exec(source, names)
    position, goal = oracle.ends("classic", 3, 3, 0, 2)
    try:
        names["hanoi"](3, *"ABC")
    except RecursionError:
        return False
    for move in moves:
        if not oracle.legal("classic", position, *move):
            return False
        position = oracle.after(position, *move)
    return position == goal


def test_only_a_right_arrangement_passes():
    page, given = finish(read_work(LESSON)).lesson.pages[GAPS - 1], arrangement(ARRANGING_STUB)
    right = ("src", "dst", "via"), ("src", "dst"), ("via", "src", "dst")
    swapped = [
        [[dict(zip(right[0], order, strict=True))[name] for name in line] for line in right]
        for order in itertools.permutations(right[0])
    ]
    # Here the function moves its tower rightly, but takes its pegs in another order than their names say.
    other_order = [(("src", "dst", "via"), ("src", "via"), ("dst", "via", "src"))]
    for fills in (*swapped, *other_order, right[::-1]):
        filled = (line._replace(filled=tuple(each)) for line, each in zip(given.lines[1:], fills, strict=True))
        source = given._replace(lines=(given.lines[0], *filled)).source
        judgement = finish(completed(finish(first_judgement(Submission(source), task_on_page(page)))))
        assert judgement.mark[0].passes == is_right(source), source


def test_a_wrong_prediction_is_answered_by_its_idea_and_the_class_is_marked(student, start, tmp_path, capsys):
    for name, wrong in (("Ann", "The program ends"), ("Bo", "The program ends"), ("Cy", None)):
        app = student(PREDICT, name=name)
        for text in ladders.TWO_DISCS:
            if wrong and text == "Move disc 2: A → C":
                ladders.choose(app, wrong)
                assert app["lesson"].endswith("A call comes back. hanoi(2, A, B, C) has waited, and now it goes on")
            ladders.choose(app, text)
        if name == "Cy":
            students.open_page(app, PLAN)
            ladders.plan(app)
            students.open_page(app, ARRANGE)
            ladders.arrange(app)
        students.hand_in(app)
        app.dispose()
    _, lines, _ = students.report(capsys, tmp_path / "in", "--key", tmp_path / "lesson.hanoi")
    marks = [(each["score"], each["pages"][PREDICT - 1]["right"]) for each in lines]
    assert marks == [(1, False), (1, False), (3, True)]
    app = start(f'--desk "{tmp_path / "in"}"')
    desk = app.window.screens.shown.desk
    app.qtbot.waitUntil(lambda: bool(desk.is_settled and desk.mistakes), timeout=60_000)
    assert [(str(each.title), len(each.students)) for each in desk.mistakes] == [
        ("Thinks that a call never comes back", 2)
    ]


def test_a_quiz_takes_any_prediction_and_shows_neither_the_order_nor_the_function(student, tmp_path):
    app = student(PREDICT, "--quiz")
    ladders.choose(app, "Move disc 2: A → C")
    assert app["lesson"].endswith("What comes next? (2 of 8)")
    students.open_page(app, PLAN)
    ladders.plan(app)
    assert app.find("planOnward").text() == "Next page"
    program = students.stored(tmp_path / "handout.hanoi")["pages"][ARRANGE - 1]["program"]
    assert not is_right(program)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("size", [(900, 450), (1024, 768)])
def test_each_kind_of_page_is_legible(student, language, size):
    app = student(PLAN, language=language, size=size)
    ladders.plan(app)
    for number in (PLAN, GAPS, PREDICT):
        if number != PLAN:
            app.student.open_page(number - 1)
            app.settle()
        assert benches.faults(app.window, language == "zh") == []


def test_a_teacher_makes_each_kind_in_the_editor(start):
    app = start("--discs 3")
    app.window.commands["newLesson"].trigger()
    app.activate_dialog()
    app.click("taskFormTab")
    for title, name in (
        ("Plan it in three steps", "plan"),
        ("Put a program's lines in order", "arrange"),
        ("Predict what the code does next", "predict"),
    ):
        app.choose("pageTask", title)
        assert (app.classroom.pages.page.kind.name, app.dialog.error.text().strip()) == (name, "")
    app.click("cancel")
    assert "What comes next? (1 of " in app["lesson"]
