"""Text that the core hands out untranslated: the command line prints it, the window translates it."""

from collections.abc import Callable


class Phrase:
    """An English template and the values for its `{fields}`, which may be phrases themselves."""

    def __init__(self, template: str, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, translate: Callable[[str], str]) -> str:
        values = {
            name: value.render(translate) if isinstance(value, Phrase) else value for name, value in self.values.items()
        }
        return translate(self.template).format(**values)

    def __str__(self) -> str:
        return self.render(str)


class Problem(Phrase, Exception):
    """Input that can't be used, and why."""


def excerpt(typed: str, longest: int = 24) -> str:
    """What the user typed, cut to fit in a one-line message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in typed[:longest])
    return shown if len(typed) <= longest else f"{shown}…"
