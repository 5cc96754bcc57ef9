"""Every page of every shipped lesson, with a clicker's keys, doing its tasks by keyboard."""

import re

import pytest

import oracle
from hanoi.core.teach.lesson import wording
from legibility import faults

# Worked out apart from the lesson files, in the order of their pages.
ANSWERS = {
    1: [3, 3],
    2: [3],
    3: [3, str(2**7 - 1), str(2**10 - 1)],
    4: [2, "10"],
    5: [str(1 + (2**7 - 1) + 1)],
    6: [str(3**3 - 1)],
}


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


@pytest.mark.parametrize("size", [(900, 450), (1024, 768), (1280, 720)], ids=str)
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
        if page.task:
            do_task(app)
        if page.question:
            answer = next(answers)
            app.click(f"choice{answer}") if page.choices else app.type("answer", answer)
            assert re.search("Right|答对了", app["lesson"])
        assert faults(app.window, lang == "zh") == []
        for _ in range(20):
            if page_number(app) == index:
                app.press("PgDown")
                app.wait(20 * app.board.clock.playing)
    assert app["caption"] in ("That is the end of the lesson", "这节课到这里就结束了")
    titles = [wording(page.title, "en") for page in pages]
    assert (titles[0], titles[-2:]) == ("Our aims", ["Recap", "Homework"])
    assert any(title.startswith("Exercise") for title in titles)


@pytest.mark.parametrize("number", ANSWERS)
def test_back_reverses_forward_beat_for_beat(start, number):
    app = start()
    app.press("Ctrl+L")
    app.click(f"lesson{number}")
    app.finish_jobs()
    seen = []
    while "end of the lesson" not in app["caption"]:
        seen.append([app[name] for name in ("lesson", "board", "stepCounter", "caption")] + [app.board.hidden])
        app.press("PgDown")
        app.wait(20 * app.board.clock.playing)
    for earlier in reversed(seen[:-1]):
        app.press("PgUp")
        assert [app[name] for name in ("lesson", "board", "stepCounter", "caption")] + [app.board.hidden] == earlier
