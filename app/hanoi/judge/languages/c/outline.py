"""Rewrites a C or C++ program as a tree of Python's kind, so that blame and other sizes need to know only one.

The tree has the functions, calls, tests, assignments and numbers, each at its place in the source. It is never run.
"""

import ast
from contextlib import suppress
from typing import TypeVar

from tree_sitter import Node

from hanoi.judge.languages.c.adapting import readable
from hanoi.judge.languages.c.syntax import declared_name, function_of, line_of, parsed, text_of, within

_Made = TypeVar("_Made", bound=ast.AST)
_OPERATORS = {"+": ast.Add, "-": ast.Sub, "*": ast.Mult, "/": ast.Div, "%": ast.Mod, "^": ast.BitXor, "<<": ast.LShift}
_SAME_AS = dict.fromkeys(("printf", "printf_s", "puts"), "print") | dict.fromkeys(("atoi", "stoi"), "int")
_SAME_AS |= dict.fromkeys(("push", "push_back"), "append") | {"pop_back": "pop", "this": "self", "argv": "stdin"}
_LOOPS = ("while_statement", "do_statement", "for_statement", "for_range_loop")
_LOOKED_THROUGH = ("parenthesized_expression", "condition_clause", "cast_expression", "pointer_expression")


def _at(node: Node, made: _Made) -> _Made:
    (line, column), (last, end) = node.start_point, node.end_point
    vars(made).update(lineno=line + 1, col_offset=column, end_lineno=last + 1, end_col_offset=end)
    return made


def _parts(node: Node | None) -> list[Node]:
    return [each for each in node.named_children if each.type != "comment"] if node else []


def _name(node: Node, name: str) -> ast.Name:
    return _at(node, ast.Name(_SAME_AS.get(name, name), ast.Load()))


def _assignment(node: Node, targets: list[ast.expr], value: ast.expr) -> ast.Assign:
    for target in targets:
        if isinstance(target, (ast.Name, ast.Attribute, ast.Subscript)):
            target.ctx = ast.Store()
    return _at(node, ast.Assign(targets, value))


def _streamed(node: Node, stream: str) -> list[Node] | None:
    """What goes through it, in `cout << a << b` or `cin >> a`."""
    items: list[Node] = []
    while node.type == "binary_expression" and text_of(node.child_by_field_name("operator")) in ("<<", ">>"):
        node, item = _parts(node)
        items.insert(0, item)
    return [each for each in items if not text_of(each).endswith("endl")] if text_of(node).endswith(stream) else None


def _expression(node: Node) -> ast.expr:
    parts, text = _parts(node), text_of(node) if not node.named_children else ""
    if node.type in ("identifier", "this"):
        return _name(node, text)
    if node.type in ("number_literal", "preproc_arg") and text.strip().isdecimal():
        made = _at(node, ast.Constant(int(text[:30])))
        made.end_col_offset = made.col_offset + len(text.rstrip())
        return made
    if node.type in (*_LOOKED_THROUGH, "qualified_identifier") and parts:
        return _expression(parts[-1])
    if node.type == "binary_expression" and (printed := _streamed(node, "cout")) is not None:
        return _at(node, ast.Call(_name(node, "print"), list(map(_expression, printed)), []))
    if node.type == "binary_expression" and (sign := _OPERATORS.get(text_of(node.child_by_field_name("operator")))):
        return _at(node, ast.BinOp(_expression(parts[0]), sign(), _expression(parts[-1])))
    if node.type == "call_expression":
        return _at(node, ast.Call(_expression(parts[0]), list(map(_expression, _parts(parts[-1]))), []))
    if node.type == "field_expression":
        return _at(node, ast.Attribute(_expression(parts[0]), _name(node, text_of(parts[-1])).id, ast.Load()))
    if node.type == "subscript_expression":
        return _at(node, ast.Subscript(_expression(parts[0]), _expression(parts[-1]), ast.Load()))
    if node.type == "conditional_expression" and len(parts) == 3:
        return _at(node, ast.IfExp(*map(_expression, parts)))
    if node.type == "initializer_list":
        return _at(node, ast.List(list(map(_expression, parts)), ast.Load()))
    if text_of(node.child_by_field_name("operator")) in ("&&", "||"):
        return _at(node, ast.BoolOp(ast.And(), list(map(_expression, parts))))
    return _at(node, ast.Tuple(list(map(_expression, parts)), ast.Load()))


def _effects(node: Node | None) -> list[ast.stmt]:
    """What an expression reads from the input, and what it changes on the way."""
    made: list[ast.stmt] = []
    kinds = ("call_expression", "binary_expression", "assignment_expression", "update_expression")
    for each in within(node, kinds) if node else ():
        parts, read = _parts(each), _streamed(each, "cin")
        if each.type == "call_expression" and text_of(parts[0]) in ("scanf", "scanf_s"):
            read = _parts(parts[-1])[1:]
        if read:
            made.append(_assignment(each, list(map(_expression, read)), _name(each, "stdin")))
        elif each.type in kinds[2:]:
            is_plain = text_of(each.child_by_field_name("operator")) == "="
            value = _expression(parts[-1]) if is_plain else _at(each, ast.Tuple([], ast.Load()))
            made.append(_assignment(each, [_expression(parts[0])], value))
    return made


def _definition(node: Node, in_class: bool) -> list[ast.stmt]:
    if (function := function_of(node)) is None:
        return []
    name, given = text_of(function.name), function.parameters
    arguments = [_at(node, ast.arg(each.name or "_", _name(node, each.kind))) for each in given]
    defaults = [_expression(each.default) for each in given if each.default]
    made = _at(node, ast.FunctionDef(name, ast.arguments([], arguments, None, [], [], None, defaults), [], []))
    made.body, made.lineno = _statements(function.body), line_of(function.name)
    for call in ast.walk(made):
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and call.func.id == name:
            if not len(given) - len(defaults) <= len(call.args) <= len(given):
                call.func = ast.copy_location(ast.Attribute(_name(node, "another"), name, ast.Load()), call)
            elif in_class:
                call.func = ast.copy_location(ast.Attribute(_name(node, "self"), name, ast.Load()), call)
    return [made]


def _statements(node: Node | None, in_class: bool = False) -> list[ast.stmt]:
    if node is None:
        return []
    field, parts = node.child_by_field_name, _parts(node)
    test = _expression(field("condition") or node) if field("condition") else _at(node, ast.Tuple([], ast.Load()))
    if node.type == "function_definition":
        return _definition(node, in_class)
    if node.type in ("class_specifier", "struct_specifier"):
        body = [made for each in _parts(field("body")) for made in _statements(each, True)]
        return [_at(node, ast.ClassDef(text_of(field("name")), [], [], body, []))]
    if node.type in ("if_statement", "switch_statement"):
        body = _statements(field("consequence") or field("body")) or [_at(node, ast.Pass())]
        return [*_effects(field("condition")), _at(node, ast.If(test, body, _statements(field("alternative"))))]
    if node.type in _LOOPS:
        before = [*_statements(field("initializer")), *_effects(field("condition")), *_effects(field("update"))]
        return [*before, _at(node, ast.While(test, _statements(field("body")), []))]
    if node.type in ("init_declarator", "preproc_def") and (value := field("value")):
        name = text_of(declared_name(field("declarator") or field("name")))
        return [_assignment(node, [_name(node, name)], _expression(value))]
    if node.type == "return_statement":
        return [*_effects(node), _at(node, ast.Return(_expression(parts[0]) if parts else None))]
    if node.type == "throw_statement" or (node.type == "expression_statement" and text_of(node).startswith("assert")):
        return [_at(node, ast.Raise())]
    if node.type == "expression_statement" and parts:
        is_assignment = parts[0].type == "assignment_expression" and text_of(parts[0].children[1]) == "="
        return [*_effects(node), *([] if is_assignment else [_at(node, ast.Expr(_expression(parts[0])))])]
    if node.type == "goto_statement" or (node.type == "preproc_include" and parts[0].type == "string_literal"):
        # Either may hide a loop.
        return [_at(node, ast.Import([]))]
    return [made for each in parts for made in _statements(each, in_class)]


def python_tree(source: str, is_cpp: bool) -> tuple[str, ast.Module]:
    """Also gives the source that the tree's columns are for."""
    code = readable(source.encode(errors="replace"))
    root = parsed(code, is_cpp)
    if root.has_error and not (other := parsed(code, not is_cpp)).has_error:
        root = other
    with suppress(RecursionError, ValueError, IndexError):
        return code.decode(), ast.Module(_statements(root), [])
    return source, ast.Module([], [])
