"""The rule sets, by the name that `--rules` takes, in the order of the menu."""

from hanoi.core.phrase import Problem, excerpt
from hanoi.core.rules.adjacent import Adjacent
from hanoi.core.rules.base import Rules
from hanoi.core.rules.classic import CLASSIC
from hanoi.core.rules.cyclic import Cyclic
from hanoi.core.rules.doubled import Doubled, DoubledOrdered
from hanoi.core.rules.drawn import Drawn, read_arrows, write_arrows
from hanoi.core.rules.star import Star
from hanoi.core.rules.two_colour import TwoColour

__all__ = ["CLASSIC", "RULES", "read_rules", "write_rules"]

RULES: dict[str, Rules] = {
    rules.name: rules for rules in (CLASSIC, Adjacent(3), Cyclic(3), Star(4), Doubled(), DoubledOrdered(), TwoColour())
}


def read_rules(name: str | None, arrows: str | None = None) -> Rules:
    """The rules from the options `rules` and `arrows`, whichever were given."""
    if name is not None and name not in RULES:
        raise Problem("“{typed}” is not one of {names}", typed=excerpt(name), names=", ".join(RULES))
    rules = RULES[name or CLASSIC.name]
    if arrows is None:
        return rules
    if rules != CLASSIC:
        raise Problem("Arrows are rules of their own, so they can't be added to “{rules}”", rules=rules.title)
    return read_arrows(arrows)


def write_rules(rules: Rules) -> dict[str, str]:
    """The option, as a name and a value, from which `read_rules` would read these rules."""
    return {"arrows": write_arrows(rules.allowed)} if isinstance(rules, Drawn) else {"rules": rules.name}
