"""Text that the core hands out untranslated: the command line prints it, the window translates it."""

from collections.abc import Callable

Translate = Callable[[str, str | None, int], str]
"""Translates a template. A plural also passes its English singular and the number; others pass None and -1."""


def _untranslated(template: str, _singular: str | None, _number: int) -> str:
    return template


class Phrase:
    """An English template and the values for its `{fields}`, which may be phrases themselves."""

    def __init__(self, template: str, **values: object) -> None:
        self.template = template
        self.values = values

    def translated_template(self, translate: Translate) -> str:
        return translate(self.template, None, -1)

    def render(self, translate: Translate) -> str:
        values = {
            name: value.render(translate) if isinstance(value, Phrase) else value for name, value in self.values.items()
        }
        return self.translated_template(translate).format(**values)

    def __str__(self) -> str:
        return self.render(_untranslated)


class Plural(Phrase):
    """A phrase whose form depends on a number, which is also its `{count}` unless that is given.

    English has the two forms written here. A catalogue has as many as its language needs.
    """

    def __init__(self, template: str, singular: str, number: int, /, **values: object) -> None:
        super().__init__(template, **{"count": number, **values})
        self._singular, self._number = singular, number

    def translated_template(self, translate: Translate) -> str:
        # Qt's numbers stop at 2³¹. Plural rules look only at the last digits, and at whether a number is small.
        number = min(self._number, 10**6 + self._number % 10**6)
        translated = translate(self.template, self._singular, number)
        return self._singular if translated == self.template and number == 1 else translated


class Problem(Phrase, Exception):
    """Input that can't be used, and why."""

    def as_phrase(self) -> Phrase:
        """For keeping. A problem that was raised holds on to everything that was in use then."""
        return Phrase(self.template, **self.values)


def excerpt(typed: str, longest: int = 24) -> str:
    """What the user typed, cut to fit in a one-line message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in typed[:longest])
    return shown if len(typed) <= longest else f"{shown}…"
