"""A whole frame with every disc somewhere new, against a plain scene with an item for each disc."""

import random
from statistics import median

from measuring import milliseconds, show_at, summary, window
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView

FRAMES = 60


def ours(discs, size):
    chance, times = random.Random(1), []
    with window(f"--discs {discs}", size) as shown:
        for _ in range(FRAMES):
            shown.game.seek(chance.randrange(2**discs))
            times.append(milliseconds(shown.repaint))
    return times


def plain(discs, size):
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
    show_at(view, size)
    for _ in range(FRAMES):
        heights = [0, 0, 0]
        for item in items:
            peg = chance.randrange(3)
            heights[peg] += 1
            item.setPos(width * (0.125 + 0.25 * peg), height * 0.8 - heights[peg] * thickness)
        times.append(milliseconds(view.viewport().repaint))
    view.hide()
    return times


def run():
    for size in ((1920, 1080), (3840, 2160)):
        for discs in (10, 64, 1000):
            app, peer = ours(discs, size), median(plain(discs, size))
            print(f"  {size[1]}p, {discs} discs: {summary(app)}; plain scene {peer:.1f} ms ({peer / median(app):.1f}x)")
