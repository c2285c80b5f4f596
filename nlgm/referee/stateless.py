"""The two calls that store nothing, for a caller who holds the whole position: parse and adjudicate."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pydantic import Field

from nlgm import limits
from nlgm.errors import InputError
from nlgm.forum.turns import split_turn
from nlgm.french import agree, count, listed, name_key, quoted
from nlgm.games.base import AnyGame, Position
from nlgm.games.dice import Dice
from nlgm.models import Json
from nlgm.posts import Post
from nlgm.referee.adjudication import OpenQuestionsError, Resolution, resolve_step
from nlgm.referee.answers import Answer, amendments_from
from nlgm.referee.intake import Label, PostsBody, load_position, posts_from
from nlgm.referee.reading import Guidance, read_thread, speakers
from nlgm.referee.shapes import ReadingJson, SeededAdjudicationJson, SeededQuestionsJson
from nlgm.referee.wire import open_questions_json, reading_json, resolution_json
from nlgm.resolver.verdicts import Amendment, Reading, Remark

NO_KNOWN_AUTHOR = "no_known_author"
_NAMES_SHOWN = 20


class CallBody(PostsBody):
    """A position and its posts. `parse` takes the same body as `adjudicate`, and has no use for the last two."""

    position: Json
    answers: list[Answer] = Field([], max_length=limits.ANSWERS)
    seed: Label | None = Field(None, description="Fixes the dice.")
    force: bool = Field(False, description="Drops the doubtful lines, and takes the rules' default for rulings.")


class PendingQuestionsError(InputError):
    """`adjudicate` waits for answers. `reading` holds the `questions`, and the `seed` to send back with them."""

    def __init__(self, reading: SeededQuestionsJson) -> None:
        super().__init__(reading["message"], reading["code"])
        self.reading = reading


@dataclass(frozen=True, slots=True)
class Turn:
    """One step to referee. With `whole_thread`, the posts may go back further than this step."""

    game: AnyGame
    position: Position
    posts: Sequence[Post]
    whole_thread: bool = False
    amendments: Sequence[Amendment] = ()

    def read(self, trace: list[str] | None = None) -> Reading:
        earlier: Sequence[Post] = ()
        unsure: Sequence[Post] = ()
        if self.whole_thread:
            split = split_turn(self.posts, self._title, mj=self.position.mj, players=list(self.position.players))
            earlier, unsure = split.earlier, split.unsure
        guidance = Guidance(self.amendments, earlier={post.id for post in earlier})
        reading = read_thread(self.game, self.position, self.posts, guidance, trace=trace)
        return replace(reading, remarks=[*self._remarks(earlier, unsure), *reading.remarks])

    def resolve(self, seed: str, *, force: bool = False) -> Resolution:
        return resolve_step(self.game, self.position, self.read(), Dice(seed), force=force)

    def answered(self, answers: Sequence[Answer]) -> "Turn":
        return self.amended(*amendments_from(self.game, self.position, self.posts, answers))

    def amended(self, *amendments: Amendment) -> "Turn":
        return replace(self, amendments=(*self.amendments, *amendments))

    @property
    def _title(self) -> str:
        return self.game.step(self.position).title

    def _remarks(self, earlier: Sequence[Post], unsure: Sequence[Post]) -> Iterator[Remark]:
        known = speakers(self.position)
        if self.posts and not any(name_key(post.author) in known for post in self.posts):
            message = f"Aucun message ne vient d'un joueur de cette partie. Joueurs connus : {self._players()}."
            yield Remark("", NO_KNOWN_AUTHOR, message)
        if earlier:
            old = count(len(earlier), "message précède", "messages précèdent")
            unread = agree(len(earlier), "il n'est pas lu", "ils ne sont pas lus")
            yield Remark("", "earlier_turn", f"{old} le tour {quoted(self._title)} : {unread}.")
        for post in unsure:
            if author := known.get(name_key(post.author)):
                message = f"Le message {quoted(post.text, 50)} est lu, mais il date peut-être d'un autre tour."
                yield Remark(author, "maybe_earlier_turn", message)

    def _players(self) -> str:
        names = list(self.position.players)
        seats = {name: self.game.seat(self.position, name) for name in names[:_NAMES_SHOWN]}
        shown = [name if seat in (name, "") else f"{name} ({seat})" for name, seat in seats.items()]
        others = [count(len(names) - len(shown), "autre")] if len(names) > len(shown) else []
        return listed([*shown, *others]) or "aucun"


def new_seed() -> str:
    return secrets.token_hex(16)


def turn_from(body: CallBody) -> Turn:
    game, position = load_position(body.position)
    posts = posts_from(body, list(speakers(position).values()))
    return Turn(game, position, posts, whole_thread=bool(body.thread)).answered(body.answers)


def parse(body: CallBody) -> ReadingJson:
    return reading_json(turn_from(body).read())


def adjudicate(body: CallBody) -> SeededAdjudicationJson:
    turn = turn_from(body)
    seed = new_seed() if body.seed is None else body.seed
    try:
        return {**resolution_json(turn.game, turn.resolve(seed, force=body.force)), "seed": seed}
    except OpenQuestionsError as error:
        raise PendingQuestionsError({**open_questions_json(error), "seed": seed}) from None
