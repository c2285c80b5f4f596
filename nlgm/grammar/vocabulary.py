"""The words of gazetteer/vocabulary/, and all the ways in which a post may spell them.

A file has three tables. `[verbs]` and `[words]` list the phrases of each class, or of each "class:value"; a verb
is listed once, in the infinitive. `[spellings]` gives the standard words behind a customary short form.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from sys import intern
from typing import NamedTuple

from nlgm.files import GAZETTEER, read_data
from nlgm.grammar.conjugation import conjugate
from nlgm.grammar.spelling import is_french, slips, sounds, sounds_of_each
from nlgm.grammar.words import Word, keys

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
    features: frozenset[str]
    near: bool


@dataclass(slots=True)
class _Node:
    senses: dict[str, str] = field(default_factory=dict)
    following: dict[str, "_Node"] = field(default_factory=dict)


@dataclass(slots=True)
class Phrase:
    """The longest entries found at one place. `inside` is the index of a word that stood within the verb."""

    end: int
    senses: dict[str, str]
    features: frozenset[str]
    near: bool
    inside: int | None = None
    as_noun: dict[str, str] = field(default_factory=dict)
    """The senses that do not come from a verb."""


_EMPTY = Phrase(0, {}, _NO_FORMS, near=False)


@cache
def _forms_of_verb(verb: str) -> dict[str, dict[str, frozenset[str]]]:
    """Shared between the games' vocabularies, so never changed in place."""
    label = f"v:{verb}"
    return {form: {label: features} for form, features in conjugate(verb).items()}


class Vocabulary:
    def __init__(self, *names: str) -> None:
        self._root = _Node()
        self._forms: dict[str, dict[str, frozenset[str]]] = {}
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
        self.forms = lru_cache(maxsize=6_000)(self._forms_of)
        self.unglued = lru_cache(maxsize=6_000)(self._unglued)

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
                for form, meaning in forms.items() if key not in self._verbs else ():
                    self._forms[form] = self._forms[form] | meaning if form in self._forms else meaning
                self._verbs.add(key)
            else:
                self._forms[key] = self._forms.get(key, {}) | {key: _NO_FORMS}
            node = node.following.setdefault(key, _Node())
        name, _, value = label.partition(":")
        node.senses[name] = value or name

    def knows(self, key: str) -> bool:
        """Whether the word is one of ours, spelt right or in a customary short form."""
        forms = self.forms(key)
        return bool(forms) and not forms[0].near

    def phrase(self, words: Sequence[Word], start: int) -> Phrase | None:
        if not self.forms(words[start].key):
            return None
        found = list(self._walk(words, start, self._root, _EMPTY))
        if len(found) <= 1:
            return found[0] if found else None
        end, exact = max((phrase.end, not phrase.near) for phrase in found)
        best = [phrase for phrase in found if (phrase.end, not phrase.near) == (end, exact)]
        senses = {name: value for phrase in best for name, value in phrase.senses.items()}
        as_noun = {name: value for phrase in best if not phrase.features for name, value in phrase.senses.items()}
        return Phrase(end, senses, _NO_FORMS.union(*(p.features for p in best)), not exact, best[0].inside, as_noun)

    def _walk(self, words: Sequence[Word], at: int, node: _Node, so_far: Phrase) -> Iterator[Phrase]:
        if at == len(words):
            return
        for form in self.forms(words[at].key):
            if child := node.following.get(form.key):
                near = so_far.near or form.near
                phrase = Phrase(at + 1, child.senses, so_far.features | form.features, near, so_far.inside)
                if child.senses:
                    yield phrase
                if child.following:
                    yield from self._walk(words, at + 1, child, phrase)
        if so_far.features and so_far.inside is None and words[at].key in _INSIDE_A_VERB:
            yield from self._walk(words, at + 1, node, Phrase(at, {}, so_far.features, so_far.near, at))

    def _forms_of(self, key: str) -> tuple[Form, ...]:
        standard = [key, *self._spellings.get(key, ())]
        exact = [Form(*entry, near=False) for word in standard for entry in self._forms.get(word, {}).items()]
        if len(key) > 3 and key.endswith(("s", "x")) and key[:-1] in self._forms.get(key[:-1], ()):
            exact.append(Form(key[:-1], _NO_FORMS, near=False))
        if exact or not key.isalpha():
            return tuple(exact)
        return tuple(Form(*entry, near=True) for word in self._meant(key) for entry in self._forms[word].items())

    def _meant(self, key: str) -> list[str]:
        """The words of ours that a word which is not French may stand for."""
        if len(key) < 3 or is_french(key):
            return []
        modern = key
        for pattern, replacement in _OLD_SPELLINGS:
            modern = re.sub(pattern, replacement, modern)
            if modern in self._forms:
                return [modern]
        by_ear = sorted({word for sound in sounds(key) for word in self._by_sound.get(sound, ())})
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
    def _by_sound(self) -> dict[str, tuple[str, ...]]:
        index: dict[str, tuple[str, ...]] = {}
        words = [word for word in self._forms if len(word) > 1 and word.isalpha() and not word.endswith(_RARE_ENDINGS)]
        for word, heard in zip(words, sounds_of_each(words), strict=True):
            for sound in heard:
                index[intern(sound)] = (*index.get(sound, ()), word)
        return index
