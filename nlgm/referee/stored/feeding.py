"""The ways in which posts reach a game, and leave it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from nlgm import limits
from nlgm.errors import InputError
from nlgm.french import name_key, number
from nlgm.posts import Post
from nlgm.referee.intake import PostsBody, checked_posts, posts_from, storable
from nlgm.referee.stored.access import Access, Sitting
from nlgm.referee.stored.arrivals import FORUM, Delivery, Met, Reception, scope_of
from nlgm.referee.stored.log import Admission, Version
from nlgm.referee.stored.state import fingerprint
from nlgm.referee.stored.stories import stories, story_named

MAX_PLAYER_VERSIONS = 200
"""Posts and edits that one player may send in one turn, so that nobody can bury the MJ's desk."""


def feed(
    access: Access, body: PostsBody, *, channel: Literal["public", "private"] | None = None, turn: int | None = None
) -> list[Delivery]:
    """Take posts or a thread, and say what became of each. `channel` overrides theirs; a player's are private."""

    def work(sitting: Sitting) -> list[Delivery]:
        if sitting.turn:
            sitting.require_open(turn)
        posts = [replace(post, channel=channel or post.channel) for post in _posts(sitting, body)]
        if sitting.player:
            posts = [as_own(sitting, post) for post in posts]
        told: dict[str, Delivery] = {}
        for scope in dict.fromkeys(scope_of(sitting, post) for post in posts):
            batch = [post for post in posts if scope_of(sitting, post) == scope]
            taken = Reception(sitting, scope, pasted=not body.posts).take(batch)
            told |= {post.id: delivery for post, delivery in zip(batch, taken, strict=True)}
        limit_player(sitting)
        return [told[post.id] for post in posts]

    return access.change(work, "mj", "feed", "player")


def take_private_message(
    access: Access, player: str, text: str, *, html: str | None = None, turn: int | None = None
) -> Delivery:
    """One private message, pasted by the MJ. Only the repeat of that player's last message is taken as known.

    `html` is the same paste with its formatting, which shows what is quoted or struck out.
    """
    from nlgm.forum.clipboard import copied_words

    def work(sitting: Sitting) -> Delivery:
        sitting.require_open(turn)
        author = sitting.player_named(player)
        words = (html and copied_words(storable(html), sitting.state.settings.zone)) or text
        require_words(words)
        theirs = [story.versions[-1] for story in stories(sitting, author)]
        post = written(f"mp-{fingerprint(author, sitting.turn, len(theirs))[:8]}", author, words)
        reception = Reception(sitting, scope_of(sitting, post))
        if theirs and (last := theirs[-1]).scope == reception.scope and last.post.text == post.text:
            post = post if last.withdrawn else last.post
        return reception.take([post])[0]

    return access.change(work, "mj")


def withdraw(access: Access, post: str) -> Delivery:
    """Take a deleted post out. The MJ names any post as the desk shows it; others, one that they sent."""

    def work(sitting: Sitting) -> Delivery:
        if sitting.role == "mj" and post in {story.id for story in stories(sitting)}:
            version = story_named(stories(sitting), post).versions[-1]
            return Reception(sitting, version.scope).withdraw(Met(sitting.turn, version))
        for scope in (str(sitting.holder),) if sitting.player else (FORUM, str(sitting.holder)):
            reception = Reception(sitting, scope)
            if met := reception.met([post]).get(post):
                return reception.withdraw(met)
        raise InputError("Aucun message de cet id n'a été reçu de votre part.", "not_found")

    return access.change(work, "mj", "feed", "player")


def admit(access: Access, version: str, admitted: bool = True) -> None:
    """Let a post, an edit or a withdrawal count in the open turn, or keep it out. `version` is from its `History`."""

    def work(sitting: Sitting) -> None:
        if version not in {entry.id for entry in sitting.entries(Version)}:
            raise InputError("Cette version ne figure pas dans le tour en cours.", "not_found")
        sitting.log(Admission(at=sitting.now, version=version, admitted=admitted))

    access.change(work, "mj")


def arrivals(access: Access) -> str:
    """Changes when the turn does, or when a post, an edit or a withdrawal comes in. Nothing is read for it."""
    sitting = access.read("mj")
    return f"{sitting.turn}-{len(sitting.ledger.rows([Version.kind], sitting.turn))}"


def require_words(text: str) -> None:
    if not text.strip():
        raise InputError("Le message est vide.", "no_posts")


def written(post_id: str, author: str, text: str) -> Post:
    """A private post typed into a page."""
    return checked_posts([Post(post_id, author, text.replace("\r\n", "\n"), channel="private")])[0]


def as_own(sitting: Sitting, post: Post) -> Post:
    """A player's post is theirs, private, and dated by the server."""
    if post.author.strip() and sitting.speakers.get(name_key(post.author)) != sitting.player:
        raise InputError("Un joueur ne peut envoyer que ses propres messages.", "forbidden")
    return Post(post.id, sitting.player or "", post.text, sitting.now.isoformat(), "private")


def limit_player(sitting: Sitting) -> None:
    if sitting.player and sitting.ledger.added:
        fresh = [Version.model_validate(row.data) for row in sitting.ledger.added]
        sent = [version for version in (*sitting.entries(Version), *fresh) if version.scope == sitting.holder]
        standing = {version.story: 0 if version.withdrawn else len(version.post.text) for version in sent}
        if len(sent) > MAX_PLAYER_VERSIONS or sum(standing.values()) > limits.POST_CHARACTERS:
            most = f"{MAX_PLAYER_VERSIONS} envois et {number(limits.POST_CHARACTERS)} caractères"
            raise InputError(f"Chaque joueur a droit à {most} par tour : adressez-vous au MJ.", "too_large")


def _posts(sitting: Sitting, body: PostsBody) -> Sequence[Post]:
    state = sitting.state
    # During sign-ups there is no name to give, not even the MJ's: anyone may be an author.
    names = [*sitting.speakers.values(), *state.pseudonyms]
    quotable = [met.version.post for met in Reception(sitting, FORUM).met().values()] if body.thread else []
    return posts_from(body, names, known=quotable, zone=state.settings.zone)
