"""Bytes to text, Python files, and saving on a school's drive."""

import os
import runpy
import sys

import pytest

from hanoi.core.phrase import Problem
from hanoi.files.disk import decode, replacing
from hanoi.files.programs import read_program, write_program

WESTERN = ["über", "Scheibe 1 von A über B nach C\n", "Édouard Lucas", "año", "Disque n°1 : A » C\n" * 7, "2² × 3"]
CHINESE = [
    "汉诺塔",
    "A→C\n" * 7,
    "A柱 -> C柱\n" * 7,
    "A——>C\n",
    "1：A－＞C\n",
    "A->C\n" * 5000 + "共7步",
    "# 作者：刘玥\n",
]
SIGNS = ["", "\x1b[31mA\x1b[0m -> C\n" * 7, "┌─┬─┐\n│█│▓│\n", "😀 A ➡️ C", "# coding: gbk\n汉诺塔"]


@pytest.mark.parametrize(
    ("texts", "encoding"),
    [
        (WESTERN, "cp1252"),
        (CHINESE, "gbk"),
        *((WESTERN + CHINESE + SIGNS, encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16")),
    ],
)
def test_a_text_reads_as_it_was_written(texts, encoding):
    assert [decode(text.encode(encoding)).text for text in texts] == texts


@pytest.mark.parametrize(
    "data",
    ["Переместить диск 1 с A на C\n".encode("cp1251"), "將盤子1從A移到C\n".encode("big5"), b"\x89PNG\0\0"],
    ids=["Cyrillic", "Big5", "picture"],
)
def test_a_text_that_would_be_garbled_is_refused(data):
    with pytest.raises(Problem, match="save it as UTF-8"):
        decode(data)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"], ids=["LF", "CRLF"])
@pytest.mark.parametrize(
    ("head", "word", "encoding"),
    [
        ("# -*- coding: gbk -*-", "约", "gbk"),
        ("#!/usr/bin/python\n# coding=cp1251", "диск", "cp1251"),
        ("# vim: set fileencoding=latin-1-unix", "Größe", "latin-1"),
        ("# coding: utf-8", "移动", "utf-8-sig"),
        ("", "移动", "utf-8-sig"),
        ("", "移动", "utf-8"),
    ],
)
def test_a_python_file_keeps_its_encoding_and_line_ends(tmp_path, head, word, encoding, line_end):
    path, source = tmp_path / "a.py", f'{head}\nword = "{word}"\n'
    path.write_text(source, encoding, newline=line_end)
    program = read_program(path)
    assert program.source == source
    write_program(path, program._replace(source=source + "word *= 2\n"))
    assert path.read_bytes() == (source + "word *= 2\n").replace("\n", line_end).encode(encoding)
    assert runpy.run_path(str(path))["word"] == word * 2


def test_what_a_coding_line_rules_out_is_named_and_loses_nothing(tmp_path):
    path = tmp_path / "a.py"
    path.write_text("# coding: gbk\nprint('移')\n", "gbk")
    before, program = path.read_bytes(), read_program(path)
    with pytest.raises(Problem, match=r"gbk, has no “😀” \(line 3\)"):
        write_program(path, program._replace(source=program.source + "# 😀"))
    assert path.read_bytes() == before
    path.write_bytes(before.replace(b"gbk", b"utf-8"))
    with pytest.raises(Problem, match="declares the encoding utf-8, but line 2"):
        read_program(path)
    for name in (b"gbq", b"hex"):
        path.write_bytes(before.replace(b"gbk", name))
        with pytest.raises(Problem, match="which is no encoding"):
            read_program(path)


def test_a_save_waits_for_a_virus_scanner(tmp_path, monkeypatch):
    blocks, replace = [PermissionError(13, "denied")] * 3, os.replace

    def blocked(*paths):
        if blocks:
            raise blocks.pop()
        replace(*paths)

    monkeypatch.setattr(os, "replace", blocked)
    with replacing(tmp_path / "a") as draft:
        draft.write_text("new")
    assert ([path.read_text() for path in tmp_path.iterdir()], blocks) == (["new"], [])


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no groups of this kind")
def test_a_save_keeps_the_files_group_and_mode(tmp_path):
    others = [4321] if os.geteuid() == 0 else [group for group in os.getgroups() if group != os.getegid()]
    if not others:
        pytest.skip("this user is in only one group")
    (path := tmp_path / "a").write_text("old")
    os.chown(path, -1, others[0])
    path.chmod(0o660)
    with replacing(path) as draft:
        draft.write_text("new")
    assert (path.stat().st_gid, path.stat().st_mode & 0o777) == (others[0], 0o660)
