"""Runs `hanoi export` with no display, and decodes what it wrote."""

import os
import re
import signal
import subprocess
import sys
import time
from fractions import Fraction
from itertools import pairwise
from pathlib import Path

import av
import numpy
import pytest
from pypdf import PdfReader
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

import oracle

LESSONS = Path(__file__).parents[2] / "resources/hanoi_resources/lessons"
NO_DISPLAY = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "QT_QPA_PLATFORM")}
# The limit that stands in for a full disk would cut Python's cached bytecode short too.
NO_DISPLAY["PYTHONDONTWRITEBYTECODE"] = "1"
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals and limits")


def command(out, arguments, file=None):
    paths = [out, file] if file else [out]
    return [sys.executable, "-m", "hanoi", "export", "--lang", "en", *paths, *arguments.split()]


def export(out, arguments="", status=0, file=None, **options):
    result = subprocess.run(
        command(out, arguments, file), env=NO_DISPLAY, capture_output=True, encoding="utf-8", **options
    )
    assert result.returncode == status, result.stderr
    return result.stderr


def decoded(path):
    with av.open(str(path)) as container:
        return [frame.to_ndarray(format="rgb24").astype(int) for frame in container.decode(video=0)]


def still(folder, arguments):
    export(folder / "still.png", arguments)
    return decoded(folder / "still.png")[0]


def unlike(one, other):
    """The share of pixels that differ visibly."""
    return (numpy.abs(one - other).max(axis=2) > 60).mean()


@pytest.mark.parametrize(("ending", "rate"), [(".mp4", 30), (".gif", 25)])
def test_a_video_opens_and_closes_on_the_scene_in_true_colours(tmp_path, ending, rate):
    puzzle, out = "--discs 4 --size 640x360", tmp_path / f"视频 1{ending}"
    assert export(out, f"{puzzle} --step 3 --until 11 --speed 4") == "hanoi: the video will last 0:04\n"
    frames, first, last = decoded(out), still(tmp_path, f"{puzzle} --step 3"), still(tmp_path, f"{puzzle} --step 11")
    assert len(frames) == 4 * rate
    assert max(unlike(frames[0], first), unlike(frames[rate - 1], first), unlike(frames[-rate], last)) < 0.002
    assert min(unlike(frames[-1], first), unlike(frames[rate + 3], first)) > 0.004
    for colour in ((0xF6, 0xF5, 0xF0), (0x76, 0xD6, 0x95), (0xFB, 0xAD, 0x53)):
        assert numpy.abs(numpy.median(frames[0][(first == colour).all(axis=2)], axis=0) - colour).max() <= 5
    with av.open(str(out)) as container:
        codec = container.streams.video[0].codec_context
        assert container.duration == 4_000_000
        if ending == ".mp4":
            assert (codec.name, codec.pix_fmt, codec.colorspace, codec.color_primaries, codec.color_trc) == (
                "h264",
                "yuv420p",
                1,
                1,
                1,
            )
    assert ending == ".mp4" or b"NETSCAPE2.0\x03\x01\x00\x00" in out.read_bytes()


def test_a_fast_video_of_64_discs_jumps_under_three_times_a_second(tmp_path):
    export(tmp_path / "a.gif", "--discs 64 --speed 2^62 --size 320x180")
    changes = [index for index, pair in enumerate(pairwise(decoded(tmp_path / "a.gif"))) if unlike(*pair) > 0]
    assert len(changes) > 8
    assert min(Fraction(b - a, 25) for a, b in zip(changes, changes[3:], strict=False)) >= 1


def test_an_svg_is_all_vectors_and_looks_like_the_png(tmp_path, qapp):
    for view in ("board", "map", "growth"):
        arguments = f"--discs 5 --step 11 --size 800x450 --view {view} --theme dark"
        export(tmp_path / "a.svg", arguments)
        assert "<image" not in (tmp_path / "a.svg").read_text("utf-8")
        image = QImage(800, 450, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            QSvgRenderer(str(tmp_path / "a.svg")).render(painter)
        image.save(str(tmp_path / "drawn.png"))
        picture = still(tmp_path, arguments)
        assert unlike(decoded(tmp_path / "drawn.png")[0], picture) < 0.6 * unlike(picture[:1, :1], picture)


def pdf_text(path, pictures=0):
    pages = PdfReader(path).pages
    assert sum(len(page.images) for page in pages) == pictures
    return (
        len(pages),
        " ".join(" ".join(page.extract_text() for page in pages).split()),
        round(pages[0].mediabox.height),
    )


def test_the_storyboard_has_every_move_and_a_students_own(tmp_path):
    export(tmp_path / "a.pdf", "--discs 5")
    pages, text, height = pdf_text(tmp_path / "a.pdf")
    moves = [
        (int(d), "ABC".index(s), "ABC".index(t)) for d, s, t in re.findall(r"Move \d+: disc (\d) from (.) to (.)", text)
    ]
    assert (pages, height, len(moves)) == (2, 842, 31)
    assert oracle.replay("classic", oracle.tower("classic", 5, 3, 0), moves) == oracle.tower("classic", 5, 3, 2)
    (tmp_path / "a.hanoi").write_text('format = 1\n[[pages]]\nmoves = "AB"')
    export(tmp_path / "a.pdf", "--paper letter", file=tmp_path / "a.hanoi")
    _, text, height = pdf_text(tmp_path / "a.pdf")
    assert ("Move 1: disc 1 from A to B" in text, "Move 8" in text, height) == (True, True, 792)


def test_the_record_sheet_is_blank_and_its_key_is_not(tmp_path):
    for sheet in ("record", "key"):
        export(tmp_path / f"{sheet}.pdf", f"--rules adjacent --sheet {sheet}")
    (_, blank, _), (_, key, _) = pdf_text(tmp_path / "record.pdf"), pdf_text(tmp_path / "key.pdf")
    assert " ".join(str(3**n - 1) for n in range(1, 7)) in key
    assert ("Name" in blank, "242" in blank, blank.count("→"), key.count("→")) == (True, False, 1, 1 + 26 + 3)


def test_a_handout_has_the_code_the_rules_and_the_table_that_its_text_points_to(tmp_path):
    for number, wanted in ((2, ["We predict", "10."]), (4, ["if n == 0:"])):
        export(tmp_path / "a.pdf", "--sheet lesson", file=next(LESSONS.glob(f"{number}-*")))
        text = pdf_text(tmp_path / "a.pdf")[1]
        assert [words for words in wanted if words not in text] == []


@pytest.mark.parametrize(("number", "answers"), [(1, ["billion", "15 moves"]), (2, ["2ⁿ", "31", "63", "× 2", "×2"])])
def test_a_handout_gives_away_nothing_that_it_asks(tmp_path, number, answers):
    export(tmp_path / "a.pdf", "--sheet lesson", file=next(LESSONS.glob(f"{number}-*")))
    text = pdf_text(tmp_path / "a.pdf", pictures=int(number == 1))[1]
    assert ("Class" in text, [answer for answer in answers if answer in text]) == (True, [])


@pytest.mark.skipif(
    sys.platform == "linux" and not any(Path("/usr/share/fonts").rglob("*CJK*")), reason="needs a Chinese font"
)
def test_a_handout_has_the_lessons_chinese_text_and_no_notes(tmp_path):
    export(tmp_path / "a.pdf", "--sheet lesson --lang zh", file=LESSONS / "1-legend-and-rules.hanoi")
    pages, text, _ = pdf_text(tmp_path / "a.pdf", pictures=1)
    assert (pages <= 3, "举手表决" in text) == (True, False)
    for words in ("班级", "日期", "要搬多久呢？"):
        assert words in text.replace(" ", "")


@pytest.mark.parametrize("form", ["txt", "json", "csv"])
def test_a_move_list_is_what_hanoi_moves_prints(tmp_path, form):
    export(tmp_path / f"a.{form}", "--discs 64 --step 2^63 --until 2^63+5000")
    moves = f"-m hanoi moves --discs 64 --skip 2^63 --limit 5000 --format {form.replace('txt', 'text')}"
    assert (tmp_path / f"a.{form}").read_bytes() == subprocess.check_output([sys.executable, *moves.split()])


@pytest.mark.parametrize(
    ("name", "arguments", "cause"),
    [
        ("a.avi", "", "must be one of .png"),
        ("missing/a.mp4", "", "no such file or folder"),
        ("old.png", "--size 100000x100000", "160x90 to 7680x4320"),
        ("old.png", "--pegs 4 --view map", "for 3 pegs"),
        ("old.mp4", "--size 641x360", "even"),
        ("old.mp4", "--discs 64", "30 minutes. Choose a range of up to 3,596 moves, or a speed of 10^17"),
        ("old.gif", "--discs 7", "60 seconds. Choose a range of up to 116 moves, or a speed of 3 or more"),
        ("old.pdf", "--discs 11", "up to 1,023"),
        ("old.pdf", "--sheet lesson", "needs a lesson"),
        ("old.txt", "--step 5 --until 2", "ends before it begins"),
    ],
)
def test_a_refusal_says_why_and_touches_nothing(tmp_path, name, arguments, cause):
    old = tmp_path / f"old{Path(name).suffix}"
    old.write_text("old")
    assert cause in export(tmp_path / name, arguments, status=2).splitlines()[-1]
    assert [(path, path.read_text()) for path in tmp_path.iterdir()] == [(old, "old")]


@posix_only
@pytest.mark.parametrize("ending", [".mp4", ".gif", ".png", ".svg", ".pdf", ".csv"])
def test_a_disk_that_fills_up_leaves_the_old_file_whole(tmp_path, ending):
    import resource

    (out := tmp_path / f"a{ending}").write_text("old")
    said = export(
        out,
        "--discs 9 --until 500 --speed 100" * (ending in (".mp4", ".gif")) or "--discs 9",
        2,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)),
    )
    assert "can't be written" in said
    assert [(path, path.read_text()) for path in tmp_path.iterdir()] == [(out, "old")]


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_an_interrupted_export_ends_quietly_and_leaves_nothing(tmp_path, name):
    with subprocess.Popen(command(tmp_path / "a.mp4", "--discs 11"), stderr=subprocess.PIPE, text=True) as process:
        while not any(path.stat().st_size for path in tmp_path.iterdir()):
            assert process.poll() is None
            time.sleep(0.05)
        process.send_signal(getattr(signal, name))
        assert "Traceback" not in process.stderr.read()
    assert (process.returncode, list(tmp_path.iterdir())) == (130, [])
