"""A game's language: its vocabulary and its grammar, built on first use."""

from functools import cached_property
from pathlib import Path

from nlgm.grammar.parser import Parser
from nlgm.grammar.phrases import PREPOSITIONS
from nlgm.grammar.vocabulary import Vocabulary


class Language:
    """`vocabularies` are files of gazetteer/vocabulary/, added to common.toml."""

    def __init__(self, grammar: Path, *vocabularies: str) -> None:
        self._grammar = grammar
        self._vocabularies = vocabularies

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(*self._vocabularies)

    @cached_property
    def parser(self) -> Parser:
        return Parser(self._grammar.read_text("utf-8"))

    @cached_property
    def classes(self) -> frozenset[str]:
        """The classes that matter to the grammar, alone or after a preposition."""
        classes = self.parser.classes
        return classes | {kind for name in classes for role, _, kind in [name.partition("_")] if role in PREPOSITIONS}
