"""The forum names of a game's players and MJ."""

import re
from collections.abc import Iterable

from nlgm.french import name_key

_PARTICLES = {"de", "du", "des", "le", "la", "les", "of", "the", "von"}
_PRESENCE = re.compile(r"(?i) (?:(?:hors|en)[ -]ligne|o(?:ff|n)line)$")
_RUNS = [re.compile(rf"\w+(?:[ '’.-]{{1,2}}\w+){{{more}}}") for more in range(4)]
"""One to four words."""


class Names:
    def __init__(self, names: Iterable[str]) -> None:
        self.spelt = set(names)
        self.keys = {name_key(name) for name in self.spelt}

    def __bool__(self) -> bool:
        return bool(self.keys)

    def knows(self, name: str) -> bool:
        return len(name) <= 100 and name_key(name) in self.keys

    def opening(self, text: str) -> str:
        """The known name that `text` starts with, before a rank or a badge ("Aldric [Limousin]"); else `text`."""
        text = _PRESENCE.sub("", text)
        if self.knows(text):
            return text
        cuts = (text[:end].strip() for end, letter in enumerate(text[:100]) if letter in "([|·•,<")
        return next(filter(self.knows, cuts), text)

    def within(self, text: str) -> list[re.Match[str]]:
        """The known names in a short line."""
        starts = (word.start() for word in re.finditer(r"\w+", text[:120]))
        runs = (run.match(text, start) for start in starts for run in _RUNS)
        return [run for run in runs if run and self.knows(run[0])]


def is_name(name: str) -> bool:
    """Capitals, digits or underscores: "Oncle Firmin", "Lulu la Tavernière", "pixel_42"."""
    parts = name.split()
    return (
        0 < len(parts) <= 4
        and name[0].isalpha()
        and all(word[0].isupper() or word in _PARTICLES or re.search(r"[\d_]", word) for word in parts)
    )
