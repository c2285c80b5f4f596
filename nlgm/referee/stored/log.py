"""What a game's log can hold. These shapes are a stored format: add optional fields, never change one."""

from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, Field

from nlgm.games.dice import Roll
from nlgm.models import Json, Model
from nlgm.posts import Post, Span
from nlgm.referee.stored.clock import Instant
from nlgm.referee.stored.scenes import KeptScene, PlainBoard
from nlgm.referee.stored.state import Turn, fingerprint
from nlgm.report.writers import as_text, document_from_json

Apart = Literal["late", "frozen", "earlier_turn", "earlier_edit", "reverted", "public", "undone"]
"""Why a post, or an edit, waits for the MJ to admit it."""
Standing = Literal["standing", "replaced", "waiting", "refused", "earlier"]
LineKind = Literal["order", "question", "rejected", "superseded", "ignored"]


def _readable(document: Json) -> Json:
    try:
        as_text(document_from_json(document))
    except (LookupError, TypeError, AttributeError):
        raise ValueError("un résumé est illisible.") from None
    return document


KeptDocument = Annotated[Json, AfterValidator(_readable)]


class Entry(Model):
    kind: ClassVar[str]
    at: Instant

    def key(self) -> str:
        """What finds the entry from another turn."""
        return ""


class Version(Entry):
    """A post, an edit of it, or its withdrawal."""

    kind = "post"
    id: str
    story: str
    """Shared by all the versions of one post."""
    scope: str
    """Whose `post.id` it is: the forum's, or that of one sender of private posts."""
    post: Post
    source: Literal["mj", "feed", "player"]
    seat: str | None = None
    rank: Instant
    """Where the post falls in the thread."""
    apart: Apart | None = None
    timed: Instant | None = None
    """When a late version came, so that it counts again if the deadline is put back that far."""
    withdrawn: bool = False
    echo: bool = False
    """True when nothing changed but the id: a pasted post came again with the forum's own."""

    def key(self) -> str:
        return fingerprint(self.scope, self.post.id)


class Admission(Entry):
    """The MJ lets a version in, or keeps it out. With no verdict, it goes back to waiting."""

    kind = "admission"
    version: str
    admitted: bool | None


class Attribution(Entry):
    kind = "attribution"
    story: str
    seat: str


class Imposed(Model):
    order: Json
    overrule: bool = False


class Spared(Model):
    """A question, or a breach of the rules, that shares its words with a line that the MJ amended."""

    kind: Literal["question", "rejected"]
    span: Span
    code: str
    message: str
    choices: tuple[Json, ...] = ()


class Decision(Entry):
    """The MJ's word on some words of a post. It holds only while the post has the `text` of that fingerprint."""

    kind = "decision"
    id: str
    seat: str
    story: str | None = None
    text: str | None = None
    span: Span = (0, 0)
    orders: tuple[Imposed, ...] = ()
    spared: tuple[Spared, ...] = ()
    replaces: tuple[str, ...] = ()
    question: str | None = None
    """The code of the question that it settles."""
    message: str
    reason: str = ""


class Retraction(Entry):
    kind = "retraction"
    decision: str


class Confirmation(Entry):
    kind = "confirmation"
    line: str


class Enrolment(Entry):
    """The MJ's word on a sign-up: this name takes this seat (any free one if empty), or with None does not play."""

    kind = "enrolment"
    name: str
    seat: str | None


class Act(Entry):
    """What the MJ did to the game. `message` is for everyone when `public`; `details` are for the MJ alone."""

    kind = "act"
    code: str
    message: str
    public: bool = True
    details: Json = Field(default_factory=dict)


class KeptBoard(Entry):
    kind = "board"
    id: str
    board: PlainBoard

    def key(self) -> str:
        return self.id


class Published(Entry):
    """What everyone may know of a resolved turn."""

    kind = "published"
    title: str
    summary: KeptDocument
    results: tuple[Json, ...]
    rolls: tuple[Roll, ...]
    secret: str
    hidden_commitment: str
    scene: KeptScene | None


class KeptVersion(Model):
    id: str
    text: str
    received: Instant
    date: str | None
    status: Standing
    apart: Apart | None
    withdrawn: bool


class History(Model):
    """A post and its edits, oldest first."""

    id: str
    author: str
    player: str | None
    channel: Literal["public", "private"]
    versions: tuple[KeptVersion, ...]


class KeptLine(Model):
    """`text` is the clean wording of an order, or the message of any other line."""

    kind: LineKind
    post: str | None
    span: Span
    text: str
    order: Json | None = None
    notes: tuple[str, ...] = ()


class Ruling(Model):
    """A decision as it is shown. It has `lapsed` when its post has since been edited or withdrawn."""

    id: str
    at: Instant
    author: str
    post: str | None
    message: str
    reason: str
    question: str | None
    lapsed: bool


class Record(Entry):
    """One player's side of a resolved turn. With no `scene`, their map is the public one."""

    kind = "record"
    seat: str
    player: str
    posts: tuple[History, ...]
    lines: tuple[KeptLine, ...]
    rulings: tuple[Ruling, ...]
    results: tuple[Json, ...]
    report: KeptDocument | None
    scene: KeptScene | None


class Resolved(Entry):
    """All of a resolved turn, for the MJ: what to answer if asked again, and what an undo goes back to."""

    kind = "resolved"
    turn: Turn
    seats: dict[str, str]
    before: Json
    after: Json
    reading: Json
    results: tuple[Json, ...]
    rolls: tuple[Roll, ...]
    forced: bool
    rulings: tuple[Ruling, ...]
    left_out: tuple[History, ...]
    """Posts and edits that were still set apart."""
    scene: KeptScene | None

    @staticmethod
    def once(turn: int, attempt: int) -> str:
        """The key under which the database refuses a second resolution."""
        return f"turn {turn}, attempt {attempt}"


class Undone(Entry):
    """`following` is the turn that was open, and `after` the fingerprint of the position that it was played on."""

    kind = "undone"
    reopened: bool
    following: Turn
    after: str
    erratum: KeptDocument


ENTRIES: dict[str, type[Entry]] = {shape.kind: shape for shape in Entry.__subclasses__()}
