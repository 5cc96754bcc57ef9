import pytest


def save_game(app):
    app.press("Ctrl+S")


def export_picture(app):
    app.press("Ctrl+Shift+S")
    app.choose("exportKind", "Picture (PNG)")
    app.click("confirm")


def hand_out(app):
    app.choose("menuButton", "Teaching", "Add this board as a page…")
    app.click("handOut")
    app.click("confirm")


SAVES = [(save_game, ".hanoi"), (export_picture, ".png"), (hand_out, ".hanoi")]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


@pytest.mark.parametrize("typed", ["Year 6.1", "board.jpg", "plain"])
@pytest.mark.parametrize(("begin", "ending"), SAVES)
def test_a_name_gets_its_ending_whatever_dots_it_has(start, folder, begin, ending, typed):
    begin(app := start())
    app.pick_files(folder / typed)
    assert [path.name for path in folder.iterdir()] == [typed + ending]
    assert app["caption"] == f"Saved as “{typed}{ending}”"


@pytest.mark.parametrize(("begin", "ending"), SAVES)
def test_the_added_ending_never_replaces_a_file_unasked(start, folder, begin, ending):
    (old := folder / f"Year 6.1{ending}").write_text("old")
    begin(app := start())
    app.pick_files(folder / "Year 6.1")
    assert (app.dialog.selectedFiles(), old.read_text()) == ([old.as_posix()], "old")


@pytest.mark.parametrize(("begin", "ending"), SAVES)
def test_a_failure_to_save_is_still_shown_once_the_dialog_has_gone(start, folder, begin, ending):
    begin(app := start())
    # The folder goes after the dialog's own checks, as when a USB stick is pulled out.
    app.dialog.filesSelected.connect(lambda _: folder.rmdir())
    app.pick_files(folder / f"a{ending}")
    assert "can't be written" in app.find("message").toPlainText()
    assert app.shows("message")


def test_so_is_a_failure_to_open(start, folder):
    (folder / "a.hanoi").write_text("format = 1\n[[pages]]\npegs = 2")
    app = start()
    app.press("Ctrl+O")
    app.pick_files(folder / "a.hanoi")
    assert "Page 1: The number of pegs" in app.find("message").toPlainText()
    assert app.shows("message")
