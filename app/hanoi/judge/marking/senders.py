"""Works out whose each piece of work is. Where two students could be meant, it leaves that to the teacher."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from hanoi.core.slices import Slices
from hanoi.core.teach.ids import digest
from hanoi.core.teach.marking import HandIn
from hanoi.files.class_lists import Person
from hanoi.judge.marking.arrivals import Arrival, without_ending
from hanoi.judge.marking.items import Item
from hanoi.judge.marking.names import Match, Register, is_personal, own_words, person_in, words_of

_HEAD_LINES, _HEAD_LETTERS = 12, 600
"""Students put their names at the top of a program."""


class Sender(NamedTuple):
    """Work that is surely all one student's."""

    keys: tuple[str, ...]
    arrivals: tuple[Arrival, ...] = ()
    items: tuple[Item, ...] = ()
    hand_in: HandIn | None = None
    could_be: frozenset[Person] = frozenset()
    """Those on the class list whom its names fit."""

    @property
    def path(self) -> Path:
        return self.hand_in.path if self.hand_in else self.items[0].path

    @property
    def code(self) -> str:
        return next((each.code for each in self.arrivals if each.code), "")

    @property
    def owner_keys(self) -> tuple[str, ...]:
        """What the teacher's word on whose it is goes by. Another download may give “hanoi(1).py” to someone else."""
        if self.hand_in or self.code or any(map(is_personal, self.labels)):
            return self.keys
        return tuple(f"{key}@{digest(sorted(item.digest for item in self.items))}" for key in self.keys)

    @property
    def labels(self) -> list[str]:
        return [*(each.label for each in self.arrivals), *([self.hand_in.student.name] if self.hand_in else [])]

    @property
    def person(self) -> Person:
        """Who it seems to be from, going by the work alone."""
        if self.hand_in:
            return Person(self.hand_in.student.name)
        first = self.arrivals[0]
        return Person(first.label or first.code) if first.code else person_in(first.label)

    def match(self, register: Register) -> Match:
        heads = [line for each in self.items for line in each.text[:_HEAD_LETTERS].split("\n")[:_HEAD_LINES]]
        remarks = [line for line in heads if not any(sign in line for sign in ("->", "→", "(", "="))]
        files = [
            without_ending(part)
            for each in self.arrivals
            if each.is_folder
            for name in each.files
            for part in name.split("/")[:2]
        ]
        return register.match(self.labels, self.code, [*remarks, *dict.fromkeys(files)])


def senders_of(arrived: Sequence[tuple[Arrival, list[Item]]], hand_ins: Sequence[HandIn]) -> list[Sender]:
    """A folder with one student's hand-in in it is that student's. Files that are named alike go together."""
    owner = {file.path: place for place, hand_in in enumerate(hand_ins) for file in hand_in.files}
    senders = {
        place: Sender(tuple(sorted({f"id:{id}" for id, _ in each.student.aliases})), hand_in=each)
        for place, each in enumerate(hand_ins)
    }
    loose: dict[str, Sender] = {}
    for arrival, items in arrived:
        inside = {owner[each.path] for each in arrival.files.values() if each.path in owner}
        if len(inside) == 1 and (arrival.is_folder or arrival.code):
            before = senders[place := inside.pop()]
            senders[place] = before._replace(
                keys=(*before.keys, arrival.key), arrivals=(*before.arrivals, arrival), items=(*before.items, *items)
            )
        elif items:
            before = loose.get(arrival.key, Sender((arrival.key,)))
            loose[arrival.key] = before._replace(arrivals=(*before.arrivals, arrival), items=(*before.items, *items))
    return [*senders.values(), *loose.values()]


def said_of(sender: Sender, owners: Mapping[str, Any]) -> Any:
    return next((owners[key] for key in sender.owner_keys if key in owners), None)


def _spelling(sender: Sender) -> frozenset[str]:
    return frozenset(own_words(sender.person.name))


class Placed(NamedTuple):
    by_person: dict[Person, list[Sender]]
    unplaced: list[Sender]


def _by_class_list(senders: Sequence[Sender], register: Register, placed: Placed) -> Slices[None]:
    matches, claims = list[Match](), dict[Person, list[Sender]]()
    for sender in senders:
        matches.append(match := sender.match(register))
        if len(match.people) == 1:
            claims.setdefault(min(match.people), []).append(sender)
        yield None
    taken = {person for person, own in placed.by_person.items() if own}
    for sender, match in zip(senders, matches, strict=True):
        person = next(iter(match.people)) if len(match.people) == 1 else None
        rivals = [other for other in claims[person] if other is not sender] if person else []
        if match.is_sure:
            # A learning platform has two students of that name.
            is_clear = not any(sender.code and other.code not in ("", sender.code) for other in rivals)
        else:
            # Two hand-ins that each say only “Ann” may be from two children.
            is_clear = person not in taken and all(
                _spelling(other) == _spelling(sender) and not (other.hand_in and sender.hand_in) and _spelling(sender)
                for other in rivals
            )
        if person and is_clear and not match.is_doubtful:
            placed.by_person[person].append(sender)
        else:
            placed.unplaced.append(sender._replace(could_be=match.people))


def _by_own_names(senders: Sequence[Sender], placed: Placed) -> None:
    """A program joins the hand-in of the same name, if there is just one."""
    names = Counter(words_of(each.person.name) for each in senders if each.hand_in)
    joined = dict[tuple[str, ...], Person]()
    for sender in senders:
        name = words_of(sender.person.name)
        # The key among the codes keeps namesakes apart.
        person = sender.person._replace(codes=sender.keys[:1])
        person = joined.setdefault(name, person) if names[name] == 1 and not sender.code else person
        placed.by_person.setdefault(person, []).append(sender)


def place(senders: Sequence[Sender], register: Register, owners: Mapping[str, Any]) -> Slices[Placed]:
    """`owners` has what the teacher said: for each key, a name, a number and perhaps the key of other work."""
    placed = Placed({person: [] for person in register.people}, [])
    open_ones = [sender for sender in senders if not said_of(sender, owners)]
    if not register.people:
        _by_own_names(open_ones, placed)
    known = {person[:2]: person for person in placed.by_person}
    of_key = {key: person for person, own in placed.by_person.items() for sender in own for key in sender.keys}
    for sender in senders:
        if said := said_of(sender, owners):
            name, number, key = said
            # The class list may have been replaced by one that writes names another way.
            alike = register.sure([name, number])
            person = (
                of_key.get(key)
                or known.get((name, number))
                or (min(alike) if len(alike) == 1 else Person(name, number))
            )
            placed.by_person.setdefault(person, []).append(sender)
    if register.people:
        yield from _by_class_list(open_ones, register, placed)
    return placed
