"""A seeded class plays, answers, edits, turns pages, saves, is killed and reopens, beside a plain record."""

import random
import re
import tomllib
from dataclasses import dataclass, field

import pytest

import oracle


@dataclass
class Page:
    title: str
    discs: int
    asks: bool
    playing: int = 0
    """The discs on the board, which the class may have changed."""
    moves: list = field(default_factory=list)
    earlier: list = field(default_factory=list)
    answers: list = field(default_factory=list)
    hints: int = 0

    def position(self):
        position = oracle.tower("classic", self.playing or self.discs, 3, 0)
        for way in self.moves:
            position = oracle.after(position, *way)
        return position

    def give_up(self):
        self.earlier += [(self.playing or self.discs, self.moves)] * bool(self.moves)
        self.moves = []


class Class:
    def __init__(self, start, folder, chance):
        self.start, self.path, self.chance = start, folder / "class.hanoi", chance
        self.pages = [Page(f"p{number}", 3 + number % 2, number != 1) for number in range(3)]
        self.index, self.best, self.is_saved, self.has_path = 0, "", True, True
        asking = 'question = "?"\nanswer = 1000\n'
        pages = (f'[[pages]]\ntitle = "{p.title}"\ndiscs = {p.discs}\n{asking * p.asks}' for p in self.pages)
        self.path.write_text('format = 1\ntitle = "Ours"\n' + "".join(pages))
        self.app = start(f"'{self.path}'")

    @property
    def page(self):
        return self.pages[self.index]

    def move(self):
        way = self.chance.choice(oracle.options("classic", self.page.position()))
        self.app.press(f"{way[0] + 1} {way[1] + 1}")
        self.page.moves, self.is_saved = [*self.page.moves, way], False

    def hint(self):
        self.move()
        if not self.page.position()[2] or any(self.page.position()[:2]):
            self.app.press("? ?")
            self.page.hints += 1

    def restart(self):
        self.app.press("Ctrl+R")
        self.page.give_up()

    def change_puzzle(self):
        discs = self.chance.choice([n for n in (3, 4, 5) if n != (self.page.playing or self.page.discs)])
        self.app.type("discs", str(discs))
        self.page.give_up()
        self.page.playing = discs
        self.move()

    def answer(self):
        if self.app.shows("answer"):
            self.page.answers.append(self.chance.choice(["7", "十五", "=a", 'a"b']))
            self.app.type("answer", self.page.answers[-1])
            self.app.press("Esc")
            self.is_saved = False

    def result(self):
        self.best, self.is_saved = str(int(self.best or 20) + 1), False
        self.app.choose("menuButton", "Teaching", "Class results")
        self.app.type("best2", self.best)

    def leave_page(self):
        if not self.page.moves:
            self.page.playing = 0

    def turn(self, index=None):
        index = self.chance.randrange(len(self.pages)) if index is None else index
        while (now := int(self.app["lesson"].split()[0]) - 1) != index:
            self.app.press("PgDown" if now < index else "PgUp")
        if index != self.index:
            self.leave_page()
        self.index = index

    def edit(self):
        self.app.choose("menuButton", "Teaching", "Edit the lesson…")
        self.page.title, self.is_saved = self.page.title + "é", False
        self.app.type("pageTitle", self.page.title, enter=False)
        if self.index and self.chance.random() < 0.5:
            self.app.click("pageUp")
            self.leave_page()
            self.pages.insert(self.index - 1, self.pages.pop(self.index))
            self.index -= 1
        elif self.chance.random() < 0.5:
            self.app.click("deletePage")
            self.app.click("undelete")
            self.leave_page()
        self.app.click("cancel")

    def save(self):
        if not self.has_path:
            self.path = self.path.with_stem(self.path.stem + "x")
        self.app.press("Ctrl+S")
        if not self.has_path:
            self.app.pick_files(self.path)
        self.is_saved = self.has_path = True
        self.check_file()

    def close(self):
        self.reopen(self.app.window.close)

    def kill(self):
        self.reopen(lambda: (self.app.autosave(), self.app.kill()))

    def reopen(self, end):
        if self.is_saved:
            self.save()
        end()
        self.app = self.start(f"'{self.path}'" if self.is_saved else "")
        assert bool(self.app.window.document.copies) != self.is_saved
        if self.app.shows("banner"):
            self.app.click("restore")
        elif not self.is_saved:
            self.app.choose("menuButton", "File", "Restore unsaved work…")
            self.app.click("confirm")
        if not self.is_saved:
            self.app.finish_jobs()
            self.has_path = False
        self.check_window()

    def check_window(self):
        first = self.index
        for index in (first, *range(len(self.pages)), first):
            self.turn(index)
            assert self.app["lesson"].split("\n")[:2] == [f"{index + 1} / 3", self.page.title]
            assert (self.app.position, self.app.counter[0]) == (self.page.position(), len(self.page.moves))
            listed = [re.findall(r"\d+", text)[::2] for text in self.app.menu_items("Board", "Earlier attempts")]
            assert listed == [[str(discs), str(len(moves))] for discs, moves in reversed(self.page.earlier)]
        self.app.choose("menuButton", "Teaching", "Class results")
        assert self.app.find("best2").text() == self.best

    def check_file(self):
        stored = {table["page"] - 1: table for table in tomllib.loads(self.path.read_text("utf-8")).get("progress", [])}
        for index, page in enumerate(self.pages):
            table = stored.get(index, {})
            assert [answer["text"] for answer in table.get("answers", [])] == page.answers
            assert table.get("hints", 0) == page.hints
            attempts = [moves for _, moves in page.earlier] + [page.moves] * bool(page.moves and index != self.index)
            written = [re.findall("[ABC]{2}", attempt["moves"]) for attempt in table.get("attempts", [])]
            assert written == [["ABC"[src] + "ABC"[dst] for src, dst in moves] for moves in attempts]


WEIGHTS = {"move": 8, "hint": 2, "restart": 2, "change_puzzle": 2, "answer": 3, "result": 1, "turn": 4, "edit": 2}
WEIGHTS |= {"save": 1, "close": 1, "kill": 1}


@pytest.mark.parametrize("seed", range(4))
def test_every_reopening_finds_all_that_was_there(start, tmp_path, seed):
    chance = random.Random(seed)
    room = Class(start, tmp_path, chance)
    for action in [*chance.choices(list(WEIGHTS), list(WEIGHTS.values()), k=60), "move", "kill", "save", "close"]:
        getattr(room, action)()
