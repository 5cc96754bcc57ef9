"""A student's work across windows, computers, namesakes and corrected handouts."""

import os
import random
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from PySide6.QtGui import QAction

from desks import grid, open_desk, settled
from hanoi.cli.main import main
from hanoi.files.disk import Blocked
from hanoi.judge.marking.class_marking import Terms, whole_mark_book
from hanoi.judge.marking.examiner import Examiner
from hanoi.judge.marking.inbox import Inbox, read_key
from legibility import drawn_texts, faults
from students import LESSON, assign, choose_picture, give_name, hand_in, open_page, report, solve, stored
from styles import STYLES

FROZEN = Path(__file__).parents[1] / "files" / "format-2"
RIGHT = STYLES["plain"]
PROGRAM = 'format = 3\n[[pages]]\nprogram = "pass"\n[[pages]]\ntext = "The end."\n'


@pytest.fixture
def handout(tmp_path):
    return assign(tmp_path)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "in").mkdir()
    return tmp_path / "in"


@pytest.fixture
def at(start, folder, tmp_path, monkeypatch):
    def pc(name, file, options="", size=(1280, 720)):
        monkeypatch.setenv("HANOI_HOME", str(tmp_path / name))
        app = start(f"'{file}' --hand-in '{folder}' {options}", size)
        app.finish_jobs()
        return app

    return pc


def answer(app, page, text):
    open_page(app, page)
    app.type("answer", text)


def facts(capsys, folder, *options):
    """For each student: the first page solved, and the second page's first answer."""
    lines = report(capsys, folder, *options)[1]
    return [(line["student"], line["pages"][0]["solved"], line["pages"][1]["answer"]) for line in lines]


def test_a_second_hand_in_that_holds_less_loses_nothing(at, handout, folder, tmp_path, capsys):
    app = at("school", handout, "--student Ann")
    hand_in(app)
    shutil.copy(next(folder.iterdir()), tmp_path / "stick.hanoi")
    solve(app)
    hand_in(app)
    home = at("home", tmp_path / "stick.hanoi")
    answer(home, 2, "127")
    hand_in(home)
    assert (facts(capsys, folder), len(list(folder.iterdir()))) == ([("Ann", True, "127")], 1)
    home.click("backButton")
    assert home["challenges"] == "2 of 5 solved, 3 stars"


@pytest.mark.parametrize("options", ["", "--student ann"])
def test_a_hand_in_from_another_pc_joins_the_work_on_this_one(at, handout, folder, capsys, options):
    home = at("home", handout, "--student Ann")
    solve(home)
    hand_in(home)
    app = at("school", handout, "--student Ann")
    answer(app, 2, "127")
    app.dispose()
    hand_in(at("school", next(folder.iterdir()), options))
    assert facts(capsys, folder) == [("Ann", True, "127")]


def test_two_windows_show_each_others_work_and_keep_a_half_typed_answer(at, handout, folder, capsys):
    one, two = at("pc", handout, "--student Ann"), at("pc", handout, "--student Ann")
    open_page(two, 2)
    two.press("1 2")
    one.activate()
    solve(one)
    one.autosave()
    two.activate()
    two.finish_jobs()
    two.qtbot.waitUntil(lambda: two.student.standings()[0].is_done)
    two.press("End 7 Return")
    two.autosave()
    one.activate()
    one.click("backButton")
    assert one["challenges"] == "2 of 5 solved, 3 stars"
    hand_in(one)
    assert facts(capsys, folder) == [("Ann", True, "127")]


def test_namesakes_on_one_pc_stay_apart_and_each_needs_their_picture(at, handout, folder, capsys):
    for picture, typed in (("cat", "127"), ("boat", "64")):
        app = at("pc", handout)
        give_name(app, "Li Wei", picture)
        open_page(app, 2)
        assert app.find("answer").text() == ""
        app.type("answer", typed)
        hand_in(app)
        app.dispose()
    assert sorted(facts(capsys, folder)) == [("Li Wei", False, "127"), ("Li Wei", False, "64")]
    app = at("pc", handout)
    app.click("name1")
    app.click("sunPicture")
    assert (app.find("error").text(), app["lesson"][:5]) == ("That is not the picture", "1 / 6")
    app.click("boatPicture")
    app.finish_jobs()
    assert app.find("answer").text() == "64"
    assert at("pc", next(folder.iterdir())).dialog.objectName() == "pictureDialog"


def test_a_namesake_can_not_take_the_same_picture_or_try_them_all(at, handout):
    give_name(at("pc", handout), "Ann", "cat")
    app = at("pc", handout)
    give_name(app, "ann", "cat")
    assert app.find("error").text() == "Please choose another picture"
    app = at("pc", handout)
    app.click("name1")
    for picture in ("sun", "fish", "tree", "cat"):
        app.click(f"{picture}Picture")
    assert app.find("error").text().startswith("Too many tries")


@pytest.mark.parametrize(
    ("is_same", "rows"), [(True, [("Ann", True, "127")]), (False, [("Ann", False, "127"), ("Ann", True, None)])]
)
def test_a_hand_in_asks_before_it_joins_a_namesakes_work(at, handout, folder, capsys, is_same, rows):
    home = at("home", handout)
    give_name(home, "Ann", "cat")
    solve(home)
    hand_in(home)
    (brought,) = folder.iterdir()
    app = at("school", handout)
    give_name(app, "Ann", "moon")
    answer(app, 2, "127")
    hand_in(app)
    app = at("school", brought)
    app.click("otherwise" if is_same else "confirm")
    if is_same:
        app.click("moonPicture")
    app.finish_jobs()
    hand_in(app)
    assert sorted(facts(capsys, folder)) == rows


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("size", [(900, 450), (1024, 768)], ids=str)
def test_the_teacher_renames_resets_and_removes(at, start, handout, folder, tmp_path, capsys, lang, size):
    def students():
        teacher = start(f"--lang {lang}", size)
        teacher.window.findChild(QAction, "students").trigger()
        teacher.activate_dialog()
        teacher.click_row("students", 0)
        assert faults(teacher.dialog, lang == "zh") == []
        return teacher

    app = at("pc", handout)
    give_name(app, "小名")
    solve(app)
    hand_in(app)
    app.dispose()
    teacher = students()
    teacher.click("renameStudent")
    teacher.type("newName", "小明")
    teacher.click_row("students", 0)
    teacher.click("resetPicture")
    app = at("pc", handout, f"--lang {lang}", size)
    app.click("name1")
    assert faults(app.dialog, lang == "zh") == []
    choose_picture(app, "panda")
    app.click("handIn")
    app.dispose()
    assert facts(capsys, folder) == [("小明", True, None)]
    teacher = students()
    teacher.click("removeStudent")
    teacher.press("Return")
    teacher.click_row("students", 0)
    teacher.click("removeStudent")
    teacher.click("otherwise")
    assert (teacher.rows("students"), list((tmp_path / "pc").rglob("*.hanoi"))) == ([], [])


def test_a_lesson_that_is_changed_in_the_editor_keeps_its_students_work(at, start, handout, folder, tmp_path, capsys):
    app = at("pc", handout, "--student Ann")
    solve(app)
    answer(app, 2, "127")
    hand_in(app)
    app.dispose()
    teacher = start(f"'{tmp_path / 'lesson.hanoi'}'")
    teacher.choose("menuButton", "Teaching", "Edit the lesson…")
    teacher.type("lessonTitle", "Towers at home", enter=False)
    teacher.type("pageTitle", "A warm-up", enter=False)
    teacher.click("pageDown")
    teacher.click("handOut")
    teacher.click("confirm")
    teacher.pick_files(tmp_path / "again.hanoi")
    app = at("pc", tmp_path / "again.hanoi", "--student Ann")
    app.click("backButton")
    assert (app["challenge1"], app["challenge2"]) == ("✓ Answered", "3 stars")
    hand_in(at("other", tmp_path / "again.hanoi", "--student Bo"))
    status, (ann, _), _ = report(capsys, folder)
    assert (status, ann["pages"][0]["right"], ann["pages"][1]["solved"]) == (0, True, True)


def test_work_on_a_changed_or_removed_page_stays_in_the_file_and_is_not_marked(at, handout, folder, tmp_path, capsys):
    app = at("pc", handout, "--student Ann")
    solve(app)
    answer(app, 6, "Turing")
    app.dispose()
    assign(tmp_path, text=LESSON.replace("discs = 2", "discs = 3").rpartition("[[pages]]")[0])
    app = at("pc", handout, "--student Ann")
    hand_in(app)
    first = report(capsys, folder)[1][0]["pages"][0]
    assert (first["solved"], first["moves"], first["other_version"]) == (False, 0, True)
    (tmp_path / "first.hanoi").write_text(LESSON)
    pages = report(capsys, folder, "--key", tmp_path / "first.hanoi")[1][0]["pages"]
    assert (pages[0]["solved"], pages[5]["answer"]) == (True, "Turing")


def test_a_wrong_key_is_corrected_for_old_and_new_hand_ins(at, start, folder, tmp_path, capsys, qtbot):
    def marks(*options):
        status, lines, _ = report(capsys, folder, *options)
        return status, [line["pages"][1]["right"] for line in lines]

    app = at("one", assign(tmp_path, text=LESSON.replace("127", "128")), "--student Ann")
    answer(app, 2, "127")
    hand_in(app)
    (tmp_path / "lesson.hanoi").write_text(LESSON)
    assert (marks(), marks("--key", tmp_path / "lesson.hanoi")) == ((0, [False]), (0, [True]))
    teacher = open_desk(start, folder)
    teacher.drop(tmp_path / "lesson.hanoi")
    assert grid(settled(teacher))[0][3] == "★"
    app = at("two", assign(tmp_path), "--student Bo")
    answer(app, 2, "128")
    hand_in(app)
    assert marks() == (0, [True, False])


def test_a_quiz_is_the_same_whatever_its_key_and_says_neither_right_nor_wrong(at, folder, tmp_path, capsys):
    copies = [
        re.sub(r"made = \d+", "", assign(tmp_path, "--quiz", text=text).read_text("utf-8"))
        for text in (LESSON.replace("127", "5").replace('"Lucas"', '"Ada"\naccept = ["Al"]'), LESSON)
    ]
    assert copies[0] == copies[1] and "sealed" not in copies[0]
    seen = []
    for name, moves, typed in (("Ann", "AB AC BC", ["128", "127"]), ("Bob", "AC CB AC BC", ["127", "128"])):
        app = at(name, tmp_path / "handout.hanoi", f"--student {name}")
        app.tap(moves)
        seen.append([app["lesson"], app.shows("result"), app.shows("hintButton")])
        for text in typed:
            answer(app, 2, text)
        seen[-1].append(app["lesson"].replace(typed[-1], ""))
        app.click("backButton")
        seen[-1] += [app["challenges"], *drawn_texts(app.window)]
        hand_in(app)
    assert seen[0] == seen[1] and "2 of 5 done" in seen[0]
    _, lines, errors = report(capsys, folder)
    assert ([line["pages"][1]["right"] for line in lines], "--key" in errors) == ([None, None], True)
    lines = report(capsys, folder, "--key", tmp_path / "lesson.hanoi")[1]
    assert [(line["pages"][1]["answer"], line["pages"][1]["right"]) for line in lines] == [
        ("127", True),
        ("128", False),
    ]
    assert "holds no key" in report(capsys, folder, "--key", tmp_path / "handout.hanoi")[2]


@pytest.mark.parametrize("kept", ["lesson.hanoi", "saved-work.hanoi", "hand-ins/Ann 7f3e03b0.hanoi", "report.jsonl"])
def test_no_command_replaces_a_lesson_or_saved_work(handout, tmp_path, kept):
    shutil.copy(FROZEN / kept, target := tmp_path / "w2.hanoi")
    assert main(["assign", str(tmp_path / "lesson.hanoi"), str(target)]) == 2
    assert target.read_bytes() == (FROZEN / kept).read_bytes()
    if kept.endswith(".hanoi"):
        assert main(["export", str(mailed := target.rename(tmp_path / "w2.hanoi.txt"))]) == 2
        assert mailed.read_bytes() == (FROZEN / kept).read_bytes()


def test_the_editor_keeps_the_words_while_a_question_lacks_its_answer(start, tmp_path):
    app = start()
    app.choose("menuButton", "Teaching", "New lesson…")
    app.click("taskFormTab")
    app.type("pageQuestion", "Why?", enter=False)
    app.type("pageJudge", "A", enter=False)
    app.click("wordsFormTab")
    for name in ("lessonTitle", "pageTitle", "pageNotes"):
        app.type(name, name.upper(), enter=False)
    app.press("Esc Esc Ctrl+S")
    app.pick_files(tmp_path / "a.hanoi")
    lesson = stored(tmp_path / "a.hanoi")
    assert [lesson["title"], *map(lesson["pages"][0].get, ("title", "notes"))] == [
        "LESSONTITLE",
        "PAGETITLE",
        "PAGENOTES",
    ]


@pytest.mark.parametrize("leave", ["page", "list", "hand in", "close"])
def test_a_passing_run_counts_however_soon_the_page_is_left(at, folder, tmp_path, capsys, leave):
    app = at("pc", assign(tmp_path, text=PROGRAM), "--student Ann")
    app.type("editor", RIGHT, enter=False)
    app.press("F9 Return", settle=False)
    runner = app.bench.runner
    app.qtbot.waitUntil(lambda: not runner.is_running, timeout=60_000)
    assert runner.is_trying
    if leave == "close":
        app.dispose()
        app = at("pc", tmp_path / "handout.hanoi", "--student Ann")
    elif leave != "hand in":
        app.press("PgDown") if leave == "page" else app.click("backButton")
    hand_in(app)
    assert report(capsys, folder)[1][0]["pages"][0]["solved"] is True


def test_code_from_another_window_can_be_brought_back(at, tmp_path):
    handout = assign(tmp_path, text=PROGRAM)
    for source in ("first = 1", "second = 2"):
        app = at("pc", handout, "--student Ann")
        app.type("editor", source, enter=False)
        app.dispose()
    app = at("pc", handout, "--student Ann")
    assert app.find("editor").toPlainText() == "second = 2"
    app.choose("menuButton", "Earlier code", "Earlier code 1")
    assert app.find("editor").toPlainText() == "first = 1"


@pytest.fixture
def drop_folder(folder, monkeypatch):
    """Files can be made in it, and not renamed or deleted."""
    if shutil.which("chattr") and not subprocess.run(["chattr", "+a", folder], capture_output=True).returncode:
        yield folder
        subprocess.run(["chattr", "-a", folder], check=True)
        return

    def guarded(action):
        def refusing(path, *others, **options):
            if Path(path).parent == folder:
                raise PermissionError(13, "denied")
            return action(path, *others, **options)

        return refusing

    for name in ("rename", "replace", "unlink"):
        monkeypatch.setattr(os, name, guarded(getattr(os, name)))
    yield folder


def test_a_drop_folder_takes_every_hand_in_and_its_old_drafts_are_read(at, drop_folder, capsys):
    shutil.copyfile(next(FROZEN.glob("hand-ins/李雷*")), drop_folder / ".hanoi-0123456789ab.hanoi")
    (drop_folder / ".hanoi-ba9876543210.hanoi").write_text("format = ")
    app = at("pc", FROZEN / "handout.hanoi", "--student Ann")
    solve(app)
    hand_in(app)
    answer(app, 2, "127")
    hand_in(app)
    assert report(capsys, drop_folder)[0] == 0
    assert facts(capsys, drop_folder) == [("Ann", True, "127"), ("李雷", True, None)]


def test_a_hand_in_that_is_cut_short_anywhere_takes_nothing_from_a_whole_one(at, handout, folder, capsys):
    app = at("pc", handout, "--student Ann")
    solve(app)
    answer(app, 2, "127")
    hand_in(app)
    lines = next(folder.iterdir()).read_bytes().splitlines(keepends=True)
    for count in range(len(lines)):
        (folder / f"{count}.hanoi").write_bytes(b"".join(lines[:count]))
    assert len(report(capsys, folder)[2].splitlines()) == len(lines)
    assert facts(capsys, folder) == [("Ann", True, "127")]


def test_a_hand_in_that_was_locked_for_a_moment_appears_by_itself(start, monkeypatch, qtbot):
    def locked(path, _):
        raise Blocked(PermissionError(13, "locked"), path)

    with monkeypatch.context() as patch:
        patch.setattr("hanoi.files.archives.read_bytes", locked)
        teacher = open_desk(start, FROZEN / "hand-ins")
        assert teacher.find("leftOut").text() == "2 left out"
    qtbot.waitUntil(lambda: teacher["desk"].startswith("2 of 2 handed in"), timeout=60_000)


def test_the_warning_goes_once_the_work_is_kept(at, handout, tmp_path):
    (tmp_path / "pc").write_text("")
    app = at("pc", handout, "--student Ann")
    app.tap("AB")
    app.autosave()
    assert app.shows("warning")
    (tmp_path / "pc").unlink()
    app.autosave()
    assert not app.shows("warning")
    assert at("pc", handout, "--student Ann").counter == (1,)


def test_students_go_on_from_the_progress_of_format_2_and_report_beside_old_hand_ins(at, folder, tmp_path, capsys):
    shutil.copytree(FROZEN / "settings", tmp_path / "pc")
    shutil.copytree(FROZEN / "hand-ins", folder, dirs_exist_ok=True)
    app = at("pc", FROZEN / "handout.hanoi")
    app.click("name1")
    app.finish_jobs()
    assert (app.dialog, app["board"]) == (None, "A: 1; B: 2; C: 3")
    app.tap("BC")
    app.dispose()
    corrected = (FROZEN / "lesson.hanoi").read_text("utf-8").replace("seven discs take", "seven discs need")
    app = at("pc", assign(tmp_path, text=corrected), "--student Ann")
    app.tap("AC")
    hand_in(app)
    status, (ann, li), _ = report(capsys, folder)
    keys = "solved", "moves", "hints", "answer", "runs"
    assert [[ann["pages"][index].get(key) for key in keys] for index in (0, 1, 3, 4, 6)] == [
        [True, 4, 1, None, None],
        [None, None, None, "128", None],
        [True, 3, 0, None, None],
        [None, None, None, "No", None],
        [True, None, None, None, 1],
    ]
    assert (status, li["pages"][5]["right"]) == (0, True)


def test_the_challenges_of_format_2_open_whole(start, tmp_path):
    shutil.copytree(FROZEN / "settings", tmp_path / "settings")
    old = stored(next(FROZEN.rglob("challenges-*.hanoi")))
    for _ in range(2):
        app = start("--challenges --student 小明")
        app.finish_jobs()
        assert app["challenges"] == "2 of 42 solved, 6 stars"
        app.click("challenge4")
        assert app.counter == (1,)
        app.student.open_extra()
        assert (app.counter, len(old["pages"])) == ((1,), 37)
        app.dispose()


class School:
    """Three children, two of one name, and what each has really done."""

    CHILDREN = (("Li Wei", "cat"), ("Li Wei", "boat"), ("Ann", "cat"))
    PAGES = (*(f"tower {discs}" for discs in (1, 2)), *(f"question {number}" for number in (11, 22, 33)))

    def __init__(self, at, folder, place, chance, monkeypatch):
        self.at, self.folder, self.place, self.chance, self.monkeypatch = at, folder, place, chance, monkeypatch
        self.handouts, self.windows, self.first_hand_in = [], [], {}
        self.known = set()
        """Each child, with each computer that they have used."""
        self.done = {child: {} for child in self.CHILDREN}
        self.hand_out()

    def lesson(self, pages, wording):
        def table(kind, number):
            if kind == "tower":
                return f'title = "{wording} a tower"\ndiscs = {number}\ntask = "solve"'
            return f'question = "{wording}: what is {number} doubled?"\nanswer = {2 * int(number)}'

        return 'format = 3\ntitle = "Homework"\n' + "".join(f"[[pages]]\n{table(*page.split())}\n" for page in pages)

    def hand_out(self):
        pages = self.chance.sample(self.PAGES, self.chance.choice([4, 5]))
        (place := self.place / f"version {len(self.handouts)}").mkdir()
        text = self.lesson(pages, self.chance.choice(["Try", "Tyr", "Now try"]))
        self.handouts.append((assign(place, text=text), pages))

    def open_window(self, child=None, pc=None):
        child, pc = child or self.chance.choice(self.CHILDREN), pc or self.chance.choice(["pc1", "pc2"])
        is_elsewhere = (child, pc) not in self.known and child in self.first_hand_in
        file, pages = self.first_hand_in[child] if is_elsewhere else self.chance.choice(self.handouts)
        app = self.at(pc, file)
        if is_elsewhere and app.dialog:
            app.click("confirm")
        elif (child, pc) in self.known:
            app.type("studentName", child[0])
            app.click(f"{child[1]}Picture")
        elif not is_elsewhere:
            give_name(app, *child)
        app.finish_jobs()
        self.known.add((child, pc))
        self.windows.append((app, child, pc, pages))
        if child not in self.first_hand_in:
            before = set(self.folder.iterdir())
            hand_in(app)
            (file,) = set(self.folder.iterdir()) - before
            self.first_hand_in[child] = shutil.copy(file, self.place), pages

    def use_window(self, action):
        app, child, pc, pages = window = self.chance.choice(self.windows)
        self.monkeypatch.setenv("HANOI_HOME", str(self.place / pc))
        app.activate()
        app.finish_jobs()
        page, done = self.chance.choice(pages), self.done[child]
        if action == "hand in":
            hand_in(app)
        elif action in ("close", "kill"):
            app.dispose() if action == "close" else app.kill()
            self.windows.remove(window)
        else:
            open_page(app, pages.index(page) + 1)
            if page.startswith("question"):
                # Always wrong, so that the question stays open, and never the same twice.
                app.type("answer", typed := str(self.chance.randrange(10**6, 10**7)))
                done.setdefault(page, []).append(typed)
            elif page not in done:
                app.press("?")
                done[page] = solve(app)
            app.autosave()


@pytest.mark.parametrize("seed", range(4))
def test_the_report_holds_everything_that_each_did_and_nothing_of_anyone_elses(at, folder, tmp_path, monkeypatch, seed):
    from hanoi.core.slices import finish
    from hanoi.text.assignments import judging_words

    school = School(at, folder, tmp_path, chance := random.Random(seed), monkeypatch)
    (tmp_path / "key.hanoi").write_text(school.lesson(School.PAGES, "Try"))

    def reported():
        key = finish(read_key(tmp_path / "key.hanoi", judging_words()))
        finish((inbox := Inbox([folder])).look())
        found = finish(whole_mark_book(inbox, Examiner(), Terms(key), []))
        assert found.left_out == ()
        rows = []
        for each in found.students:
            pages = dict(zip(School.PAGES, (mark.result for mark in each.marks), strict=True))
            row = {page: [answer.text for answer in result.answers] for page, result in pages.items() if result.answers}
            row |= {page: result.scores[0].moves for page, result in pages.items() if result.scores}
            assert all(result.hints == bool(result.scores) for result in pages.values())
            rows.append((each.person.name, row))
        return rows

    def is_within(row, done):
        return all(
            set(got) <= set(done.get(page, [])) if isinstance(got, list) else page in done for page, got in row.items()
        )

    for _ in range(60):
        action = chance.choice(["work"] * 7 + ["open", "open", "hand in", "hand in", "close", "kill", "correct"])
        if action == "correct":
            school.hand_out()
        elif action == "open" or not school.windows:
            school.open_window()
        else:
            school.use_window(action)
        if action == "hand in":
            for name, row in reported():
                assert any(is_within(row, done) for child, done in school.done.items() if child[0] == name)
    while school.windows:
        school.use_window("kill")
    for child, pc in chance.sample(sorted(school.known), len(school.known)):
        school.open_window(child, pc)
        school.use_window("hand in")
        school.use_window("close")
    expected = [(child[0], school.done[child]) for child in school.first_hand_in]
    rows = reported()
    assert len(rows) == len(expected) and all(row in rows for row in expected)
    assert sum(len(row) for _, row in rows) >= 6


def test_enter_confirms_the_picture_that_was_tapped(at, handout):
    app = at("pc", handout)
    app.type("studentName", "Ann")
    app.click("boatPicture")
    app.press("Return")
    app.finish_jobs()
    app.dispose()
    app = at("pc", handout)
    app.click("name1")
    app.click("boatPicture")
    assert app.dialog is None


def test_practice_never_counts_in_a_quiz_of_the_same_lesson(at, folder, tmp_path, capsys):
    def marks():
        _, lines, errors = report(capsys, folder, "--key", tmp_path / "lesson.hanoi")
        return {line["student"]: line["score"] for line in lines}, errors

    practice = assign(tmp_path).rename(tmp_path / "practice.hanoi")
    quiz = assign(tmp_path, "--quiz")
    for name in ("Ann", "Bob", "Cy"):
        app = at("pc", practice, f"--student {name}")
        app.tap("AB AC BC")
        answer(app, 2, "127")
        hand_in(app)
    for name, scores, why in (
        ("Ann", {"Ann": 2, "Bob": 2, "Cy": 2}, "It answers the quiz"),
        ("Bob", {"Ann": 0, "Bob": 0}, "It answers the practice copy"),
    ):
        app = at("pc", quiz, f"--student {name}")
        answer(app, 2, "128")
        app.click("backButton")
        assert app["challenges"] == "1 of 5 done"
        hand_in(app)
        found, errors = marks()
        assert (found, why in errors) == (scores, True)
    app = at("pc", practice, "--student Ann")
    app.click("backButton")
    assert app["challenges"].startswith("2 of 5 solved")


def test_a_quiz_runs_a_program_but_names_no_line(at, qapp, tmp_path):
    app = at("pc", assign(tmp_path, "--quiz", text=PROGRAM), "--student Ann")
    qapp.clipboard().setText(RIGHT.replace("n - 1, via, src, dst", "n - 1, via, dst, src"))
    app.press("Ctrl+V F9")
    app.finish_jobs()
    assert "Step through it" in app["diagnosis"] and "Line" not in app["diagnosis"]
    assert not app.shows("hintButton")
    app.click("backButton")
    assert (app["challenges"], app["challenge1"]) == ("1 of 1 done", "✓ Answered")
