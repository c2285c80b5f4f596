"""A game's Lark grammar, over token classes.

Each declared terminal is a class in upper case, and each alternative of `start` is a kind of frame. A rule's name
is a role for the tokens under it, and a negative priority is a cost: `guess.-2: …` loses to a plainer reading.
"""

import heapq
import threading
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from operator import itemgetter
from typing import Any, NamedTuple

from lark import Lark, Token, Tree
from lark.lexer import Lexer

from nlgm.grammar.outline import Outline, Rules, Stack
from nlgm.grammar.tokens import shared
from nlgm.lazy import lazy

MAX_TREES = 12
Classes = tuple[str, ...]
Roles = tuple[frozenset[str], ...]
_Reading = tuple[Roles, int]
"""The roles of some tokens, and what it costs to read them so."""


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
    """Earley keeps every reading, but it is slow, and a grammar has hundreds of ways to write a frame.

    So an outline says which ways fit a sequence, and where their phrases may end. Earley parses those phrases, which
    are short, and come back from one frame to the next.
    """

    def __init__(self, grammar: str) -> None:
        compiled = Lark(grammar, parser=None, lexer=_ClassLexer).rules
        rules: Rules = {}
        for rule in compiled:
            rules.setdefault(str(rule.origin.name), []).append(tuple(str(symbol.name) for symbol in rule.expansion))
        ways = [(kind, option) for (kind,) in rules["start"] for option in rules[kind]]
        self._ways = {f"way{number}": way for number, way in enumerate(ways)}
        self._rules = _under({symbol for _, option in ways for symbol in option if symbol in rules}, rules)
        whole = self._rules | {way: [option] for way, (_, option) in self._ways.items()}
        self.classes = frozenset(terminal.lower() for terminal in _terminals(whole))
        self.outline = Outline(whole, self._ways)
        self._phrases = Outline(self._rules, self._rules)
        self._with_roles = {name for name in self._rules if any(under[0] != "_" for under in _under({name}, rules))}
        """The rules that are named, or lead to one that is."""
        self._costs = {str(rule.origin.name): -(rule.options.priority or 0) for rule in compiled}
        self._lock = threading.Lock()
        self._parsed = lru_cache(maxsize=3_000)(self._parse)
        self.shapes = lru_cache(maxsize=3_000)(self._shapes)

    def _shapes(self, classes: Classes) -> tuple[Shape, ...]:
        found: set[Shape] = set()
        for way in self.outline.starts_of(classes):
            kind, symbols = self._ways[way]
            if self._with_roles.isdisjoint(symbols):
                readings: Iterable[_Reading] = [_without_roles(classes)]
            else:
                readings = heapq.nsmallest(MAX_TREES, self._shared_out(symbols, classes), key=itemgetter(1))
            found.update(Shape(kind, roles, cost + self._costs[kind]) for roles, cost in readings)
        return tuple(sorted(found, key=lambda shape: (shape.cost, shape.kind, [sorted(own) for own in shape.roles])))

    def _shared_out(self, symbols: Stack, classes: Classes) -> Iterator[_Reading]:
        """Each way to read the classes as these symbols, one after the other."""
        if not symbols:
            if not classes:
                yield (), 0
            return
        for length in self._lengths(symbols[0], classes):
            for later_roles, later_cost in self._shared_out(symbols[1:], classes[length:]):
                for roles, cost in self._parsed(symbols[0], classes[:length]):
                    yield roles + later_roles, cost + later_cost

    def _lengths(self, symbol: str, classes: Classes) -> list[int]:
        """How many of the first classes the symbol may take."""
        if symbol not in self._rules:
            return [1] if classes[:1] == (symbol.lower(),) else []
        return [length for length, state in enumerate(self._phrases.walk(classes), 1) if symbol in state.complete]

    def _parse(self, symbol: str, classes: Classes) -> list[_Reading]:
        if symbol not in self._with_roles:
            return [_without_roles(classes)]
        with self._lock:
            tree = self._earley.parse(classes, start=_start(symbol))
        return [(tuple(shared(own - {_start(symbol)}) for own in roles), cost) for roles, cost in self._readings(tree)]

    @lazy
    def _earley(self) -> Lark:
        starts: Rules = {_start(name): [(name,)] for name in self._with_roles}
        grammar = _as_text(self._rules | starts)
        return Lark(grammar, parser="earley", lexer=_ClassLexer, ambiguity="explicit", start=sorted(starts))

    def _readings(self, node: Tree[Token] | Token) -> list[_Reading]:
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


def _without_roles(classes: Classes) -> _Reading:
    return tuple(shared(frozenset([name])) for name in classes), 0


def _start(name: str) -> str:
    """Lark cannot start from a rule that it inlines, so each has one above it."""
    return f"whole_{name.replace('_', 'x')}"


def _under(names: set[str], rules: Rules) -> Rules:
    """These rules, and those that they lead to."""
    seen, waiting = set(names), list(names)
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
