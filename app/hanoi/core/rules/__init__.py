"""The rule sets, by the name that `--rules` takes, in the order of the menu."""

from hanoi.core.rules.adjacent import Adjacent
from hanoi.core.rules.base import Rules
from hanoi.core.rules.classic import Classic
from hanoi.core.rules.cyclic import Cyclic
from hanoi.core.rules.doubled import DOUBLED, DoubledOrdered

CLASSIC = Classic()
RULES: dict[str, Rules] = {rules.name: rules for rules in (CLASSIC, Adjacent(), Cyclic(), DOUBLED, DoubledOrdered())}
