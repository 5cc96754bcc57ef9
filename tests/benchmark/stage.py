"""Frames on the stage under a page of ink, and in a race. Each counts its input, the state's work and the painting."""

import random
from math import cos, sin
from statistics import median, quantiles
from time import thread_time

from frames import draw_pending
from measuring import milliseconds, window
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from hanoi.assets import read_asset
from hanoi.core.slices import finish
from hanoi.core.teach.ink import COLOURS, Stroke
from hanoi.files.work_files import read_work
from hanoi.ui.features.race.race import Mode
from hanoi.ui.features.stage import StageFeature

FRAMES, STROKES, POINTS = 600, 300, 60


def scribbles():
    chance = random.Random(1)
    for _ in range(STROKES):
        x, y = chance.randrange(500, 9000), chance.randrange(500, 8000)
        points = ((round(x + 8 * k + 150 * cos(k / 3)), round(y + 300 * sin(k / 3))) for k in range(POINTS))
        yield Stroke(chance.choice(COLOURS), tuple(points))


def spread(times):
    return f"median {median(times):.1f} ms, 99th percentile {quantiles(times, n=100)[-1]:.1f} ms"


def report(name, act):
    worked = []

    def frame(number):
        began = thread_time()
        act(number)
        draw_pending()
        worked.append((thread_time() - began) * 1000)

    # The window takes touches only once it has been painted.
    QTest.qWait(500)
    draw_pending()
    times = [milliseconds(frame, number) for number in range(FRAMES)]
    print(f"    {name}: {spread(times)}; of the processor's time alone, {spread(worked)}")


def playing(*boards):
    for board in boards:
        board.clock._timer.blockSignals(True)
        board.clock.set_rung(len(board.clock.ladder) // 2 if board.clock.hides_length else board.clock.rung + 2)

    def advance(_number):
        for board in boards:
            if not board.clock.playing:
                board.toggle_play()
            board.clock.advance(1 / 60)

    return advance


def touch(top, device, number, every, places):
    """A finger for each place. They land, slide and lift in `every` frames."""
    sequence, phase = QTest.touchEvent(top.windowHandle(), device, False), number % every
    act = sequence.press if phase == 0 else sequence.release if phase == every - 1 else sequence.move
    for finger, place in enumerate(places):
        act(finger, place, top.windowHandle())
    sequence.commit()


def with_ink(size):
    with window("", size) as top:
        classroom, device, pen = top.classroom, QTest.createTouchDevice(), top.findChild(StageFeature).state.pen
        classroom.open(finish(read_work(read_asset("lessons/4-recursion.hanoi").decode())))
        top.look.set_presenting(True)
        classroom.pages.set_ink(tuple(scribbles()))
        report(f"playing under {STROKES} strokes", playing(classroom.board))
        pen.switch(True)

        def write(number):
            x, y = 0.1 + number % 200 / 250, 0.2 + number // 200 / 5 + sin(number / 3) / 20
            touch(top, device, number, 40, [QPoint(round(x * size[0]), round(y * size[1]))])

        report("writing", write)
        pen.choose("eraser")
        report("erasing", write)


def racing(size):
    with window("--race --discs 8", size) as top:
        race, device = top.screens.shown.race, QTest.createTouchDevice()
        views = [top.findChildren(QWidget, name)[-1] for name in ("board", "board2")]
        for board in race.boards:
            board.clock._timer.blockSignals(True)

        def drag(number):
            places, share = [], number % 30 / 29
            for view in views:
                feet = view.board_scene.layout.feet
                (start, y), (end, _) = feet[number // 30 % 3], feet[(number // 30 + 1) % 3]
                places.append(view.mapTo(top, QPoint(round(start + (end - start) * share), round(y * 0.8))))
            touch(top, device, number, 30, places)
            for board in race.boards:
                board.clock.advance(1 / 60)

        report("two hands dragging", drag)
        assert all(board.model.number >= FRAMES // 30 - 1 for board in race.boards)
        race.choose_mode(Mode.PUZZLES)
        report("two puzzles playing", playing(*race.boards))


def run():
    for size in ((1920, 1080), (3840, 2160)):
        print(f"  {size[1]}p")
        with_ink(size)
        racing(size)
