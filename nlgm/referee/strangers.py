"""Posts by people who do not play. They raise nothing, but the MJ is told when one may be a player's."""

from collections.abc import Iterator, Mapping, Sequence

from rapidfuzz.distance import OSA

from nlgm.french import name_key, quoted
from nlgm.games.base import AnyGame, Position
from nlgm.posts import Post
from nlgm.referee.mishaps import absorb
from nlgm.resolver.findings import Breach, Context, Doubt, Proposal
from nlgm.resolver.verdicts import Remark

_SHORTEST_SLIP = 4
_UNREAD = "ses messages ne sont pas lus"


def stranger_remarks(
    game: AnyGame, position: Position, posts: Sequence[Post], known: Mapping[str, str], *, strict: bool
) -> Iterator[Remark]:
    """At most one remark for each author of `posts`, none of whom is among the `known` speakers."""
    by_author: dict[str, list[Post]] = {}
    for post in posts:
        by_author.setdefault(name_key(post.author), []).append(post)
    seats = {name_key(game.seat(position, player)): player for player in position.players} if posts else {}
    for key, theirs in by_author.items():
        author = theirs[0].author
        if player := seats.get(key) or _look_alike(key, known):
            message = f"{quoted(author)} ne joue pas dans cette partie : {_UNREAD}. S'agit-il de {quoted(player)} ?"
            yield Remark(author, "similar_author", message)
        elif words := _order_like(game, position, theirs, strict=strict):
            message = f"{quoted(author)} ne joue pas dans cette partie : {quoted(words)} n'est donc pas joué."
            yield Remark(author, "spectator_order", message)


def _look_alike(key: str, known: Mapping[str, str]) -> str | None:
    slips = (
        name
        for other, name in known.items()
        if max(len(key), len(other)) >= _SHORTEST_SLIP and OSA.distance(key, other, score_cutoff=1) <= 1
    )
    return next(slips, None)


def _order_like(game: AnyGame, position: Position, posts: Sequence[Post], *, strict: bool) -> str | None:
    """Read as one player's only: an order for another's units still shows, and the cost stays that of one post."""
    awaited = [each.author for each in game.step(position).awaited if each.author in position.players]
    for player in (awaited or list(position.players))[:1]:
        for post in posts:
            try:
                for finding in game.read(position, post, Context(player)):
                    if isinstance(finding, Proposal | Breach) or (isinstance(finding, Doubt) and finding.choices):
                        return post.text[finding.span[0] : finding.span[1]]
            except Exception as error:
                absorb(error, post, strict=strict)
    return None
