"""`import hanoi`, against the oracle and against its own page of the docs."""

import doctest
import json
import re
import subprocess
import sys
from itertools import count, pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest

import hanoi
import oracle
from hanoi.cli.main import main


def test_the_examples_in_the_docs_hold():
    page = (Path(__file__).parents[2] / "docs/python-api.md").read_text("utf-8").replace("```", "")
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(page, {}, "docs", None, 0))
    assert result.attempted > 5 and not result.failed


def test_it_loads_no_qt():
    code = "import sys, hanoi; hanoi.check(hanoi.moves(3)); hanoi.position(3)._repr_svg_(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "hanoi.api" in loaded and "PySide6" not in loaded


@pytest.mark.parametrize(("rules", "pegs"), [("classic", 3), ("classic", 4), ("cyclic", 3), ("star", 4)])
def test_counts_moves_and_positions_agree_with_a_search(rules, pegs):
    options = {"rules": rules, "pegs": pegs}
    start, goal = oracle.ends(rules, 4, pegs, 0, pegs - 1)
    fewest, moves = oracle.distances(rules, goal)[start], list(hanoi.moves(4, **options))
    positions = [hanoi.position(4, step=step, **options) for step in range(fewest + 1)]
    assert (hanoi.count(4, **options), positions[0], positions[-1]) == (fewest, start, goal)
    for (before, after), (disc, src, dst) in zip(pairwise(positions), moves, strict=True):
        way = "ABCD".index(src), "ABCD".index(dst)
        assert oracle.legal(rules, before, *way) and oracle.after(before, *way) == after and before[way[0]][-1] == disc
    assert list(hanoi.moves(4, skip=2, limit=3, **options)) == moves[2:5]
    assert hanoi.check(moves, 4, **options).verdict == "optimal"
    assert hanoi.count(start=positions[3], rules=rules) == fewest - 3


def test_check_gives_what_the_command_does(tmp_path, capsys):
    (tmp_path / "out.txt").write_text(text := "A -> C\nA -> C\nB -> C\n")
    main(["check", str(tmp_path / "out.txt"), "--discs", "2", "--json"])
    row = json.loads(capsys.readouterr().out)
    del row["file"], row["other_size"]
    assert json.loads(json.dumps(hanoi.check(text, discs=2)._asdict())) == row
    assert hanoi.check("hello").verdict == "unreadable"


def test_an_endless_list_is_refused():
    assert "limit" in hanoi.check("A -> C" * 10**5 for _ in count()).message


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: hanoi.count(-1), ValueError),
        (lambda: hanoi.moves(3, skip=8), ValueError),
        (lambda: hanoi.moves(3, limit=-1), ValueError),
        (lambda: hanoi.position(3, rules="chess"), ValueError),
        (lambda: hanoi.count(2, arrows="AB,CB"), ValueError),
        (lambda: hanoi.check("A->C", pegs=2), ValueError),
        (lambda: hanoi.count(2.5), TypeError),
        (lambda: hanoi.count(3, peg=4), TypeError),
        (lambda: hanoi.check([1, 2]), TypeError),
    ],
)
def test_bad_arguments_raise_at_once(call, error):
    with pytest.raises(error):
        call()


def test_a_position_draws_each_disc_over_its_peg():
    picture = ElementTree.fromstring(hanoi.position(5, step=11)._repr_svg_())
    columns = {}
    for text in sorted(picture.findall("{*}text"), key=lambda text: -float(text.get("y"))):
        columns.setdefault(float(text.get("x")), []).append(text.text)
    assert [columns[x] for x in sorted(columns)] == [["A", "5", "2", "1"], ["B", "4"], ["C", "3"]]
    for position in (hanoi.position(0), hanoi.position(1000), hanoi.position(2, rules="doubled")):
        assert len(re.findall("<rect", position._repr_svg_())) == sum(map(len, position)) + len(position) + 2
