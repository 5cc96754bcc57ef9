"""A whole frame with every disc somewhere new, against a plain scene with an item for each disc."""

import random
from itertools import product
from statistics import median

from measuring import milliseconds, show_at, summary, window
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView, QWidget

FRAMES = 20


def frame(top, everything=False):
    """The time to draw what has changed, or also every button and card that has not."""
    for widget in (top, *top.findChildren(QWidget)) if everything else ():
        QWidget.update(widget)
    return milliseconds(draw_pending)


def draw_pending():
    # A scene asks for its repaint in one round of events, and gets it in the next.
    QApplication.processEvents()
    QApplication.processEvents()


def ours(discs, size, everything):
    chance, times = random.Random(1), []
    with window(f"--discs {discs}", size) as shown:
        for _ in range(FRAMES):
            shown.classroom.board.seek(chance.randrange(2**discs))
            times.append(frame(shown, everything))
    return times


def plain(discs, size, tuned):
    (width, height), chance, times, items = size, random.Random(1), [], []
    scene, thickness = QGraphicsScene(0, 0, width - 8, height - 8), height * 0.6 / discs
    for disc in range(discs, 0, -1):
        half, shape, shading = width * (0.02 + 0.09 * disc / discs), QPainterPath(), QLinearGradient(0, 0, 0, thickness)
        shape.addRoundedRect(-half, 0, 2 * half, thickness, thickness / 2, thickness / 2)
        shading.setColorAt(0, QColor.fromHsvF(disc / discs * 0.9, 0.4, 1))
        shading.setColorAt(1, QColor.fromHsvF(disc / discs * 0.9, 0.6, 0.9))
        items.append(scene.addPath(shape, brush=shading))
    view = QGraphicsView(scene)
    view.setRenderHint(QPainter.RenderHint.Antialiasing)
    if tuned:
        view.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
    show_at(view, size)
    for _ in range(FRAMES):
        heights = [0, 0, 0]
        for item in items:
            peg = chance.randrange(3)
            heights[peg] += 1
            item.setPos(width * (0.125 + 0.25 * peg), height * 0.8 - heights[peg] * thickness)
        times.append(frame(view))
    view.hide()
    return times


def run():
    for size, discs in product(((1920, 1080), (3840, 2160)), (10, 64, 1000)):
        # In turns, since a machine's speed drifts.
        app, forced, tuned = [], [], []
        for _ in range(3):
            app += ours(discs, size, everything=False)
            forced += ours(discs, size, everything=True)
            tuned += plain(discs, size, tuned=True) if discs == 1000 else []
        print(f"  {size[1]}p, {discs} discs: {summary(app)}; all widgets {median(forced):.1f} ms")
        if discs == 1000:
            for name, peer in (("plain", median(plain(discs, size, tuned=False))), ("tuned", median(tuned))):
                print(f"    {name} scene {peer:.1f} ms ({peer / median(app):.1f}x)")
