"""Reads C and C++ source with tree-sitter, and changes it so that every line keeps its number."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import tree_sitter_c
import tree_sitter_cpp
from tree_sitter import Language, Node, Parser

MAIN_NAMES = ("main", "_tmain")
_GRAMMARS = Language(tree_sitter_c.language()), Language(tree_sitter_cpp.language())
_NOT_CODE = re.compile(rb"""//[^\n]*|/\*.*?(?:\*/|\Z)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?""", re.DOTALL)
_NAMES = ("identifier", "field_identifier", "destructor_name", "operator_name")
_BLANK = bytes(10 if code == 10 else 32 for code in range(256))


class Edit(NamedTuple):
    start: int
    end: int
    text: str


def edited(source: bytes, edits: Iterable[Edit]) -> bytes:
    """Insertions at one place keep their order."""
    parts, done = list[bytes](), 0
    for start, end, text in sorted(edits, key=lambda edit: edit.start):
        parts += source[done:start], text.encode()
        done = max(done, end)
    return b"".join([*parts, source[done:]])


def only_code(source: bytes) -> bytes:
    """Comments, strings and characters become spaces."""
    return _NOT_CODE.sub(lambda found: found[0].translate(_BLANK), source)


def parsed(source: bytes, is_cpp: bool) -> Node:
    return Parser(_GRAMMARS[is_cpp]).parse(source).root_node


def text_of(node: Node | None) -> str:
    return node.text.decode(errors="replace") if node and node.text else ""


def on_one_line(code: bytes) -> str:
    return " ".join(only_code(code).decode(errors="replace").split())


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def within(node: Node, kinds: Iterable[str], skipping: Iterable[str] = ()) -> Iterator[Node]:
    """The parts of these kinds, in the order of the source."""
    waiting = [node]
    while waiting:
        if (part := waiting.pop()).type in kinds:
            yield part
        if part.type not in skipping:
            waiting += reversed(part.named_children)


def _layers(declarator: Node | None) -> Iterator[Node]:
    """From `*names[3]` inwards to `names`."""
    while declarator:
        yield declarator
        inner = declarator.child_by_field_name("declarator") or declarator.child_by_field_name("name")
        is_wrapped = declarator.type in ("reference_declarator", "parenthesized_declarator")
        declarator = next(iter(declarator.named_children), None) if is_wrapped else inner


def declared_name(declarator: Node | None) -> Node | None:
    return next((layer for layer in _layers(declarator) if layer.type in _NAMES), None)


def function_part(declarator: Node | None) -> Node | None:
    return next((layer for layer in _layers(declarator) if layer.type == "function_declarator"), None)


def variables_of(declaration: Node) -> list[str]:
    declarators = (each for each in declaration.children_by_field_name("declarator") if not function_part(each))
    return [name for each in declarators if (name := text_of(declared_name(each)))]


class Parameter(NamedTuple):
    name: str
    kind: str
    """Its type, as in `char *`."""
    default: Node | None


class CFunction(NamedTuple):
    node: Node
    name: Node
    parameters: list[Parameter]
    body: Node


def _parameter(node: Node) -> Parameter:
    if node.type == "identifier":
        # Before 1989 the types came after the brackets.
        return Parameter(text_of(node), "", None)
    declarator = node.child_by_field_name("declarator")
    name = text_of(declared_name(declarator))
    kind = f"{text_of(node.child_by_field_name('type'))} {text_of(declarator).replace(name, '', 1)}"
    return Parameter(name, kind.strip(), node.child_by_field_name("default_value"))


def function_of(node: Node) -> CFunction | None:
    head, body = function_part(node.child_by_field_name("declarator")), node.child_by_field_name("body")
    name, listed = declared_name(head), head and head.child_by_field_name("parameters")
    if not (name and listed and body and body.type == "compound_statement"):
        return None
    parameters = (_parameter(each) for each in listed.named_children if each.type != "comment")
    return CFunction(node, name, [each for each in parameters if each.kind != "void"], body)


def functions_in(root: Node) -> list[CFunction]:
    definitions = within(root, ["function_definition"], skipping=["function_definition"])
    return [function for node in definitions if (function := function_of(node))]
