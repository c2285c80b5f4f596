"""Which sequences of classes a grammar accepts, told one class at a time, so that a search can give up early."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce

Stack = tuple[str, ...]
"""The symbols that a rule still expects, then its start symbol behind a "$"."""
State = frozenset[Stack]
Rules = dict[str, list[Stack]]
_END = ("$",)


class Outline:
    def __init__(self, rules: Rules, starts: Iterable[str]) -> None:
        self._rules = _right_recursive(rules)
        self._stacks: dict[Stack, Stack] = {}
        self._states: dict[State, State] = {}
        """One copy of each: there are only so many, and most are reached in many ways."""
        self._accepting: dict[State, list[str]] = {}
        self.start: State = self._closure([(start, f"${start}") for start in starts])
        self.advance = lru_cache(maxsize=10_000)(self._advance)

    def _advance(self, state: State, name: str) -> State:
        """What may still come after one more class; nothing if it does not fit."""
        terminal = name.upper()
        return self._closure([stack[1:] for stack in state if stack[0] == terminal])

    @staticmethod
    def is_complete(state: State) -> bool:
        return _END in state

    def starts_of(self, classes: Sequence[str]) -> list[str]:
        """The start symbols that accept the whole sequence."""
        return self._accepting[reduce(self.advance, classes, self.start)]

    def _closure(self, stacks: list[Stack]) -> State:
        seen = set(stacks)
        while stacks:
            stack = stacks.pop()
            for expansion in self._rules.get(stack[0], ()):
                if (longer := expansion + stack[1:]) not in seen:
                    seen.add(longer)
                    stacks.append(longer)
        complete = sorted([stack[0][1:] for stack in seen if stack[0][0] == "$"])
        expecting = [self._stacks.setdefault(stack, stack) for stack in seen if stack[0] not in self._rules]
        state = frozenset([*expecting, *[_END] * bool(complete)])
        self._accepting[state] = complete
        return self._states.setdefault(state, state)


def _right_recursive(rules: Rules) -> Rules:
    """Lark writes "+" and "*" with left recursion, which a stack cannot unfold."""
    turned: Rules = {}
    for name, options in rules.items():
        if tails := [option[1:] for option in options if option[:1] == (name,)]:
            more = f"{name} again"
            turned[name] = [(*option, more) for option in options if option[:1] != (name,)]
            turned[more] = [(), *((*tail, more) for tail in tails)]
        else:
            turned[name] = options
    return turned
