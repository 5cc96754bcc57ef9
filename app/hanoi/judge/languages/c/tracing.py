"""Makes a copy of a program that reports its own lines, calls and variables to `guest/tracer.c`."""

from tree_sitter import Node

from hanoi.judge.languages.c.syntax import (
    CFunction,
    Edit,
    edited,
    functions_in,
    line_of,
    on_one_line,
    parsed,
    text_of,
    variables_of,
)

_BRANCHES = ("consequence", "alternative", "body")
_LISTS = ("compound_statement", "case_statement", "preproc_if", "preproc_ifdef", "preproc_else", "preproc_elif")
_NUMBER_TYPES = ("primitive_type", "sized_type_specifier")


def _shown(names: list[str], first: int) -> list[str]:
    return [f'HANOI_VARIABLE({slot}, "{name}", {name})' for slot, name in enumerate(names, first)]


class _Copy:
    """The edits for one function."""

    def __init__(self, function: CFunction) -> None:
        self.edits: list[Edit] = []
        kind, head = (function.node.child_by_field_name(field) for field in ("type", "declarator"))
        gives_a_number = kind and head and kind.type in _NUMBER_TYPES and head.type == "function_declarator"
        self._result = on_one_line(kind.text) if gives_a_number and kind and kind.text not in (None, b"void") else ""
        names = [each.name for each in function.parameters if each.name]
        entry = [f'HANOI_ENTER("{text_of(function.name)}")', *_shown(names, 0), f"hanoi_call({line_of(function.name)})"]
        self._insert(function.body.start_byte + 1, "".join(f"{each}; " for each in entry))
        # Where a macro hides the statements, an insertion could change what they mean.
        if not function.body.has_error:
            self._block(function.body, len(names))

    def _insert(self, place: int, text: str) -> None:
        self.edits.append(Edit(place, place, text))

    def _block(self, block: Node, count: int) -> None:
        """`count` is the number of variables in sight."""
        for each in block.named_children:
            if each.type in _LISTS:
                self._block(each, count)
            elif each.type == "declaration":
                if any(part.type == "init_declarator" for part in each.named_children):
                    self._insert(each.start_byte, f"hanoi_line({line_of(each)}, {count}); ")
                names = [] if text_of(each).startswith("extern") else variables_of(each)
                self._insert(each.end_byte, "".join(f" {shown};" for shown in _shown(names, count)))
                count += len(names)
            elif each.type.endswith(("_statement", "_loop")):
                self._insert(each.start_byte, f"hanoi_line({line_of(each)}, {count}); ")
                self._statement(each, count)

    def _statement(self, statement: Node, count: int) -> None:
        values = [each for each in statement.named_children if each.type != "comment"]
        if statement.type == "return_statement" and self._result and values and values[0].type != "initializer_list":
            self._insert(values[0].start_byte, f" HANOI_RESULT({self._result}, ")
            self._insert(values[0].end_byte, ")")
        start = statement.child_by_field_name("initializer") or statement
        names = variables_of(start) if start.type in ("declaration", "for_range_loop") else []
        branches = (
            values[-1:] if statement.type == "labeled_statement" else map(statement.child_by_field_name, _BRANCHES)
        )
        for branch in filter(None, branches):
            branch = branch.named_children[-1] if branch.type == "else_clause" else branch
            steps = _shown(names, count)
            is_beside_its_test = statement.type == "if_statement" and line_of(branch) == line_of(statement)
            if branch.type != "compound_statement" and not is_beside_its_test:
                steps.append(f"hanoi_line({line_of(branch)}, {count + len(names)})")
            if steps and statement.type != "switch_statement":
                # Braces would mend a macro of several statements, and an `else` could then belong to another `if`.
                self._insert(branch.start_byte, f"if ({', '.join(steps)}, 0); else ")
            (self._block if branch.type == "compound_statement" else self._statement)(branch, count + len(names))


def traced(source: bytes, is_cpp: bool) -> bytes:
    root, edits = parsed(source, is_cpp), []
    for function in functions_in(root):
        is_called_by_name = function.name.type in ("identifier", "field_identifier")
        if is_called_by_name and b"constexpr" not in source[function.node.start_byte : function.body.start_byte]:
            edits += _Copy(function).edits
    names = [name for each in root.named_children if each.type == "declaration" for name in variables_of(each)]
    shown = "".join(f"{each}; " for each in _shown(names, 0))
    return (
        edited(source, edits)
        + f"\n\n__attribute__((constructor)) static void hanoi_globals(void) {{ {shown}}}".encode()
    )
