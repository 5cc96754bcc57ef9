"""Every page of every shipped lesson, with a clicker's keys, doing its tasks by keyboard."""

import re
from itertools import combinations

import pytest

import oracle
from benches import faults

# Worked out apart from the lesson files, in the order of their pages.
ANSWERS = {
    1: [3, 2, 3, 1],
    2: [str(2**7 - 1), 3],
    3: [2],
    4: [2, str(2**6 - 1), str(10 + 1)],
    5: [str(2 * oracle.frame_stewart(4, 6)[4][parked] + 2 ** (6 - parked) - 1) for parked in (1, 2, 3, 4)],
    6: [str(3**3 - 1), str(3**3)],
    7: [2],
}


def press_on(app):
    app.press("PgDown")
    if runner := getattr(getattr(app.window.screens.shown, "bench", None), "runner", None):
        app.qtbot.waitUntil(lambda: not (runner.is_running or runner.is_trying), timeout=300_000)
    app.wait(20 * app.board.clock.playing)


def in_sight(app):
    names = ("lesson", "board", "stepCounter", "caption", "recurrence", "formulas")
    return [app[name] for name in names if app.shows(name)], app.board.hidden


def has_ended(app):
    return bool(re.search("end of the lesson|这节课到这里就结束了", app["caption"] + app["lesson"]))


def page_number(app):
    return int(app["lesson"].split()[0])


def do_task(app):
    puzzle = app.board.model.puzzle
    distance = oracle.distances(puzzle.rules.name, puzzle.goal)
    while distance[position := app.position]:
        src, dst = min(
            oracle.options(puzzle.rules.name, position), key=lambda way: distance[oracle.after(position, *way)]
        )
        app.press(f"{src + 1} {dst + 1}")
    app.finish_search()
    assert "✓" in app["lesson"]


@pytest.mark.parametrize("size", [(900, 450), (1280, 720)], ids=str)
@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("number", ANSWERS)
def test_a_class_goes_through_the_lesson(start, number, lang, size):
    app, answers = start(f"--lang {lang}", size), iter(ANSWERS[number])
    app.press("Ctrl+L")
    app.click(f"lesson{number}")
    app.finish_jobs()
    pages = app.classroom.pages.lesson.pages
    for index, page in enumerate(pages, 1):
        assert page_number(app) == index
        assert faults(app.window, lang == "zh") == []
        assert all(set(words) == {"en", "zh"} for words in (page.title, page.text, page.notes, page.question) if words)
        if page.kind.is_by_hand:
            do_task(app)
        if page.answer:
            answer = next(answers)
            app.click(f"choice{answer}") if page.choices else app.type("answer", answer)
            assert re.search("Right|答对了", app["lesson"])
        assert faults(app.window, lang == "zh") == []
        for _ in range(20):
            if page_number(app) == index:
                press_on(app)
    assert (has_ended(app), list(answers)) == (True, [])


@pytest.mark.parametrize("number", [1, 2, 4, 5, 6])
def test_back_reverses_forward_beat_for_beat(start, number):
    app = start()
    app.press("Ctrl+L")
    app.click(f"lesson{number}")
    app.finish_jobs()
    seen = []
    while not has_ended(app):
        seen.append(in_sight(app))
        app.press("PgDown")
        app.wait(20 * app.board.clock.playing)
    for earlier in reversed(seen[:-1]):
        app.press("PgUp")
        assert in_sight(app) == earlier


def test_a_clicker_alone_leads_the_class_to_the_pattern(start):
    app, seen = start(), []
    app.press("Ctrl+L")
    app.click("lesson2")
    app.finish_jobs()
    while "seven discs" not in app["lesson"]:
        if app.shows("results"):
            known = [text for size in range(1, 7) if (text := app.find(f"minimum{size}").text()) != "?"]
            now = known, app.shows("growthArrows") and app["growthArrows"], app.shows("plusOne6")
            seen += [now] * (now not in seen)
        app.press("PgDown")
        app.finish_jobs()
    counts = [str(2**discs - 1) for discs in range(1, 7)]
    arrows = ", ".join(["× 2 + 1"] * 5)
    rows = [(counts[:shown], False, False) for shown in range(7)]
    assert seen == [*rows, (counts, arrows, False), (counts, arrows, True)]


def test_what_the_lesson_on_rules_tells_the_teacher_is_true():
    def fewest(arrows):
        start, goal = (oracle.tower("classic", 3, 3, peg) for peg in (0, 2))
        return oracle.distances(",".join(arrows), goal).get(start)

    ways = ["AB", "BC", "AC", "BA", "CB", "CA"]
    assert [way for way in ways[3:] if fewest([*ways[:3], way])] == ["CA"]
    counts = {chosen: fewest(chosen) or 0 for size in range(1, 7) for chosen in combinations(ways, size)}
    assert [(chosen, count) for chosen, count in counts.items() if count >= 26] == [(("AB", "BC", "BA", "CB"), 26)]
