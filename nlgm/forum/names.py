"""The forum names of a game's players and MJ."""

from collections.abc import Iterable

from nlgm.french import name_key


class Names:
    def __init__(self, names: Iterable[str]) -> None:
        self.keys = {name_key(name) for name in names}

    def __bool__(self) -> bool:
        return bool(self.keys)

    def knows(self, name: str) -> bool:
        return len(name) <= 100 and name_key(name) in self.keys

    def opening(self, text: str) -> str:
        """The known name that `text` starts with, before a rank or a badge ("Aldric [Limousin]"); else `text`."""
        if self.knows(text):
            return text
        cuts = (text[:end].strip() for end, letter in enumerate(text[:100]) if letter in "([|·•,")
        return next(filter(self.knows, cuts), text)
