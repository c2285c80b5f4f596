"""A game's Lark grammar, over token classes.

Each declared terminal is a class in upper case, and each alternative of `start` is a kind of frame. A rule's name
is a role for the tokens under it, and a negative priority is a cost: `guess.-2: …` loses to a plainer reading.
"""

import threading
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

from lark import Lark, Token, Tree
from lark.lexer import Lexer

from nlgm.grammar.outline import Outline, Rules
from nlgm.grammar.tokens import shared

MAX_TREES = 12
Roles = tuple[frozenset[str], ...]


class Shape(NamedTuple):
    """One parse of a sequence of classes: each token's roles, its own class among them."""

    kind: str
    roles: Roles
    cost: int


class _ClassLexer(Lexer):
    def __init__(self, lexer_conf: Any) -> None:
        pass

    def lex(self, data: Sequence[str]) -> Iterator[Token]:  # type: ignore[override]
        return (Token(name.upper(), name) for name in data)


class Parser:
    """Earley keeps every reading, but its time grows with the rules that it must try.

    So each way of writing a frame has a parser of its own, built on first use, and the outline says which ones fit a
    sequence.
    """

    def __init__(self, grammar: str) -> None:
        compiled = Lark(grammar, parser=None, lexer=_ClassLexer).rules
        rules: Rules = {}
        for rule in compiled:
            rules.setdefault(str(rule.origin.name), []).append(tuple(str(symbol.name) for symbol in rule.expansion))
        ways = [(kind, option) for (kind,) in rules.pop("start") for option in rules[kind]]
        self._kinds = {f"way{number}": kind for number, (kind, _) in enumerate(ways)}
        rules |= {way: [option] for way, (_, option) in zip(self._kinds, ways, strict=True)}
        self.classes = frozenset(terminal.lower() for terminal in _terminals(rules))
        self.outline = Outline(rules, self._kinds)
        self._rules = rules
        self._costs = {str(rule.origin.name): -(rule.options.priority or 0) for rule in compiled}
        self._earley = lru_cache(maxsize=150)(self._earley_for)
        self._lock = threading.Lock()
        self.shapes = lru_cache(maxsize=3_000)(self._shapes)

    def _shapes(self, classes: tuple[str, ...]) -> tuple[Shape, ...]:
        found: set[Shape] = set()
        for way in self.outline.starts_of(classes):
            kind = self._kinds[way]
            if (earley := self._earley(way)) is None:  # with no role to share out, there is one reading
                found.add(Shape(kind, tuple(shared(frozenset([name])) for name in classes), self._costs[kind]))
                continue
            with self._lock:
                tree = earley.parse(classes)
            for roles, cost in self._readings(tree):
                found.add(Shape(kind, tuple(shared(own - {way}) for own in roles), cost + self._costs[kind]))
        return tuple(sorted(found, key=lambda shape: (shape.cost, shape.kind, [sorted(own) for own in shape.roles])))

    def _earley_for(self, way: str) -> Lark | None:
        """None when no named rule lies under this way."""
        rules = _under(way, self._rules)
        if all(name.startswith("_") for name in rules.keys() - {way}):
            return None
        return Lark(_as_text(rules), parser="earley", lexer=_ClassLexer, ambiguity="explicit", start=way)

    def _readings(self, node: Tree[Token] | Token) -> list[tuple[Roles, int]]:
        """For each way to read the node, its tokens' roles and its cost."""
        if not isinstance(node, Tree):
            return [((frozenset([str(node)]),), 0)]
        name = str(node.data)
        children = [self._readings(child) for child in node.children]
        if name == "_ambig":
            return sorted((reading for child in children for reading in child), key=lambda r: r[1])[:MAX_TREES]
        readings = [
            (
                tuple(own | {name} for roles, _ in parts for own in roles),
                self._costs.get(name, 0) + sum(cost for _, cost in parts),
            )
            for parts in product(*children)
        ]
        return readings[:MAX_TREES]


def _under(start: str, rules: Rules) -> Rules:
    """This rule, and those that it leads to."""
    seen, waiting = {start}, [start]
    while waiting:
        found = {symbol for option in rules[waiting.pop()] for symbol in option if symbol in rules} - seen
        seen |= found
        waiting += found
    return {name: rules[name] for name in sorted(seen)}


def _terminals(rules: Rules) -> set[str]:
    return {symbol for options in rules.values() for option in options for symbol in option} - rules.keys()


def _as_text(rules: Rules) -> str:
    """The rules as a grammar. Lark names its rules for "+" and "*" with two underscores, which it reserves."""
    lines = [f"{name}: {' | '.join(map(' '.join, options))}" for name, options in rules.items()]
    return "\n".join([*lines, f"%declare {' '.join(sorted(_terminals(rules)))}"]).replace("__", "_x_")
