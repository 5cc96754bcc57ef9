"""A Jupyter notebook as one program: its code cells in order, as “Run all” would take them."""

import json
import re

from hanoi.core.phrase import Problem, excerpt
from hanoi.files.disk import MIB, decode
from hanoi.files.kinds import run_it_yourself

LARGEST_NOTEBOOK = 16 * MIB
"""Most of a notebook is its pictures."""
_TIMED = re.compile(r"(?m)^([ \t]*)%time(?:it)? +")
_FOR_JUPYTER = re.compile(r"(?m)^([ \t]*)(%%?[a-z]+\b(?![ \t]*[),]).*|![a-z].*|pip3? install .*|[\w.]+\?\??)$")
_NO_PYTHON = re.compile(r"\s*%%(?!time|capture|prun)")


def _as_python(cell: str) -> str:
    """What only Jupyter understands becomes a comment."""
    if _NO_PYTHON.match(cell):
        return re.sub(r"(?m)^", "# ", cell)
    return _FOR_JUPYTER.sub(lambda line: f"{line[1]}{'pass  ' if line[1] else ''}# {line[2]}", _TIMED.sub(r"\1", cell))


def code_in_notebook(data: bytes) -> str:
    try:
        notebook = json.loads(decode(data).text)
        language = notebook.get("metadata", {}).get("kernelspec", {}).get("language", "python")
        cells = ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code"]
        is_python = language.lower().startswith("python")
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise Problem("The notebook is damaged. Open it in Jupyter and save it again") from None
    if not is_python:
        raise run_it_yourself(excerpt(language))
    if not any(map(str.strip, cells)):
        raise Problem("The notebook has no code")
    return "\n\n".join(_as_python(re.sub("\r\n?", "\n", cell).rstrip()) for cell in cells if cell.strip()) + "\n"
