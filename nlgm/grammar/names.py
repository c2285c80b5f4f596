"""Proper names (places, players, spells…), and how surely some words are one of them."""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from functools import cached_property, lru_cache
from typing import NamedTuple, cast
from weakref import ref

from nlgm.grammar.spelling import is_french, slips, sounds
from nlgm.grammar.words import keys

MAX_WORDS = 6
_ARTICLES = {"le", "la", "les", "l"}
_PARTICLES = _ARTICLES | {"de", "du", "des", "d", "en", "sur", "et", "a", "au", "aux"}
_TITLES = {"saint", "sainte", "dame", "sire", "ser", "petit", "grand", "mont", "fort", "port", "mer", "golfe"}
_ABRIDGED = {"st": "saint", "ste": "sainte", "mt": "mont", "ft": "fort", "3": "trois"}


class Likeness(IntEnum):
    """From the surest down."""

    EXACT = 0
    PART = 1
    """One telling word of a longer name: "Jehan", "Marsan"."""
    SOUND = 2
    SLIP = 3
    SHORT = 4
    """Its first letters, its initials or its consonants: "Montpel", "mdm", "bdx"."""


class Name(NamedTuple):
    """`kind` is the token class that it takes, and `key` its value. `codes` match only to the letter."""

    kind: str
    key: str
    spellings: tuple[str, ...]
    codes: tuple[str, ...] = ()
    thing: bool = False
    """It takes an article, so "la manche" may be the sea while "les tours" is no town."""


class Match(NamedTuple):
    names: tuple[Name, ...]
    likeness: Likeness


class Names:
    """An index of names. Building one is slow, so keep it for as long as the names stay the same."""

    def __init__(self, names: Iterable[Name]) -> None:
        self._whole: dict[str, list[Name]] = {}
        self._parts: dict[str, list[Name]] = {}
        self._initials: dict[str, list[Name]] = {}
        self._lengths: dict[str, int] = {}
        self._by_key: dict[str, list[Name]] = {}
        codes: dict[str, list[Name]] = {}
        for name in names:
            _file(self._by_key, name.key, name)
            for spelling in name.spellings:
                self._index(name, _words(spelling))
            for code in name.codes:
                _file(codes, squash(keys(code)), name)
        self._spellings = [
            [whole for whole, count in self._lengths.items() if count >= n] for n in range(MAX_WORDS + 1)
        ]
        """For each number of words, the spellings that have at least so many."""
        self._part_spellings = list(self._parts)
        self._by_initial: dict[str, list[str]] = {}
        for whole in self._whole:
            self._by_initial.setdefault(whole[0], []).append(whole)
        self._exact = {squashed: tuple(names) for squashed, names in (codes | self._whole).items()}
        self.heads = frozenset(whole[:size] for whole in self._whole for size in range(1, len(whole) + 1))
        """All the ways in which a name starts."""

    def _index(self, name: Name, words: Sequence[str]) -> None:
        plain = [word for word in words if word not in _PARTICLES]
        for variant in (words, words[1:] if words and words[0] in _ARTICLES else [], plain):
            if whole := squash(variant):
                _file(self._whole, whole, name)
                self._lengths[whole] = len(variant)
        if len(words) > 1:
            _file(self._initials, "".join(word[0] for word in words), name)
            for word in plain:
                if len(word) > 2 and word not in _TITLES and not word.isdigit():
                    _file(self._parts, word, name)

    def exact(self, squashed: str) -> tuple[Name, ...]:
        return self._exact.get(squashed, ())

    def keyed(self, key: str) -> Sequence[Name]:
        return self._by_key.get(key, ())

    def nearest(self, squashed: str, words: int) -> Match | None:
        """The names most like these words, which are none of them to the letter."""
        return self._nearest(ref(self), squashed, words)

    @staticmethod
    @lru_cache(maxsize=20_000)
    def _nearest(index: "ref[Names]", squashed: str, words: int) -> Match | None:
        """One cache for all the indexes, which it does not keep alive."""
        for likeness, found in cast(Names, index())._likenesses(squashed, words):
            if names := tuple(dict.fromkeys(found)):
                return Match(names, likeness)
        return None

    def _likenesses(self, squashed: str, words: int) -> Iterator[tuple[Likeness, Iterable[Name]]]:
        if words == 1:
            yield Likeness.PART, self._parts.get(squashed, ())
        mute_e = is_french(squashed) and squashed.endswith(("e", "es"))  # "guerre" does not sound like Guéret
        said = sorted(sound for sound in sounds(squashed) if not (mute_e and sound.endswith(("e", "es"))))
        by_ear = [name for sound in said for name in self._by_sound.get(sound, ())]
        slipped = slips(squashed, self._spellings[words])
        by_slip = [name for whole in slipped for name in self._whole[whole]]
        if by_ear:
            # A slip of one name may sound like another: both stay candidates.
            yield Likeness.SOUND, by_ear + ([] if is_french(squashed) else by_slip)
        abridged = words == 1 or squashed.startswith(("saint", "mont"))
        alike = self._by_initial.get(squashed[0], ()) if abridged else ()
        shortened = [name for whole in alike if _shortens(squashed, whole) for name in self._whole[whole]]
        if by_slip:
            yield Likeness.SLIP, by_slip + shortened
        if words == 1:
            yield Likeness.SLIP, (name for part in slips(squashed, self._part_spellings) for name in self._parts[part])
            yield Likeness.SHORT, shortened + self._initials.get(squashed, [])
        else:
            yield Likeness.SHORT, shortened

    @cached_property
    def _by_sound(self) -> dict[str, list[Name]]:
        index: dict[str, list[Name]] = {}
        for whole, names in self._whole.items():
            for sound in sounds(whole):
                index.setdefault(sound, []).extend(names)
        return index


def squash(words: Iterable[str]) -> str:
    """Words run together, so that "St Malo", "château roux" and "Mont-Luçon" find their name."""
    return "".join(map(unabridged, words))


def unabridged(word: str) -> str:
    return _ABRIDGED.get(word, word)


@lru_cache(maxsize=5_000)
def _words(spelling: str) -> tuple[str, ...]:
    return tuple(key for key in keys(spelling) if key.isalnum())


def _file(index: dict[str, list[Name]], spelling: str, name: Name) -> None:
    if name not in index.setdefault(spelling, []):
        index[spelling].append(name)


def _shortens(short: str, whole: str) -> bool:
    if whole.startswith(short):
        return True
    if len(short) < 3 or short[0] != whole[0] or any(letter in "aeiouy" for letter in short[1:]):
        return False
    letters = iter(whole)
    return all(letter in letters for letter in short)
