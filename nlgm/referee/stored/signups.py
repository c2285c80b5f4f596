"""Sign-ups read from the forum: first come, first served, with a waiting list."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from nlgm.errors import InputError
from nlgm.french import count, listed, name_key, quoted
from nlgm.games.base import PUBLIC, AnyGame
from nlgm.models import validate
from nlgm.posts import Post
from nlgm.referee.stored.access import Access, Sitting, issue_tokens
from nlgm.referee.stored.creation import opening
from nlgm.referee.stored.log import Enrolment
from nlgm.referee.stored.resolving import next_turn
from nlgm.referee.stored.state import MAX_PLAYERS, Enlisting, Name
from nlgm.referee.stored.stories import standing_posts, stories
from nlgm.referee.stored.wishes import Wish, read_wishes
from nlgm.report.document import Block, Bullets, Document, Heading, Paragraph
from nlgm.report.palette import PALETTE, colour_of


@dataclass(frozen=True, slots=True)
class Doubt:
    """Words that may be a sign-up. The MJ settles it with `enrol`."""

    post: str
    author: str
    message: str
    seats: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Roster:
    players: dict[str, str]
    """Each forum name and its seat, which is empty if any will do."""
    waiting: dict[str, tuple[str, ...]]
    """In order of arrival, with the seats that they asked for."""
    free: Sequence[str]
    colours: dict[str, str]
    doubts: Sequence[Doubt]
    """For the MJ only."""
    announcement: Document


def roster(access: Access) -> Roster:
    return _roster(access.read())


def all_seats(access: Access) -> Sequence[str]:
    """All that can be taken; empty when players name it themselves."""
    sitting = access.read()
    return sitting.game.seats(_enlisting(sitting).map)


def unplaced(access: Access) -> list[Post]:
    """The posts of those who neither play nor wait, among which the MJ may spot a sign-up that was not read."""
    sitting = access.read("mj")
    signed = _roster(sitting)
    placed = set(map(name_key, (*signed.players, *signed.waiting, _enlisting(sitting).mj or "MJ")))
    return [post for post in standing_posts(sitting, stories(sitting)) if name_key(post.author) not in placed]


def enrol(access: Access, name: str, seat: str | None) -> None:
    """The MJ's last word on one name: it takes this seat (any if empty), or with None it does not play."""
    name = validate(Name, name, "Nom invalide")
    seat = seat and validate(Name, seat, "Place invalide")

    def work(sitting: Sitting) -> None:
        seats = sitting.game.seats(_enlisting(sitting).map)
        if seat and seats and seat not in seats:
            raise InputError(f"{quoted(seat)} n'est pas une place de ce jeu. Au choix : {listed(seats, 'ou')}.")
        sitting.log(Enrolment(at=sitting.now, name=name, seat=seat))

    access.change(work, "mj")


def start(access: Access, *, force: bool = False) -> dict[str, str]:
    """Open the first turn with those who signed up, and give their tokens. `force` passes over the doubts."""

    def work(sitting: Sitting) -> dict[str, str]:
        signed = _roster(sitting)
        if signed.doubts and not force:
            waiting = count(len(signed.doubts), "inscription douteuse attend", "inscriptions douteuses attendent")
            raise InputError(f"{waiting} la réponse du MJ. {signed.doubts[0].message}", "conflict")
        if not signed.players:
            raise InputError("Personne ne s'est encore inscrit.", "conflict")
        position = opening(sitting.game, signed.players, _enlisting(sitting))
        sitting.place(position, enlisting=None)
        seats = {name: sitting.state.seats[name] for name in position.players}
        tokens, hashes = issue_tokens(sitting.state.tokens, seats.values())
        sitting.update(tokens=hashes, turn=next_turn(sitting))
        sitting.act("game_started", f"Les inscriptions sont closes : {count(len(seats), 'joueur')}.")
        return {name: tokens[seat] for name, seat in seats.items()}

    return access.change(work, "mj")


class _Queue:
    def __init__(self, places: int) -> None:
        self.players: dict[str, str] = {}
        self.waiting: dict[str, tuple[str, ...]] = {}
        self._places = places

    def join(self, name: str, wanted: tuple[str, ...]) -> None:
        """Someone who asks for a seat that is taken keeps the one that they have."""
        if wanted or name not in self.players:
            self.waiting[name] = wanted
            self._serve()

    def leave(self, name: str) -> None:
        self.players.pop(name, None)
        self.waiting.pop(name, None)
        self._serve()

    def _serve(self) -> None:
        while served := next(((n, s) for n in self.waiting for s in self._open_to(n)), None):
            self.players[served[0]] = served[1]
            del self.waiting[served[0]]

    def _open_to(self, name: str) -> list[str]:
        if name not in self.players and len(self.players) >= self._places:
            return []
        taken = {seat for other, seat in self.players.items() if other != name and seat}
        return [seat for seat in self.waiting[name] or ("",) if seat not in taken]


def _enlisting(sitting: Sitting) -> Enlisting:
    if sitting.state.enlisting is None:
        raise InputError("La partie a commencé : les inscriptions sont closes.", "conflict")
    return sitting.state.enlisting


def _roster(sitting: Sitting) -> Roster:
    setup = _enlisting(sitting)
    seats = sitting.game.seats(setup.map)
    colours = _colours(sitting.game, seats, setup)
    queue = _Queue(min(setup.places or MAX_PLAYERS, len(seats) or MAX_PLAYERS))
    decided = _seat_enrolled(sitting, queue)
    words = {name_key(colour + end): seat for seat, colour in reversed(colours.items()) for end in ("", "s", "e")}
    words |= {name_key(alias): seat for alias, seat in sitting.game.seat_aliases(setup.map).items()}
    doubts: dict[str, Doubt] = {}
    for post, author, wish in _wishes(sitting, words | {name_key(seat): seat for seat in seats}):
        if name_key(author) in (*decided, name_key(setup.mj or "MJ")):
            continue
        if wish.kind == "doubt" or not author:
            if not (wish.seats and set(wish.seats) <= {queue.players.get(author)}):
                message = f"{author or 'Un inconnu'} écrit {quoted(wish.words)}. Que faut-il en retenir ?"
                doubts[author or post] = Doubt(post, author, message, wish.seats)
            continue
        if author in doubts and doubts[author].post != post:
            del doubts[author]
        if wish.kind == "join":
            queue.join(author, wish.seats)
        else:
            queue.leave(author)
    free = [seat for seat in seats if seat not in queue.players.values()]
    shown = list(doubts.values()) if sitting.role == "mj" else []
    return Roster(queue.players, queue.waiting, free, colours, shown, _announcement(sitting, queue, free, colours))


def _seat_enrolled(sitting: Sitting, queue: _Queue) -> set[str]:
    """Seat those whom the MJ chose before anyone else, and give the keys of all the names that were ruled on."""
    decided = {name_key(entry.name): entry for entry in sitting.entries(Enrolment)}
    for entry in decided.values():
        if entry.seat is not None:
            queue.join(entry.name, (entry.seat,) if entry.seat else ())
    return set(decided)


def _wishes(sitting: Sitting, words: dict[str, str]) -> Iterator[tuple[str, str, Wish]]:
    """An edited post goes to the back of the queue if the edit changed its wish: nobody can claim a seat backwards."""
    spellings: dict[str, str] = {}
    heard = []
    for story in stories(sitting):
        if (version := story.standing) and not version.withdrawn:
            wishes = list(read_wishes(version.post, words))
            first = read_wishes(story.versions[0].post, words) if len(story.versions) > 1 else wishes
            changed = [(w.kind, w.seats) for w in first] != [(w.kind, w.seats) for w in wishes]
            heard.append((version.at if changed else version.rank, story.id, version.post.author.strip(), wishes))
    for _, post, author, wishes in sorted(heard, key=lambda one: one[0]):
        for wish in wishes:
            yield post, spellings.setdefault(name_key(author), author), wish


def _colours(game: AnyGame, seats: Sequence[str], setup: Enlisting) -> dict[str, str]:
    """The colour that each seat has on the map when all are taken."""
    try:
        full = opening(game, {f"Joueur {rank}": seat for rank, seat in enumerate(seats, 1)}, setup)
    except InputError:
        return {}
    scene, names = game.scene(full, PUBLIC), {colour.fill: colour.name for colour in PALETTE}
    sides = enumerate(scene.sides if scene else ())
    colours = {side.name: names.get(side.colour or colour_of(rank).fill) for rank, side in sides}
    return {seat: colour for seat in seats if (colour := colours.get(seat))}


def _announcement(sitting: Sitting, queue: _Queue, free: Sequence[str], colours: dict[str, str]) -> Document:
    def told(seat: str) -> str:
        return f"{seat} ({colours[seat]})" if seat in colours else seat

    sections = {
        "Inscrits": [f"{name} : {told(seat)}" if seat else name for name, seat in queue.players.items()],
        "Liste d'attente": [
            f"{name} (demande : {listed(wanted, 'ou')})" if wanted else name for name, wanted in queue.waiting.items()
        ],
        "Encore libres": [told(seat) for seat in free],
    }
    blocks: list[Block] = []
    for heading, items in sections.items():
        blocks += [Heading(heading, 2), Bullets(items)] if items else []
    example = f"Je prends : {free[0]}" if free else "Je m'inscris"
    blocks.append(
        Paragraph(f"Pour vous inscrire, écrivez par exemple {quoted(example)}. Premier arrivé, premier servi.")
    )
    return Document(f"{sitting.state.name} : inscriptions", blocks)
