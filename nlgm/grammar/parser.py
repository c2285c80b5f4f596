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

MAX_TREES = 12
Stack = tuple[str, ...]
State = frozenset[Stack]


class Shape(NamedTuple):
    """One parse of a sequence of classes: each token's roles, its own class among them."""

    kind: str
    roles: tuple[frozenset[str], ...]
    cost: int


class _ClassLexer(Lexer):
    def __init__(self, lexer_conf: Any) -> None:
        pass

    def lex(self, data: Sequence[str]) -> Iterator[Token]:  # type: ignore[override]
        return (Token(name.upper(), name) for name in data)


class Parser:
    """Earley keeps every reading but is slow, so it only sees sequences that `advance` has shown to be complete."""

    def __init__(self, grammar: str) -> None:
        self._lark = Lark(grammar, parser="earley", lexer=_ClassLexer, ambiguity="explicit")
        self._lock = threading.Lock()
        self._costs = {str(rule.origin.name): -(rule.options.priority or 0) for rule in self._lark.rules}
        self._expansions = _expansions(self._lark)
        self.classes = frozenset(
            symbol.name.lower() for rule in self._lark.rules for symbol in rule.expansion if symbol.is_term
        )
        self.start: State = self._closure([("start",)])
        self.advance = lru_cache(maxsize=50_000)(self._advance)
        self.shapes = lru_cache(maxsize=10_000)(self._shapes)

    def _advance(self, state: State, name: str) -> State:
        """What may still come after one more class: nothing if it does not fit, and `()` if an order may end here."""
        terminal = name.upper()
        return self._closure([stack[1:] for stack in state if stack and stack[0] == terminal])

    def _closure(self, stacks: list[Stack]) -> State:
        seen = set(stacks)
        while stacks:
            stack = stacks.pop()
            for expansion in self._expansions.get(stack[0], ()) if stack else ():
                if (longer := expansion + stack[1:]) not in seen:
                    seen.add(longer)
                    stacks.append(longer)
        return frozenset(stack for stack in seen if not stack or stack[0] not in self._expansions)

    def _shapes(self, classes: tuple[str, ...]) -> tuple[Shape, ...]:
        with self._lock:
            tree = self._lark.parse(classes)  # type: ignore[arg-type]
        found = {
            Shape(
                names[1],
                tuple(own - {"start", names[1]} | {name} for own, name in zip(roles, classes, strict=True)),
                cost,
            )
            for names, roles, cost in self._readings(tree)
        }
        return tuple(sorted(found, key=lambda shape: (shape.cost, shape.kind, [sorted(r) for r in shape.roles])))

    def _readings(self, node: Tree[Token] | Token) -> list[tuple[Stack, tuple[frozenset[str], ...], int]]:
        """For each way to read the node: the names down its first branch, its tokens' roles, and its cost."""
        if not isinstance(node, Tree):
            return [((str(node),), (frozenset([str(node)]),), 0)]
        name = str(node.data)
        children = [self._readings(child) for child in node.children if child is not None]
        if name == "_ambig":
            return sorted((reading for child in children for reading in child), key=lambda r: r[2])[:MAX_TREES]
        readings = [
            (
                (name, *(parts[0][0] if parts else ())),
                tuple(roles | {name} for _, tokens, _ in parts for roles in tokens),
                self._costs.get(name, 0) + sum(cost for _, _, cost in parts),
            )
            for parts in product(*children)
        ]
        return readings[:MAX_TREES]


def _expansions(lark: Lark) -> dict[str, list[Stack]]:
    """The rules, with the left recursion that Lark makes of "+" and "*" turned into right recursion."""
    plain: dict[str, list[Stack]] = {}
    for rule in lark.rules:
        plain.setdefault(str(rule.origin.name), []).append(tuple(str(symbol.name) for symbol in rule.expansion))
    expansions: dict[str, list[Stack]] = {}
    for name, options in plain.items():
        if tails := [option[1:] for option in options if option[:1] == (name,)]:
            more = f"{name} again"
            expansions[name] = [(*option, more) for option in options if option[:1] != (name,)]
            expansions[more] = [(), *((*tail, more) for tail in tails)]
        else:
            expansions[name] = options
    return expansions
