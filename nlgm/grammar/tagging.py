"""From the words of a line to tokens: the longest name, number or phrase at each place."""

from collections.abc import Callable, Sequence
from typing import Any

from nlgm.grammar.names import MAX_WORDS, Likeness, Match, Name, Names, squash, unabridged
from nlgm.grammar.numbers import number_at
from nlgm.grammar.spelling import is_french
from nlgm.grammar.tokens import NAME, OPTIONAL, WORD, Token
from nlgm.grammar.vocabulary import Phrase, Vocabulary
from nlgm.grammar.words import Word, split

_LINKS = {"de", "du", "des", "d", "le", "la", "les", "l", "en", "sur"}
_SUBJECTS = {"je", "il", "elle", "on", "ils", "elles", "qui"}
_TOWARDS = {"a", "sur", "vers", "->"}
_OPENERS = {"le", "la", "les", "l", "st", "ste", "saint"}

_Named = tuple[int, Match]
"""Where a name ends, and what it may be."""


class Tagger:
    """A token that may be a name or an ordinary word gets the mark "ordinary"; one that is neither, "stranger"."""

    def __init__(self, vocabulary: Vocabulary, names: Sequence[Names], likely: Callable[[Name], bool]) -> None:
        self._vocabulary = vocabulary
        self._names = names
        self._likely = likely

    def tag(self, line: str, offset: int) -> list[Token]:
        words: list[Word] = []
        for word in split(line):
            words += self._unglued(word) if word.key[0] == "d" or self._vocabulary.unglued(word.key) else (word,)
        tokens: list[Token] = []
        start = 0
        while start < len(words):
            phrase = self._phrase(words, start)
            length, token = self._token(words, start, phrase)
            first, last = words[start], words[start + length - 1]
            token.start, token.end = first.start + offset, last.end + offset
            token.text, token.hyphened = line[first.start : last.end], first.hyphened
            tokens.append(token)
            if phrase and phrase.inside is not None and phrase.length == length:
                inner = words[start + phrase.inside]
                tokens += self.tag(inner.text, inner.start + offset)
                tokens[-1].drop("link", "reset")  # "vient donc en soutien" is one clause
            start += length
        return tokens

    def _phrase(self, words: Sequence[Word], start: int) -> Phrase | None:
        """A phrase stops short of a name that runs past it: "sur le Champ d'Aubépine" is not "sur-le-champ"."""
        phrase = self._vocabulary.phrase(words, start)
        if phrase and phrase.length > 1 and (end := start + phrase.length) < len(words) and len(words[end - 1].key) > 2:
            tails = (words[end - 1 : end + more] for more in (1, 2))
            if any(self._exact(squash(word.key for word in tail)) for tail in tails):
                return self._vocabulary.phrase(words[start : end - 1], 0)
        return phrase

    def _unglued(self, word: Word) -> list[Word]:
        parts = self._vocabulary.unglued(word.key)
        if parts and self._exact(word.key):
            parts = ()
        elif not parts and word.key[0] == "d" and len(word.key) > 4 and self._exact(word.key[1:]):
            parts = () if self._exact(word.key) or is_french(word.key) else ("de", word.key[1:])
        if not parts:
            return [word]
        cut = word.end - len(parts[-1])
        last = Word(cut, word.end, word.text[-len(parts[-1]) :], parts[-1])
        return [*(Word(word.start, cut, part, part) for part in parts[:-1]), last]

    def _token(self, words: Sequence[Word], start: int, phrase: Phrase | None) -> tuple[int, Token]:
        """The token that starts here, and how many words it takes."""
        word = words[start]
        number = number_at(words, start)
        named = self._name(words, start) if self._may_open_name(word) else None
        if phrase and (phrase.near or phrase.length > 1):
            phrase, named = self._phrase_or_name(words, start, phrase, named)
        end = start + (phrase.length if phrase else 1)
        if number or named:
            end = max(end, number[0] if number else 0, named[0] if named else 0)
        key = word.key if end == start + 1 else " ".join([word.key for word in words[start:end]])
        token = Token(0, 0, "", key, {})
        if phrase and start + phrase.length == end:
            token.senses, token.features = phrase.senses.copy(), phrase.features
            if phrase.as_noun:
                token.marks["noun"] = phrase.as_noun
            if phrase.near:
                token.likeness = Likeness.SLIP
        if number and number[0] == end:
            token.senses["number"], token.weight = (number[1],), NAME
        if named and named[0] == end:
            self._add_name(token, named[1], words[start:end])
        elif not token.senses and word.key.isalpha() and len(word.key) > 2 and not self._vocabulary.knows(word.key):
            token.marks["stranger"] = not is_french(word.key)
        return end - start, token

    def _phrase_or_name(
        self, words: Sequence[Word], start: int, phrase: Phrase, named: _Named | None
    ) -> tuple[Phrase | None, _Named | None]:
        """What is left of a phrase that is misspelt or has several words, and of the name at the same place."""
        word = words[start]
        if self._swallows_a_name(words, start, phrase):
            alone = self._vocabulary.phrase([word], 0)
            return None if alone and alone.near else alone, named
        if not phrase.near:
            return phrase, named
        if named and named[1].likeness <= Likeness.SLIP and named[0] >= start + phrase.length:
            sounded = named[1].likeness <= Likeness.SOUND and any(map(self._likely, named[1].names))
            sounded &= not (phrase.features and start and words[start - 1].key in _SUBJECTS)
            if sounded or word.text[0].isupper():
                return None, named
            named = None
        short_cue = "cue" in phrase.senses and len(word.key) < 5
        proper_noun = start > 0 and word.text.istitle()
        return None if phrase.length == 1 and (short_cue or proper_noun) else phrase, named

    def _swallows_a_name(self, words: Sequence[Word], start: int, phrase: Phrase) -> bool:
        """ "Caen à" is no "quant à", and "Vienne en soutien" a town unless "que" calls for the verb."""
        if phrase.near:
            return any(self._exact(word.key) for word in words[start : start + phrase.length])
        if not phrase.features or not self._exact(words[start].key):
            return False
        subjunctive = any(word.key in ("que", "qu") for word in words[max(0, start - 8) : start])
        return words[start].text.istitle() or not subjunctive

    def _add_name(self, token: Token, match: Match, words: Sequence[Word]) -> None:
        ordinary = bool(token.senses) or (len(words) == 1 and is_french(words[0].key))
        ordinary |= match.likeness == Likeness.SHORT or (
            match.likeness != Likeness.EXACT and all(is_french(word.key) for word in words)
        )
        ordinary |= match.likeness == Likeness.SLIP and not any(map(self._likely, match.names))
        found: dict[str, tuple[Any, ...]] = {}
        for name in match.names:
            found[name.kind] = (*found.get(name.kind, ()), name.key)
        token.marks["name"] = tuple(found)
        token.marks["ordinary"] = ordinary
        if match.likeness == Likeness.EXACT and not token.senses and any(name.thing for name in match.names):
            token.marks["thing"] = True
        token.senses |= found
        token.likeness = match.likeness
        sure = not ordinary or (match.likeness == Likeness.EXACT and len(found) == len(token.senses))
        token.weight = NAME if sure else WORD if token.features else OPTIONAL

    def _exact(self, squashed: str) -> tuple[Name, ...]:
        found: tuple[Name, ...] = ()
        for names in self._names:
            found += names.exact(squashed)
        return found

    def _may_start(self, squashed: str) -> bool:
        for names in self._names:
            if squashed in names.heads:
                return True
        return False

    def _may_open_name(self, word: Word) -> bool:
        if word.text[0].isupper() or not self._vocabulary.knows(word.key):
            return word.key.isalnum()
        return self._may_start(unabridged(word.key))

    def _name(self, words: Sequence[Word], start: int) -> _Named | None:
        found: _Named | None = None
        squashed = ""
        for end in range(start + 1, min(len(words), start + MAX_WORDS) + 1):
            squashed += unabridged(words[end - 1].key)
            if (names := self._exact(squashed)) and (end == start + 1 or self._may_be_split(words[start])):
                found = end, Match(names, Likeness.EXACT)
            if not self._may_start(squashed):
                break
        if found and (found[0] == len(words) or not words[found[0]].hyphened or self._exact(words[found[0]].key)):
            return found
        return self._near_name(words, start, found[0] if found else start) or found

    def _may_be_split(self, first: Word) -> bool:
        """ "à gens" is not Agen, nor "en vers" Anvers."""
        return first.key in _OPENERS or len(first.key) > 2 or not self._vocabulary.knows(first.key)

    def _near_name(self, words: Sequence[Word], start: int, beyond: int) -> _Named | None:
        key = words[start].key
        head = unabridged(key) if self._vocabulary.knows(key) else unabridged(key)[:2]
        several = self._may_start(head) and self._may_be_split(words[start])
        for end in range(min(len(words), start + (4 if several else 1)), beyond, -1):
            window = words[start:end]
            if not self._may_be_name(window):
                continue
            squashed = squash([word.key for word in window])
            matches = [match for names in self._names if (match := names.nearest(squashed, len(window)))]
            if not matches:
                continue
            likeness = min(match.likeness for match in matches)
            names = tuple(name for match in matches if match.likeness == likeness for name in match.names)
            before, after = words[start - 1].key if start else "", words[end].key if end < len(words) else ""
            if names := self._credible(names, likeness, window, before, after):
                return end, Match(names, likeness)
        return None

    def _may_be_name(self, window: Sequence[Word]) -> bool:
        if len(window) == 1:
            return window[0].key.isalpha() and not window[0].text.endswith("'")
        if window[-1].key in _LINKS or len(window[-1].key) < 3:
            return False
        if not "".join([word.key for word in window]).isalnum() or self._exact(window[-1].key):
            return False
        misspelt = window[0].key in _OPENERS and not is_french(window[-1].key)  # "le pui"
        return misspelt or not all(self._vocabulary.knows(word.key) for word in window)

    def _credible(
        self, names: Sequence[Name], likeness: Likeness, window: Sequence[Word], before: str, after: str
    ) -> tuple[Name, ...]:
        """An ordinary word stands for a name only if it has some sign of being one, and the name is at hand."""
        word = window[0]
        shouted = len(word.text) > 1 and word.text.isupper() and self._vocabulary.knows(word.key)
        capital = word.text[0].isupper() and not shouted
        if len(window) > 1:
            return tuple(names)
        known = self._vocabulary.knows(word.key)
        if likeness == Likeness.SHORT and (known or len(word.key) < 3 or is_french(word.key)):
            marked = capital and (after == "." or (len(word.key) == 3 and (word.hyphened or not known)))
            marked |= len(word.key) == 2 and word.text.isupper() and not known and not is_french(word.key)
            return tuple(filter(self._likely, names)) if marked else ()
        if likeness == Likeness.PART:
            return () if known and not capital else tuple(names)
        if known or is_french(word.key):
            aimed = before in _TOWARDS and 5 < len(word.key) < 8 and not known
            signed = capital or aimed if known or likeness == Likeness.SLIP else True
            return tuple(filter(self._likely, names)) if signed else ()
        return tuple(filter(self._likely, names)) or (() if likeness == Likeness.SHORT else tuple(names))
