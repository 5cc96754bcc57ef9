"""Code in colour."""

from functools import lru_cache

from hanoi.scene.theme import Theme, blend
from hanoi.scene.typeset import Span


def inks(theme: Theme) -> dict[str, str]:
    """The colour for each kind of token, by the name that Pygments gives it."""
    violet = blend(theme.accent, theme.bad, 0.45).name()
    return {
        "Token.Keyword": violet,
        "Token.Operator.Word": violet,
        "Token.Name.Function": theme.accent,
        "Token.Literal": theme.good,
        "Token.Comment": theme.soft_ink,
    }


@lru_cache(maxsize=8)
def coloured(text: str, language: str, theme: Theme) -> list[list[Span]]:
    """The spans of each line. Pseudocode stays in one colour."""
    if language == "pseudocode":
        return [[Span(line, code=True)] for line in text.split("\n")]
    # Pygments takes a while to load, and most lessons show no code.
    from pygments.lexers import get_lexer_by_name

    lines: list[list[Span]] = [[]]
    kinds = inks(theme).items()
    # The unprocessed form leaves the text as it is. The added line end is needed to close a last comment.
    for _, token, value in get_lexer_by_name(language).get_tokens_unprocessed(f"{text}\n"):
        ink = next((ink for kind, ink in kinds if str(token).startswith(kind)), None)
        for place, piece in enumerate(value.split("\n")):
            lines += [[]] if place else []
            lines[-1] += [Span(piece, ink=ink, code=True)] if piece else []
    return lines[:-1]
