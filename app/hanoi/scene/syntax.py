"""Code in colour."""

from functools import lru_cache

from hanoi.scene.theme import Theme, blend
from hanoi.scene.typeset import Span


def inks(theme: Theme) -> dict[str, str]:
    """By the kind of token, as Pygments names them."""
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
    # This form leaves the text as it is. Comments need the line's end.
    for _, token, value in get_lexer_by_name(language).get_tokens_unprocessed(f"{text}\n"):
        ink = next((ink for kind, ink in kinds if str(token).startswith(kind)), None)
        for place, piece in enumerate(value.split("\n")):
            lines += [[]] if place else []
            lines[-1] += [Span(piece, ink=ink, code=True)] if piece else []
    return lines[:-1]
