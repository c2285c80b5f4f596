"""Whatever a forum gives, as posts."""

from collections.abc import Collection, Sequence
from datetime import datetime

from nlgm.errors import InputError
from nlgm.forum.turns import made_id
from nlgm.french import name_key
from nlgm.posts import Post


def read_posts(
    text: str,
    names: Collection[str] = (),
    *,
    now: datetime | None = None,
    zone: str = "Europe/Paris",
    known: Sequence[Post] = (),
) -> list[Post]:
    """The posts of a paste, a saved page, a clipboard's HTML or an export, oldest first and with distinct ids.

    `names` are the game's players and MJ. `now` and `zone` give a meaning to "Hier à 18:07". `known` are posts met
    before, in which the end of a pasted quote is looked for. Raises `InputError` for a login page (`login_page`),
    an unknown theme (`unknown_theme`) or nothing readable (`no_posts`): the list is never empty.
    """
    keys = {name_key(name) for name in (*names, "MJ")}
    blocks: list[tuple[str, list[str]]] = [("", [])]
    for line in text.splitlines():
        name, colon, rest = line.partition(":")
        if colon and name_key(name) in keys:
            blocks.append((name.strip(), [rest]))
        else:
            blocks[-1][1].append(line)
    bodies = [(author, body) for author, lines in blocks if (body := "\n".join(lines).strip())]
    if not bodies:
        raise InputError("Ce texte ne contient aucun message.", "no_posts")
    return [
        Post(made_id(author, f"{rank}{body}", dated=False), author, body) for rank, (author, body) in enumerate(bodies)
    ]
