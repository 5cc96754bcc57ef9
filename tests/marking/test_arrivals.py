"""Whose each file is, however the class's work arrives."""

import html
import zipfile

import pytest

from classes import RIGHT, SECOND_CALL, notebook, write_hand_in, zipped
from hanoi.cli.main import main
from programs.printing import listing
from styles import write_files

GOOD, BAD = listing(3), "A -> C\nA -> C\n"
FUNCTION, CALL = RIGHT.split("\n\n\n")


def as_page(text):
    return "<html><head><title>x</title></head><body><h1>Week 5: Bo Chen</h1>" + "".join(
        f"<p>{html.escape(line).replace('  ', '&nbsp; ')}</p>\n" for line in text.splitlines()
    )


DOWNLOADS = {
    "moodle": {
        "Ann Lee_471_assignsubmission_file_/out.txt": GOOD,
        "Ann Lee_471_assignsubmission_onlinetext_/onlinetext.html": "<p>Here it is</p>",
        "Bo Chen_472_assignsubmission_onlinetext/onlinetext.html": as_page(BAD),
        "张三_473_assignsubmission_file_main.py": f"from towers import hanoi\n{CALL}",
        "张三_473_assignsubmission_file_towers.py": FUNCTION,
    },
    "canvas": {
        "leeann_LATE_340934_208490284_Work.zip": zipped({"Work/out.txt": GOOD}),
        "chenbo_334244_text.html": as_page(SECOND_CALL),
        "张三_334245_394803489_main-1.py": f"from towers import hanoi\n{CALL}",
        "张三_334245_394803490_towers-2.py": FUNCTION,
    },
    "classroom": {
        "Week 5/Ann Lee - Towers.ipynb": notebook("!pip install x", FUNCTION, f"%time {CALL}"),
        "Week 5/hanoi(1).py": f"# Towers, by Bo Chen\n{SECOND_CALL}",
        "Week 5/hanoi.py": f"# 姓名：张三\n{RIGHT}",
    },
    "xuexitong": {
        "2027001-Ann Lee.zip": zipped({"答案.doc": "x", "汉诺塔.txt": GOOD}, "gbk"),
        "计算机学院-计科2701班-2027002-陈博.zip": zipped({"代码.zip": zipped({"a.txt": BAD})}, "gbk"),
        "2027003-张三.zip": zipped({"__MACOSX/._a.txt": "\0", "结果.txt": GOOD}, "gbk"),
    },
    "by-hand": {
        "7B/ann_lee_hw5.txt": GOOD,
        "7B/BoChen/out.txt": BAD,
        "late/张三汉诺塔作业.txt": GOOD,
        "late/README.md": "",
    },
}
NAMES = "2027001,Ann Lee\n2027002,Bo Chen\n2027003,张三\n2027004,张三丰"


@pytest.mark.parametrize("is_zipped", [True, False])
@pytest.mark.parametrize("platform", DOWNLOADS)
def test_each_platforms_download_is_matched_to_the_class(folder, scores, platform, is_zipped):
    files = {"all.zip": zipped(DOWNLOADS[platform], "gbk")} if is_zipped else DOWNLOADS[platform]
    write_files(folder, files)
    before = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    path = folder / "all.zip" if is_zipped else folder
    assert scores(path, names=NAMES) == [("Ann Lee", 1), ("Bo Chen", 0), ("张三", 1), ("张三丰", None)]
    assert [line["late"] for line in scores.lines] == [platform == "canvas", False, False, False]
    assert scores.lines[1]["pages"][0]["verdict"] == "illegal"
    assert {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()} == before


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (DOWNLOADS["moodle"], [("Ann Lee", 1), ("Bo Chen", 0), ("张三", 1)]),
        ({"s01.txt": GOOD, "s02.txt": BAD}, [("s01", 1), ("s02", 0)]),
        ({"x/y/ann_hanoi.py": RIGHT, "x/y/ann_output.txt": BAD, "x/y/bo.txt": BAD}, [("ann", 1), ("bo", 0)]),
        ({"2027001-李四.txt": GOOD, "王芳2027002.txt": BAD}, [("李四", 1), ("王芳", 0)]),
        (
            {"python/ann.txt": GOOD, "python/bo.txt": BAD, "c/cy.txt": GOOD, "c/di.txt": GOOD},
            [("ann", 1), ("bo", 0), ("cy", 1), ("di", 1)],
        ),
        ({"ann/main.py": f"from towers import hanoi\n{CALL}", "ann/towers.py": FUNCTION}, [("ann", 1)]),
    ],
    ids=range(6),
)
def test_with_no_class_list_the_files_give_the_names(folder, scores, files, expected):
    assert scores(write_files(folder, {"download.zip": zipped(files)}) / "download.zip") == expected


@pytest.mark.parametrize(
    ("file", "owner"),
    [
        ("Ann Lee", None),
        ("Ann Lee 1002", 1),
        ("Ann Lee 2", None),
        ("1001", 0),
        ("1001 Bo Müller", None),
        ("MULLER_bo", 2),
        ("bo", 2),
        ("Bo Smith", None),
        ("hanoi3", None),
        ("张三丰", None),
        ("Ann Lee Smith", 4),
    ],
)
def test_a_file_is_given_to_a_student_only_if_no_other_could_be_meant(folder, scores, file, owner):
    names = "1001,Ann Lee\n1002,Ann Lee\n3,Bo Müller\n1004,张三\n1005,Ann Lee Smith"
    found = [score for _, score in scores(write_files(folder, {f"{file}.txt": GOOD}), names=names)]
    assert found == [1 if at == owner else None for at in range(5)] + [1] * (owner is None)
    assert (file in scores.said) == (owner is None)


def test_two_who_give_only_a_first_name_are_not_merged_but_one_student_at_two_computers_is(handout, folder, scores):
    for name, work in (
        ("Ann", {"answers": ["31"]}),
        ("Ann", {}),
        ("Bo Chen", {"answers": ["31"]}),
        ("bo chen", {"code": RIGHT}),
    ):
        write_hand_in(handout, folder, name, **work)
    assert sorted(scores(folder, names="Ann Lee\nBo Chen"), key=str) == [
        ("Ann Lee", None),
        ("Ann", 0),
        ("Ann", 1),
        ("Bo Chen", 4),
    ]


def test_a_platforms_namesakes_are_not_merged(folder, scores):
    write_files(folder, {f"Ann Lee_{code}_assignsubmission_file_/a.txt": text for code, text in ((1, GOOD), (2, BAD))})
    assert scores(folder, names="Ann Lee\nBo Chen") == [
        ("Ann Lee", None),
        ("Bo Chen", None),
        ("Ann Lee", 1),
        ("Ann Lee", 0),
    ]


def test_which_of_several_files_counts(folder, scores):
    files = {"ann/a.py": RIGHT, "ann/b.py": SECOND_CALL, "bo/a.py": SECOND_CALL, "bo/out.txt": GOOD}
    files |= {"cy/A.java": "class A {}", "cy/out.txt": GOOD, "di/a.py": RIGHT, "di/draw.py": "import turtle"}
    files |= {
        "ed.py": "".join(f"print({line!r})\n" for line in GOOD.splitlines()),
        "fay.txt": f"{RIGHT}\nOutput:\nA, then -> C!",
    }
    scores(write_files(folder, files))
    assert [line["pages"][0]["score"] for line in scores.lines] == [None, 0, 1, 1, None, None]


def test_output_of_another_size_is_left_to_the_teacher_unless_a_size_is_set(folder, scores):
    write_files(folder, {"ann.txt": listing(4), "bo.txt": listing(4), "cy.txt": GOOD})
    for options, last in (([], None), (["--discs", "4"], 0)):
        scores(folder, *options)
        assert [line["pages"][0]["score"] for line in scores.lines] == [1, 1, last]


def test_the_key_sets_the_task_and_the_points_for_loose_work(handout, folder, scores):
    write_files(
        folder,
        {
            "ann.py": RIGHT,
            "bo.py": RIGHT.replace('"B", "C"', '"C", "B"'),
            "key.hanoi": (handout.parent / "lesson.hanoi").read_text(),
        },
    )
    assert scores(folder, "--key", folder / "key.hanoi") == [("ann", 3), ("bo", 0)]
    assert ({line["out_of"] for line in scores.lines}, scores.said) == ({3}, "")


def nested(depth):
    return zipped({"in.zip": nested(depth - 1)} if depth else {"a.txt": GOOD})


def test_a_zip_past_a_limit_spoils_only_its_own_student(folder, scores, tmp_path, capsys):
    with zipfile.ZipFile(tmp_path / "odd.zip", "w", zipfile.ZIP_LZMA) as archive:
        archive.writestr("a.txt", GOOD)
    huge = bytearray(zipped({"a.txt": GOOD}))
    at = huge.index(b"PK\1\2") + 24
    huge[at : at + 4] = (0xF0000000).to_bytes(4, "little")
    files = {
        "ann.zip": zipped({"../../escape.txt": GOOD}),
        "bo.zip": nested(3),
        "cy.zip": zipped({"a.txt": GOOD})[:-30],
    }
    files |= {"di.zip": zipped({f"{number}": "" for number in range(20_001)}), "ed.zip": bytes(huge)}
    files |= {"fay.zip": (tmp_path / "odd.zip").read_bytes(), "gus.zip": nested(2), "hal.rar": "Rar!"}
    main(["run", str(write_files(folder, files))])
    lines = capsys.readouterr().out.splitlines()
    causes = (
        "optimal",
        "only 3 deep",
        "can't be opened",
        "20,000 files",
        "2048 MiB",
        "unusual way",
        "optimal",
        "no program",
    )
    assert [cause in line for cause, line in zip(causes, lines, strict=True)] == [True] * 8
    assert not list(tmp_path.parent.rglob("escape.txt"))


def test_a_zip_that_can_not_be_opened_is_no_student(folder, capsys):
    assert main(["report", str(write_files(folder, {"week5.zip": "no zip"}) / "week5.zip")]) == 2
    out, said = capsys.readouterr()
    assert (out, "can't be opened" in said) == ("", True)


def test_run_takes_notebooks_and_a_class_zip_with_output(folder, capsys):
    files = {
        "ann.ipynb": notebook(FUNCTION, "%%bash\nls -l", CALL),
        "bo.txt": BAD,
        "cy.ipynb": "{",
        "di.ipynb": notebook(SECOND_CALL),
    }
    main(["run", str(write_files(folder, {"7b.zip": zipped(files)}) / "7b.zip")])
    said = [line.partition(": ")[2] for line in capsys.readouterr().out.splitlines()]
    beginnings = ("optimal", "illegal", "unreadable. The notebook is damaged", "illegal. Line 6 sends")
    assert list(map(str.startswith, said, beginnings)) == [True] * 4


def test_a_notebook_is_never_written_over(start, folder):
    path = write_files(folder, {"ann.ipynb": notebook(RIGHT)}) / "ann.ipynb"
    app = start(f"'{path}'")
    app.type("editor", SECOND_CALL, enter=False)
    app.press("Ctrl+S")
    app.pick_files(folder / "ann.py")
    assert (path.read_text(), (folder / "ann.py").read_text()) == (notebook(RIGHT), SECOND_CALL)


@pytest.mark.parametrize(
    ("name", "text", "owner"),
    [
        ("hanoi.txt", f"I got help from Jon Reed\n{GOOD}", None),
        ("hanoi.txt", f"Written by Jon Reed, 2027\n{GOOD}", "Jon Reed"),
        ("homework 3 may.txt", GOOD, None),
        ("Will May.txt", GOOD, "Will May"),
        ("Li Yan Ting.txt", GOOD, None),
        ("Li Yan - first try.txt", GOOD, "Yan Li"),
    ],
)
def test_words_that_may_mean_something_else_are_left_to_the_teacher(folder, scores, name, text, owner):
    write_files(folder, {name: text, "Bo Chen.txt": BAD})
    listed = scores(folder, names="Jon Reed\nWill May\nYan Li\nBo Chen\n合计\n4人")[:4]
    assert [student for student, score in listed if score] == ([owner] if owner else [])
    assert ("It may be the work of" in scores.said) == (owner is None)


def test_a_hand_in_that_was_renamed_for_a_classmate_is_pointed_out(folder, handout, scores):
    write_hand_in(handout, folder, "Ann Lee", "AB AC BC")
    (folder / "Bo Chen.hanoi").write_bytes(next(folder.iterdir()).read_bytes())
    assert scores(folder, names="Ann Lee\nBo Chen")[1] == ("Bo Chen", None)
    assert "named after Bo Chen, but the work in it is that of Ann Lee" in scores.said


@pytest.mark.parametrize(
    ("cells", "score"),
    [((SECOND_CALL, RIGHT), None), (("print(scratch)", RIGHT), None), (SECOND_CALL.split("\n\n\n"), 0)],
)
def test_a_notebook_that_may_hold_drafts_is_not_failed(folder, scores, cells, score):
    write_files(folder, {"Ann Lee.ipynb": notebook(*cells), "Bo Chen.txt": GOOD})
    scores(folder)
    assert scores.lines[0]["pages"][0]["score"] == score
