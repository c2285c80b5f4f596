"""A referee for French forum games: posts in plain French become orders, rulings and a summary.

Only the names in `__all__` are public. They are imported on first use, so that the command line starts at once.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from nlgm.errors import InputError
    from nlgm.posts import Post
    from nlgm.referee.answers import Answer
    from nlgm.referee.library import adjudicate, parse
    from nlgm.referee.shapes import ReadingJson, SeededAdjudicationJson
    from nlgm.referee.stateless import PendingQuestionsError

    Adjudication = SeededAdjudicationJson
    Reading = ReadingJson

__all__ = ["Adjudication", "Answer", "InputError", "PendingQuestionsError", "Post", "Reading", "adjudicate", "parse"]

_HOMES = {
    "Adjudication": ("nlgm.referee.shapes", "SeededAdjudicationJson"),
    "Answer": ("nlgm.referee.answers", "Answer"),
    "InputError": ("nlgm.errors", "InputError"),
    "PendingQuestionsError": ("nlgm.referee.stateless", "PendingQuestionsError"),
    "Post": ("nlgm.posts", "Post"),
    "Reading": ("nlgm.referee.shapes", "ReadingJson"),
    "adjudicate": ("nlgm.referee.library", "adjudicate"),
    "parse": ("nlgm.referee.library", "parse"),
}


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:
    # Hidden from type checkers, which would otherwise accept any misspelt name.
    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'nlgm' has no attribute {name!r}")
        module, attribute = _HOMES[name]
        return getattr(import_module(module), attribute)
