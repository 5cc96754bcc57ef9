import json

import pytest

from hanoi.cli.main import main


@pytest.fixture
def rows(capsys):
    """`hanoi run --json`: its rows, each with the command's status."""

    def running(*arguments):
        status = main(["run", *map(str, arguments), "--json"])
        return [json.loads(line) | {"status": status} for line in capsys.readouterr().out.splitlines()]

    return running


@pytest.fixture
def run(tmp_path, rows):
    def running(source, *options, name="hanoi.py", encoding="utf-8"):
        (tmp_path / name).write_bytes(source.encode(encoding))
        return rows(tmp_path / name, *options)[0]

    return running


@pytest.fixture
def little_fuel(monkeypatch):
    """So that an endless program ends soon."""
    monkeypatch.setattr("hanoi.judge.sandbox.limits.FUEL", 2 * 10**9)
