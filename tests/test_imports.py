"""What import-linter's contracts can't say."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

APP = Path(__file__).parents[1] / "app"
MODULES = {
    ".".join(path.relative_to(APP).with_suffix("").parts).removesuffix(".__init__"): path for path in APP.rglob("*.py")
}


def imported_by(path):
    """Every import counts: those inside functions and under TYPE_CHECKING too."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            submodules = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else node.module for name in submodules)


def test_no_modules_import_each_other_even_by_way_of_others():
    graph = {name: set(imported_by(path)) & set(MODULES) for name, path in MODULES.items()}
    order = list(TopologicalSorter(graph).static_order())
    assert order.index("hanoi.core.phrase") < order.index("hanoi.cli.main")


def test_the_state_loads_nothing_of_qt_but_its_core():
    """Import-linter sees all of PySide6 as one package."""
    state = [name for name in MODULES if name.startswith("hanoi.state")]
    code = f"import sys, {', '.join(state)}; print(*(name for name in sys.modules if name.startswith('PySide6.Qt')))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.split() == [
        "PySide6.QtCore"
    ]
