import os
import subprocess
from pathlib import Path

import pytest


def test_a_teacher_steps_seeks_and_plays_with_real_keys(real):
    app = real("--discs 4 --lang en")
    app.xdotool("key ctrl+Up" + " Right" * 12 + " Left")
    app.expect("stepCounter", "11 of 31")
    app.expect("board", "A: 5, 2, 1; B: 4; C: 3")
    app.xdotool("key ctrl+g")
    app.expect("dialog", True)
    app.xdotool("key 2 asciicircum 4 Return")
    app.expect("caption", "Move 16: disc 5 from A to C")
    app.expect("active", True)
    app.xdotool("key plus plus plus space")
    app.expect("board", "A: empty; B: empty; C: 5, 4, 3, 2, 1")


def test_a_student_solves_with_a_real_mouse(real):
    app = real("--discs 2 --lang zh")
    app.xdotool(f"{app.over('A')} mousedown 1 {app.over('C')} {app.over('B')} mouseup 1")
    app.expect("board", "A: 2; B: 1; C: 空")
    app.xdotool(f"{app.over('A')} click 1 {app.over('B')} click 1")
    app.expect("caption", "2 号盘比 1 号盘大，不能放在它上面")
    app.xdotool(" ".join(f"{app.over(peg)} click 1" for peg in "ACBC"))
    app.expect("result", "用 3 步完成：3 颗星")


def test_a_clicker_presents_and_a_crash_loses_nothing(real):
    app = real("--lang en")
    app.xdotool("key F5 Next Next")
    app.expect("fullScreen", True)
    app.expect("stepCounter", "2 of 7")
    app.xdotool("key Escape c a")
    app.expect("fullScreen", False)
    app.expect("stepCounter", "3 of 8")
    app.wait_for(lambda: list(Path(os.environ["HANOI_HOME"]).glob("unsaved/[0-9]*.hanoi")))
    app.process.kill()
    app.process.wait()
    again = real("--lang en")
    again.wait_for(lambda: "A game" in again.read().get("banner", ""))
    assert again.read()["banner"].startswith("There is unsaved work from earlier.\nA game · 1 move · ")


@pytest.mark.parametrize(("layout", "places"), [("ru", (38, 41, 38, 56)), ("fr", (10, 15, 10, 11))])
def test_pegs_are_named_by_the_same_keys_on_other_layouts(real, layout, places):
    app = real("--pegs 6 --lang en")
    try:
        subprocess.run(["setxkbmap", layout], env=app.env, check=True)
        app.xdotool("key " + " ".join(map(str, places)))
        app.expect("board", "A: 3; B: 2; C: empty; D: empty; E: empty; F: 1")
    finally:
        subprocess.run(["setxkbmap", "us"], env=app.env, check=True)
