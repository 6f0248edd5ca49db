"""Lowers operators, built-in functions and `for`. Each shortcut here gives what `OPERATIONS` would."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from operator import itemgetter
from typing import LiteralString

from trollkit.model.expressions import Apply, Each, Expr
from trollkit.model.functions import OPERATIONS
from trollkit.model.types import ListOf
from trollkit.run.compile import expressions
from trollkit.run.compile.emitter import Code, Emitter, known, value_of

_INLINE: Mapping[str, LiteralString] = {
    "+": "a + b",
    "-": "a - b",
    "==": "a == b",
    "!=": "a != b",
    "<": "a < b",
    "<=": "a <= b",
    ">": "a > b",
    ">=": "a >= b",
    "not": "not a",
    "mod": "a % b",
    "has": "b in a.held",
    "is nothing": "a is None",
    "count": "len(a)",
    "name of": "a.name",
    "dice plus": "a.plus",
}
# These read their argument twice.
_INLINE_SIMPLE: Mapping[str, LiteralString] = {"key of": "a and a.key", "first": "a[0] if a else None"}
_FOLDED = ("==", "!=", "<", "<=", ">", ">=", "not", "is nothing")
_DIVISIONS: Mapping[str, LiteralString] = {"floor": "a // b", "ceil": "-(-a // b)"}
_EXTREMES: Mapping[str, LiteralString] = {"min": "a if a < b else b", "max": "a if a > b else b"}
_FUSED = ("count", "any", "all", "first")
_CHEAP_LENGTH = 8


def lower_operation(out: Emitter, expr: Apply) -> Code:
    name, first = expr.name, next(iter(expr.arguments), None)
    if isinstance(first, Apply):
        if name in _DIVISIONS and first.name == "/":
            a, b = (expressions.lower(out, each) for each in first.arguments)
            with out.at(first.place):
                return out.code(_DIVISIONS[name], a=a, b=b)
        if name in _EXTREMES and first.name == "make list" and len(first.arguments) == 2:
            a, b = (expressions.lower_simple(out, each) for each in first.arguments)
            return out.code(_EXTREMES[name], a=a, b=b)
    if isinstance(first, Each) and name in _FUSED and not first.order:
        return _fused(out, name, first)
    arguments = [expressions.lower(out, each) for each in expr.arguments]
    if name in _FOLDED and all(map(known, arguments)):
        return out.constant(OPERATIONS[name](*map(value_of, arguments)))
    if name in _INLINE:
        return out.code(_INLINE[name], **dict(zip("ab", arguments, strict=False)))
    if name in _INLINE_SIMPLE:
        return out.code(_INLINE_SIMPLE[name], a=out.simple(arguments[0]))
    if name == "make list":
        return out.code("[*items]", items=arguments)
    for index, argument in enumerate(expr.arguments):
        if isinstance(argument.type, ListOf) and name != "nth":
            arguments[index] = _paid_for(out, arguments[index])
    result = out.code("function(*arguments)", function=OPERATIONS[name], arguments=arguments)
    return _paid_for(out, result) if name in ("range", "flatten") else result


def _paid_for(out: Emitter, items: Code) -> Code:
    items = out.simple(items)
    out.emit("if len(items) > cheap: run.spend(len(items))", items=items, cheap=_CHEAP_LENGTH)
    return items


def _go_through(out: Emitter, each: Each, use: Callable[[], object]) -> None:
    source, item = expressions.lower(out, each.source), out.fresh()
    with out.at(each.place), out.loop(item, source), out.binding([each.variable], [item]):
        if each.condition:
            out.emit("if not test: continue", test=expressions.lower(out, each.condition))
        use()


def lower_each(out: Emitter, each: Each) -> Code:
    def keep() -> None:
        value = expressions.lower(out, each.value)
        if each.order:
            value = out.code("(order, value)", order=expressions.lower(out, each.order), value=value)
        out.emit("result.append(value)", result=result, value=value)

    result = out.kept(out.code("[]"))
    _go_through(out, each, keep)
    if not each.order:
        return result
    out.emit("result.sort(key=order)", result=result, order=_ORDER)
    return out.code("[pair[1] for pair in result]", result=result)


_ORDER = itemgetter(0)


def _fused(out: Emitter, name: str, each: Each) -> Code:
    """Goes through the list without building it. `any`, `all` and `first` stop as soon as they know."""

    def use(value: Expr) -> None:
        if name == "count":
            out.emit("result += 1", result=result)
            return
        code = expressions.lower(out, value)
        test = out.constant(True) if name == "first" else code if name == "any" else out.code("not code", code=code)
        with out.block("if test:", test=test):
            out.emit("result = found", result=result, found=code if name == "first" else name == "any")
            out.emit("break")

    result = out.kept({"count": 0, "any": False, "all": True, "first": None}[name])
    _go_through(out, each, lambda: use(each.value))
    return result
