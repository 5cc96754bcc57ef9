"""Reading and using the desk."""

from PySide6.QtCore import Qt

from driver import flush


def settled(app):
    """Wait until everything is read, judged and grouped."""
    app.finish_jobs()
    desk = app.window.screens.opened.desk
    app.qtbot.waitUntil(lambda: desk.is_settled and not desk.is_grouping, timeout=240_000)
    flush()
    return app


def look_again(app):
    """Let the pause pass after which the desk looks for new work."""
    desk = app.window.screens.opened.desk
    before = desk.book
    desk._timer.timeout.emit()
    app.qtbot.waitUntil(lambda: desk.book is not before, timeout=60_000)
    return settled(app)


def open_desk(start, path, options="", size=(1280, 720)):
    return settled(start(f"--desk '{path}' {options}", size))


def grid(app):
    """Each row as its name and its cells."""
    cells = app.find("grid").model()
    return [
        (
            cells.headerData(row, Qt.Orientation.Vertical),
            *(cells.index(row, at).data() for at in range(cells.columnCount())),
        )
        for row in range(cells.rowCount())
    ]


def tap_cell(app, name, column):
    view = app.find("grid")
    index = view.model().index([row[0] for row in grid(app)].index(name), column)
    view.scrollTo(index)
    app.mouse("click", view.viewport(), view.visualRect(index).center().toTuple())


def give_back(app, button, path):
    if not app.dialog:
        app.click("giveBackButton")
    app.click(button)
    app.pick_files(path)
    app.qtbot.waitUntil(lambda: app.find("givenBack").text() != "Working…", timeout=120_000)
