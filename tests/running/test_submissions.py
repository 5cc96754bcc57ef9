"""What a program may see beside it, and that nobody in a class goes missing."""

import csv
import io
import sys
from pathlib import Path

import pytest

from classes import zipped
from hanoi.cli.main import main
from styles import FUNCTION, PLAIN, holds, write_files

CALL = "hanoi(3, 'A', 'B', 'C')\n"
LISTING = "import os\nraise SystemExit(sorted(os.listdir()))"
WITH_PARTS = {
    "main.py": "from hanoi import hanoi\nfrom parts.size import DISCS\nhanoi(DISCS, *'ABC')",
    "hanoi.py": f"# 汉诺塔，移动圆盘\n{FUNCTION}".encode("gbk"),
    "parts/size.py": "DISCS = int(open('data\\\\discs.txt').read())",
    "data/discs.txt": "4",
}


def test_a_file_by_itself_brings_what_it_names_and_nothing_else(tmp_path, rows):
    folder = write_files(tmp_path / "downloads", {**WITH_PARTS, "marks.csv": "", "../key.txt": "", ".env": ""})
    holds(rows(folder / "main.py")[0], verdict="optimal", moves=15)
    write_files(folder, {"spy.py": f"import hanoi\n'../key.txt', '.env', {str(tmp_path / 'key.txt')!r}\n{LISTING}"})
    assert "['hanoi.py', 'spy.py']" in rows(folder / "spy.py")[0]["message"]


def test_a_folder_or_a_zip_is_one_submission(tmp_path, rows):
    tests = {"test_hanoi.py": "import hanoi"}
    files = {f"ann/{name}": text for name, text in (WITH_PARTS | tests).items()}
    inner = {f"work/{name}": text for name, text in WITH_PARTS.items()} | {"__MACOSX/work/._main.py": b"\0\5"}
    files |= {"bo.zip": zipped(inner), "cy/hw.zip": zipped({"hanoi.py": PLAIN} | tests)}
    found = rows(write_files(tmp_path / "class", files))
    assert [(Path(row["file"]).relative_to(tmp_path / "class").as_posix(), row["verdict"]) for row in found] == [
        ("ann/main.py", "optimal"),
        ("bo.zip/work/main.py", "optimal"),
        ("cy/hw.zip/hanoi.py", "optimal"),
    ]


def test_nobody_sees_or_changes_a_classmates_work(tmp_path, rows):
    vandal = "import os\nfor path in ('ann.py', '../ann.py', '../di/main.py'):\n    open(path, 'w').write('x')\n"
    files = {"ann.py": FUNCTION, "bo.py": f"from ann import hanoi\n{CALL}", "cy.py": LISTING, "di/main.py": PLAIN}
    files |= {
        "di/notes.txt": "",
        "ed/main.py": f"import sys\nsys.path += ['..', '../di']\nimport ann\n{CALL}",
        "a/x.py": vandal,
    }
    folder = write_files(tmp_path / "class", files)
    _, ann, bo, cy, di, ed = rows(folder)
    assert (ann["verdict"], di["verdict"]) == ("optimal", "optimal")
    assert "needs ann" in bo["message"] and "needs ann" in ed["message"] and "['cy.py']" in cy["message"]
    assert {path.relative_to(folder).as_posix(): path.read_text() for path in folder.rglob("*.*")} == files


@pytest.mark.skipif(sys.platform == "win32", reason="Making a link needs special rights")
def test_a_link_out_of_a_folder_brings_nothing(tmp_path, rows):
    folder = write_files(
        tmp_path / "class", {"ann/main.py": f"'key.txt'\n{LISTING}", "../key.txt": "", "bo/x.py": PLAIN}
    )
    (folder / "ann/key.txt").symlink_to(tmp_path / "key.txt")
    (folder / "ann/copy.py").symlink_to(folder / "bo/x.py")
    copy, own, _ = rows(folder)
    assert "['main.py']" in own["message"] and "link out of its folder" in copy["message"]


def test_an_error_in_a_module_names_that_module(tmp_path, rows):
    files = {"main.py": f"from helper import hanoi\n{CALL}", "helper.py": FUNCTION.replace("{dst}", "{dest}")}
    (row,) = rows(write_files(tmp_path, files) / "main.py")
    holds(row, crash="NameError", source_line=None)
    assert "line 5 of helper.py" in row["message"]


def test_every_file_is_in_a_row_or_counted(tmp_path, capsys):
    files = {
        "ann/hanoi.py": PLAIN,
        "ann/notes.txt": "",
        "bo.py.txt": PLAIN.replace("via, src, dst", "via, dst, src"),
        "cy/output.txt": "A -> C",
        "di.java": "class Hanoi {}",
        "ed.txt": "A -> C\nA -> C",
        "fay": "",
        "gus.zip": "no zip",
        "hal.zip": zipped({"a.md": "", "bomb.py": "#" * 10**7}),
        "marks.csv": "",
    }
    folder = write_files(tmp_path / "class", files)
    (folder / "ivy").mkdir()
    assert main(["run", str(folder), "--csv"]) == 2
    out, said = capsys.readouterr()
    found = list(csv.DictReader(io.StringIO(out.lstrip("\ufeff"))))
    assert [(row["file"], row["verdict"], row["source_line"]) for row in found] == [
        ("ann/hanoi.py", "optimal", ""),
        ("bo.py.txt", "illegal", "6"),
        ("cy/output.txt", "optimal", ""),
        ("di.java", "unreadable", ""),
        ("ed.txt", "illegal", ""),
        *((name, "unreadable", "") for name in ("fay", "gus.zip", "hal.zip/bomb.py", "ivy")),
    ]
    assert said == "Other files passed over: 3\n"
