"""Which sequences of classes a grammar accepts, told one class at a time, so that a search can give up early."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from sys import intern

Stack = tuple[str, ...]
"""The symbols that a rule still expects, then its start symbol behind a "$"."""
Rules = dict[str, list[Stack]]


@dataclass(slots=True, eq=False)
class State:
    """Where some classes lead. A grammar has only so many states, so each is kept once it has been reached."""

    expected: dict[str, list[Stack]]
    """Under each class that may come next, what is left of the rules that expect it."""
    complete: list[str]
    """The start symbols that accept the sequence as it is."""
    following: dict[str, "State"] = field(default_factory=dict)


class Outline:
    def __init__(self, rules: Rules, starts: Iterable[str]) -> None:
        self._rules = _right_recursive(rules)
        self._stacks: dict[Stack, Stack] = {}
        self._states: dict[tuple[Stack, ...], State] = {}
        self.start = self._state([(start, f"${start}") for start in starts])

    def advance(self, state: State, name: str) -> State:
        """The state after one of the classes that this one expects."""
        if name not in state.following:
            state.following[name] = self._state(state.expected[name])
        return state.following[name]

    def walk(self, classes: Sequence[str]) -> list[State]:
        """The state after each class, for as long as they fit."""
        states = [self.start]
        for name in classes:
            if name not in states[-1].expected:
                break
            states.append(self.advance(states[-1], name))
        return states[1:]

    def starts_of(self, classes: Sequence[str]) -> list[str]:
        """The start symbols that accept the whole sequence."""
        states = self.walk(classes)
        return states[-1].complete if states and len(states) == len(classes) else []

    def _state(self, stacks: Iterable[Stack]) -> State:
        key = tuple(sorted(stacks))
        if key not in self._states:
            state = State({}, [])
            for stack in sorted(self._unfolded(key)):
                if stack[0].startswith("$"):
                    state.complete.append(stack[0][1:])
                else:
                    rest = self._stacks.setdefault(stack[1:], stack[1:])
                    state.expected.setdefault(intern(stack[0].lower()), []).append(rest)
            self._states[key] = state
        return self._states[key]

    def _unfolded(self, stacks: Sequence[Stack]) -> list[Stack]:
        """All that these stacks may become before a class is read."""
        seen, waiting = set(stacks), list(stacks)
        while waiting:
            stack = waiting.pop()
            for expansion in self._rules.get(stack[0], ()):
                if (longer := expansion + stack[1:]) not in seen:
                    seen.add(longer)
                    waiting.append(longer)
        return [stack for stack in seen if stack[0] not in self._rules]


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
