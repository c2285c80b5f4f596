"""The words of gazetteer/vocabulary/, and all the ways in which a post may spell them.

A file has three tables. `[verbs]` and `[words]` list the phrases of each class, or of each "class:value"; a verb
is listed once, in the infinitive. `[spellings]` gives the standard words behind a customary short form.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from nlgm.files import GAZETTEER, read_data
from nlgm.grammar.conjugation import conjugate
from nlgm.grammar.spelling import Homophones, is_french, slips
from nlgm.grammar.tokens import Senses, shared
from nlgm.grammar.words import Word, keys, split

_ELIDED = {"j": "je", "d": "de", "l": "le", "qu": "que", "n": "ne", "s": "se", "m": "me", "t": "te", "c": "ce"}
_GLUED = re.compile(r"(jme|jle|jte|jl|jm|jy|qu|[jdlsmnk])(.{3,})")
_GLUED_PARTS = {"jme": "je me", "jle": "je le", "jte": "je te", "jl": "je le", "jm": "je me", "jy": "je y", "k": "que"}
_OLD_SPELLINGS = (
    (r"([aeiou])s(?=[tpcmn])", r"\1"),
    (r"ct", "t"),
    (r"oi(?=[ts]$|ent$)", "ai"),
    (r"y", "i"),
    ("z$", "s"),
)
_INSIDE_A_VERB = {
    "pas",
    "pa",
    "plus",
    "point",
    "jamais",
    "donc",
    "aussi",
    "bien",
    "alors",
    "encore",
    "vous",
    "toi",
    "lui",
}
_RARE_ENDINGS = ("ions", "iez", "aient", "ras", "rez", "rais", "sais")
"""Forms that orders seldom use, so that a misspelt word is more likely something else."""
_NO_FORMS: frozenset[str] = frozenset()


class Form(NamedTuple):
    """A way to take a written word: as a plain word, or as the verb `key` in one of these `features`."""

    key: str
    features: frozenset[str] = _NO_FORMS
    near: bool = False


@dataclass(slots=True)
class _Node:
    senses: Senses = field(default_factory=dict)
    following: dict[str, "_Node"] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Phrase:
    """The longest entries found at one place. `inside` is the rank, among its words, of one that split the verb."""

    length: int
    senses: Senses
    features: frozenset[str]
    near: bool
    inside: int | None = None
    as_noun: Senses = field(default_factory=dict)
    """The senses that do not come from a verb."""


_EMPTY = Phrase(0, {}, _NO_FORMS, near=False)


class _Trail(NamedTuple):
    """Where some words lead in the tree of phrases."""

    node: _Node
    so_far: Phrase


class _Progress(NamedTuple):
    """The best phrase among some words, and the trails that the next word may continue."""

    found: Phrase | None
    trails: tuple[_Trail, ...]


@cache
def _forms_of_verb(verb: str) -> dict[str, tuple[Form]]:
    """Shared between the games' vocabularies, so never changed in place."""
    label = f"v:{verb}"
    return {written: (Form(label, features),) for written, features in conjugate(verb).items()}


@cache
def _senses(label: str) -> Senses:
    name, _, value = label.partition(":")
    return {name: (value or name,)}


class Vocabulary:
    def __init__(self, *names: str) -> None:
        self._root = _Node()
        self._forms: dict[str, tuple[Form, ...]] = {}
        self._verbs: set[str] = set()
        self._spellings: dict[str, list[str]] = {}
        for name in ("common", *names):
            data = read_data(GAZETTEER / "vocabulary" / f"{name}.toml")
            for short, standard in data.get("spellings", {}).items():
                self._spellings.setdefault(keys(short)[0], []).extend(keys(standard))
            for table in ("verbs", "words"):
                for label, phrases in data.get(table, {}).items():
                    for phrase in phrases:
                        self._add(label, phrase, verb=table == "verbs")
        self.forms = lru_cache(maxsize=4_000)(self._forms_of)
        self.knows = lru_cache(maxsize=4_000)(self._knows)
        self.unglued = lru_cache(maxsize=4_000)(self._unglued)
        self.senses_of = lru_cache(maxsize=2_000)(self._senses_of)
        self._progress = lru_cache(maxsize=2_000)(self._progress_of)

    def _add(self, label: str, phrase: str, *, verb: bool) -> None:
        path = keys(phrase)
        if len(path) > 1:
            path = [_ELIDED.get(key, key) if f"{key}'" in phrase.lower() else key for key in path]
        infinitives = (at for at, key in enumerate(path) if key.endswith(("er", "ir", "re")) and key != "contre")
        head = next(infinitives, 0) if verb else None
        node = self._root
        for at, key in enumerate(path):
            if at == head:
                forms, key = _forms_of_verb(key), f"v:{key}"
                for written, form in forms.items() if key not in self._verbs else ():
                    self._forms[written] = self._forms.get(written, ()) + form
                self._verbs.add(key)
            elif Form(key) not in self._forms.get(key, ()):
                self._forms[key] = (*self._forms.get(key, ()), Form(key))
            node = node.following.setdefault(key, _Node())
        node.senses |= _senses(label)

    def _knows(self, key: str) -> bool:
        """Whether the word is one of ours, spelt right or in a customary short form."""
        forms = self.forms(key)
        return bool(forms) and not forms[0].near

    def phrase(self, words: Sequence[Word], start: int) -> Phrase | None:
        """The longest phrase that starts at this word. It is shared, so never changed in place."""
        path: tuple[str, ...] = (words[start].key,)
        if not self.forms(path[0]):
            return None
        found, trails = self._progress(path)
        while trails and (end := start + len(path)) < len(words) and self._continues(trails, words[end].key):
            path += (words[end].key,)
            found, trails = self._progress(path)
        return found

    def _senses_of(self, text: str) -> Senses:
        """The classes of exactly these words, spelt right. They are shared, so never changed in place."""
        words = split(text)
        phrase = self.phrase(words, 0) if words else None
        return phrase.senses if phrase and phrase.length == len(words) and not phrase.near else {}

    def _continues(self, trails: Sequence[_Trail], key: str) -> bool:
        for node, so_far in trails:
            for form in self.forms(key):
                if form.key in node.following:
                    return True
            if _splits_a_verb(key, so_far):
                return True
        return False

    def _progress_of(self, path: tuple[str, ...]) -> _Progress:
        before = self._progress(path[:-1]) if path[1:] else _Progress(None, (_Trail(self._root, _EMPTY),))
        trails = [step for trail in before.trails for step in self._steps(trail, path[-1])]
        found = _merged([so_far for _, so_far in trails if so_far.senses])
        return _Progress(found or before.found, tuple(trail for trail in trails if trail.node.following))

    def _steps(self, trail: _Trail, key: str) -> Iterator[_Trail]:
        node, so_far = trail
        for form in self.forms(key):
            if child := node.following.get(form.key):
                features, near = shared(so_far.features | form.features), so_far.near or form.near
                yield _Trail(child, Phrase(so_far.length + 1, child.senses, features, near, so_far.inside))
        if _splits_a_verb(key, so_far):
            yield _Trail(node, Phrase(so_far.length + 1, {}, so_far.features, so_far.near, so_far.length))

    def _forms_of(self, key: str) -> tuple[Form, ...]:
        exact = self._forms.get(key, ())
        for word in self._spellings.get(key, ()):
            exact += self._forms.get(word, ())
        if len(key) > 3 and key.endswith(("s", "x")) and Form(key[:-1]) in self._forms.get(key[:-1], ()):
            exact += (Form(key[:-1]),)
        if exact or not key.isalpha():
            return exact
        return tuple(form._replace(near=True) for word in self._meant(key) for form in self._forms[word])

    def _meant(self, key: str) -> list[str]:
        """The words of ours that a word which is not French may stand for."""
        if len(key) < 3 or is_french(key):
            return []
        modern = key
        for pattern, replacement in _OLD_SPELLINGS:
            modern = re.sub(pattern, replacement, modern)
            if modern in self._forms:
                return [modern]
        by_ear = self._homophones.of(key)
        early = self._by_early_letter
        by_slip = list(dict.fromkeys(slips(key, early.get(key[0], []) + early.get(key[1], []))))
        return [word for word in by_ear if word in by_slip] or by_ear or by_slip

    def _unglued(self, key: str) -> tuple[str, ...]:
        """ "jprend" as "je" and "prend"; empty when the word is not such a pair."""
        parts = _GLUED.fullmatch(key)
        if key[0] == "j" and len(key) > 2 and self.knows(key[1:]) and not (self.knows(key) or is_french(key)):
            return ("je", key[1:])
        if not parts or self.knows(key) or is_french(key) or not self.forms(parts[2]):
            return ()
        if not key.startswith("j") and (not self.knows(parts[2]) or len(parts[2]) < 5):
            return ()
        return (*_GLUED_PARTS.get(parts[1], _ELIDED.get(parts[1], "")).split(), parts[2])

    @cached_property
    def _by_early_letter(self) -> dict[str, list[str]]:
        """Words under each of their first two letters: a slip leaves at least one of them in place."""
        index: dict[str, list[str]] = {}
        for word in self._forms:
            for letter in set(word[:2]) if len(word) > 3 and not word.endswith(_RARE_ENDINGS) else ():
                index.setdefault(letter, []).append(word)
        return index

    @cached_property
    def _homophones(self) -> Homophones:
        words = [word for word in self._forms if len(word) > 1 and word.isalpha() and not word.endswith(_RARE_ENDINGS)]
        return Homophones(words)


def _splits_a_verb(key: str, so_far: Phrase) -> bool:
    return key in _INSIDE_A_VERB and so_far.inside is None and bool(so_far.features)


def _merged(found: Sequence[Phrase]) -> Phrase | None:
    """Phrases of the same words as one. Those that are spelt right leave the others out."""
    if len(found) <= 1:
        return found[0] if found else None
    best = [phrase for phrase in found if not phrase.near] or found
    senses = {name: value for phrase in best for name, value in phrase.senses.items()}
    as_noun = {name: value for phrase in best if not phrase.features for name, value in phrase.senses.items()}
    features = shared(_NO_FORMS.union(*(phrase.features for phrase in best)))
    return replace(best[0], senses=senses, features=features, as_noun=as_noun)
