"""Presenting, drawing and racing, for the tests of the stage."""

from importlib.resources import files

from PySide6.QtCore import QPoint

from driver import flush

LESSONS = sorted(
    str(path) for path in files("hanoi_resources").joinpath("lessons").iterdir() if path.suffix == ".hanoi"
)


def present(app, size=None):
    """The offscreen display is 800 × 800. For a projector of another size, a window of that size stands in."""
    if size:
        app.window.resize(*size)
        app.window.look.set_presenting(True)
        flush()
    else:
        app.press("F5")
    assert (app.window.size().toTuple(), app.shows("stage")) == (size or (800, 800), True)
    return app


def lesson_file(folder, *pages):
    path = folder / "lesson.hanoi"
    path.write_text('format = 2\ntitle = "Ours"\n' + "".join(f"[[pages]]\n{page}\n" for page in pages), "utf-8")
    return path


def draw(app, *points):
    """With the mouse, in the window's own pixels."""
    app.mouse("press", app.window, points[0])
    for point in points[1:]:
        app.mouse("move", app.window, point)
    app.mouse("release", app.window, points[-1])


def colour_at(app, point):
    return app.window.grab().toImage().pixelColor(*point).name()


def in_window(app, name, point):
    return app.find(name).mapTo(app.window, QPoint(*map(round, point))).toTuple()
