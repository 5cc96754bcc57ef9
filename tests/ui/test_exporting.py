import av
import pytest


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


def test_an_attempt_becomes_a_video_after_its_length_is_said(start, folder, monkeypatch):
    monkeypatch.chdir(folder)
    (folder / "hanoi.py").write_text("raise SystemExit('a student\\'s own program')")
    app = start("--lang zh")
    app.press("A B Ctrl+Shift+S")
    app.type("exportSize", "320x180", enter=False)
    assert app.find("exportSummary").text() == "共 8 步，时长 0:06"
    app.click("confirm")
    app.pick_files(folder / "我的")
    assert app["caption"] == "已保存为“我的.mp4”"
    with av.open(str(folder / "我的.mp4")) as video:
        assert video.duration == 6_000_000


def test_so_does_a_gif(start, folder):
    app = start("--discs 1")
    app.press("Ctrl+Shift+S")
    app.choose("exportKind", "Looping animation (GIF)")
    app.click("confirm")
    app.pick_files(folder / "a.gif")
    with av.open(str(folder / "a.gif")) as video:
        assert (video.streams.video[0].codec_context.name, video.streams.video[0].width) == ("gif", 960)


def test_a_huge_solution_asks_for_a_range(start, folder):
    app = start("--discs 64")
    app.choose("menuButton", "File", "Export…")
    app.choose("exportKind", "Move list (text)")
    app.click("confirm")
    assert "Choose a range" in app.find("error").text()
    app.type("exportFirst", "2^64-3")
    app.pick_files(folder / "end.txt")
    assert (folder / "end.txt").read_text() == "disc 2: A -> C\ndisc 1: B -> C\n"


def test_the_picture_goes_to_the_clipboard_in_the_windows_theme(start, qapp):
    app = start()
    app.choose("menuButton", "Preferences", "Dark")
    app.press("Ctrl+Shift+S")
    app.choose("exportKind", "Picture (PNG)")
    app.click("copyPicture")
    image = qapp.clipboard().image()
    assert (image.size().toTuple(), image.pixelColor(2, 2).name()) == ((1920, 1080), "#161b24")


@pytest.mark.parametrize("stop", ["cancel", "close"])
def test_stopping_an_export_leaves_no_file(start, qtbot, folder, stop):
    app = start("--discs 11")
    app.press("Ctrl+Shift+S Return")
    app.pick_files(folder / "long.mp4", wait=False)
    qtbot.waitUntil(lambda: app.classroom.jobs.running[0].progress > 0, timeout=60_000)
    app.activate()
    app.press("Right")
    assert (app.counter[0], app["banner"][:19]) == (1, "Writing “long.mp4”…")
    app.click("cancelJob") if stop == "cancel" else app.window.close()
    assert (app.classroom.jobs.running, list(folder.iterdir())) == ([], [])


def test_a_failed_export_says_why_in_the_chosen_language(start, folder):
    app = start("--lang zh")
    app.press("Ctrl+Shift+S Return")
    app.pick_files(folder / "a.mp4", wait=False)
    folder.rmdir()
    app.finish_jobs()
    assert app.find("message").toPlainText() == "无法写入“a.mp4”：找不到这个文件或文件夹"


def test_the_open_code_goes_beside_the_board_at_its_stride_with_a_preview(start, folder):
    app = start("--discs 1 --stride line")
    app.press("Ctrl+Shift+S")
    assert (app["exportPreview"], app.find("exportSummary").text()) == (
        "Board + Code and calls",
        "1 move. It will last 0:17",
    )
    with_code = app.find("exportPreview").image
    app.choose("exportBeside", "Call tree")
    assert app.find("exportPreview").image != with_code
    app.type("exportSpeed", "5", enter=False)
    app.type("exportSize", "320x180")
    app.pick_files(folder / "a.mp4")
    with av.open(str(folder / "a.mp4")) as video:
        assert video.duration == 5_000_000
    assert app["caption"] == "Saved as “a.mp4”"


def test_a_picture_holds_the_line_and_the_language_on_the_screen(start, folder):
    app = start("--stride line")
    app.choose("codeLanguage", "C")
    app.press("Right Right Right Ctrl+Shift+S")
    app.choose("exportKind", "Vector picture (SVG)")
    app.click("confirm")
    app.pick_files(folder / "a.svg")
    svg = (folder / "a.svg").read_text("utf-8")
    assert ("Call hanoi(2, A, C, B)" in svg, ">void<" in svg) == (True, True)


def test_a_view_that_does_not_apply_is_refused_in_the_dialog(start):
    app = start("--pegs 4")
    app.press("Ctrl+Shift+S")
    app.choose("exportBeside", "Map")
    app.click("confirm")
    assert ("3 pegs" in app.find("error").text(), app["exportPreview"]) == (True, "")
