"""Two players on one keyboard: the left one has the first digits, and the right one the last."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.ui.features.race.race import LEFT, RIGHT, Race

_DIGITS = "1234567890"
_MOST_PEGS_ON_DIGITS = len(_DIGITS) // 2


def key_names(side: int, pegs: int) -> list[str]:
    """What to press for each peg."""
    if pegs > _MOST_PEGS_ON_DIGITS:
        return [("" if side == LEFT else "⇧") + letter for letter in PEG_NAMES[:pegs]]
    return list(_DIGITS[:pegs] if side == LEFT else _DIGITS[-pegs:])


def _peg_for(key: str, pegs: tuple[int, int], on_keypad: bool, shifted: bool) -> tuple[int, int] | None:
    """The side and the peg. The keypad, and letters with Shift, are the right player's too."""
    if key in PEG_NAMES:
        side, peg = RIGHT if shifted else LEFT, PEG_NAMES.index(key)
    elif key not in _DIGITS:
        return None
    elif on_keypad:
        side, peg = RIGHT, _DIGITS.index(key)
    elif key in (own := key_names(RIGHT, pegs[RIGHT])):
        side, peg = RIGHT, own.index(key)
    else:
        side, peg = LEFT, _DIGITS.index(key)
        if peg >= _MOST_PEGS_ON_DIGITS:
            return None
    return (side, peg) if peg < pegs[side] else None


def press(race: Race, key: str, event: QKeyEvent) -> None:
    """`key` is the letter or digit that the event stands for, if any."""
    pegs = race.boards[LEFT].model.puzzle.pegs, race.boards[RIGHT].model.puzzle.pegs
    on_keypad = bool(event.modifiers() & Qt.KeyboardModifier.KeypadModifier)
    shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
    if key and (found := _peg_for(key, pegs, on_keypad, shifted)):
        race.boards[found[0]].touch(found[1])
    else:
        event.ignore()
