"""What the stored games' routes answer, as types. They make the OpenAPI document, and a test holds the routes to it."""

from datetime import datetime
from typing import Literal

from typing_extensions import TypedDict

from nlgm.games.base import Awaited
from nlgm.models import Json
from nlgm.referee import shapes
from nlgm.referee.stored.access import Role
from nlgm.referee.stored.arrivals import Delivery, Status
from nlgm.referee.stored.history import Notice, Proof
from nlgm.referee.stored.log import History, KeptLine, Ruling
from nlgm.referee.stored.orders import Presence
from nlgm.referee.stored.signups import Doubt
from nlgm.referee.stored.state import Settings
from nlgm.report.document import Table


class ForumDocumentJson(shapes.DocumentJson):
    """`parts` is the BBCode, cut to the forum's limit."""

    parts: list[str]


class MessageJson(ForumDocumentJson):
    """For the forum when `to` is null, else for that player alone."""

    to: str | None


# Games and people


class ByPlayerJson(TypedDict):
    players: dict[str, str]


class TokensJson(ByPlayerJson):
    mj: str
    feed: str


class LinksJson(ByPlayerJson):
    mj: str
    public: str


class KeysJson(TypedDict):
    """Shown this once."""

    id: str
    tokens: TokensJson
    links: LinksJson


class StartJson(TypedDict):
    id: str
    tokens: ByPlayerJson
    links: ByPlayerJson


class TokenJson(TypedDict):
    """The feed has no `link`."""

    token: str
    link: str | None


class SessionJson(TypedDict):
    role: Role
    player: str | None


class RosterJson(TypedDict):
    players: dict[str, str]
    waiting: dict[str, list[str]]
    free: list[str]
    colours: dict[str, str]
    doubts: list[Doubt]
    announcement: ForumDocumentJson


class CommitmentsJson(TypedDict):
    commitment: str
    hidden_commitment: str


class GameJson(SessionJson):
    """While sign-ups are open, `turn` is 0 and there is no position."""

    id: str
    name: str
    game: str
    turn: int
    title: str
    over: bool
    in_turn: bool
    frozen: bool
    deadline: datetime | None
    mj: str | None
    players: dict[str, str]
    awaited: list[str]
    expected: list[Awaited]
    position: Json | None
    status: shapes.DocumentJson | None
    standings: Table | None
    settings: Settings
    notices: list[Notice]
    aliases: dict[str, str]
    pseudonyms: dict[str, str]
    dice: CommitmentsJson


class LogJson(TypedDict):
    log: list[Notice]


# The open turn


class DeliveriesJson(TypedDict):
    posts: list[Delivery]


class OrderLineJson(shapes.OrderJson):
    id: str


class QuestionLineJson(shapes.QuestionJson):
    """`word` is the doubtful name, which an answer can keep as an alias."""

    id: str
    word: str | None


class RejectionLineJson(shapes.RejectionJson):
    id: str


class IgnoredLineJson(shapes.IgnoredJson):
    id: str


class OrdersJson(TypedDict):
    """The reading, with on each line the `id` by which the MJ acts on it."""

    turn: int
    posts: list[shapes.PostJson]
    orders: list[OrderLineJson]
    questions: list[QuestionLineJson]
    rejected: list[RejectionLineJson]
    superseded: list[OrderLineJson]
    ignored: list[IgnoredLineJson]
    remarks: list[shapes.RemarkJson]
    histories: list[History]
    set_apart: list[History]
    rulings: list[Ruling]
    unconfirmed: list[str]
    attendance: dict[str, Presence]
    strangers: list[str]


class CheckJson(OrdersJson):
    """`post` is the id of the text that was checked. `warning` says why it would be set apart."""

    post: str
    warning: str | None


class ReceiptJson(TypedDict):
    number: str
    received: datetime
    status: Status
    message: str


class SubmissionJson(OrdersJson):
    receipt: ReceiptJson


class MessagesJson(TypedDict):
    """`understood` is by player, `questions` by line id."""

    announcement: MessageJson
    reminders: list[MessageJson]
    understood: dict[str, MessageJson]
    questions: dict[str, MessageJson]
    erratum: MessageJson | None


class PreviewJson(shapes.AdjudicationJson):
    """Each of `questions` also has its `id` and `word`."""

    turn: int
    mark: str
    unconfirmed: list[str]
    set_apart: list[History]


# Resolved turns


class PlayedJson(shapes.ReadingJson):
    """As `adjudicate` answers. `left_out` are the posts that were still set apart."""

    turn: int
    position: Json
    results: list[Json]
    summary: ForumDocumentJson
    reports: dict[str, ForumDocumentJson]
    rolls: list[shapes.RollJson]
    forced: bool
    rulings: list[Ruling]
    left_out: list[History]


class PastTurnJson(TypedDict):
    turn: int
    title: str
    resolved: datetime
    summary: ForumDocumentJson
    results: list[Json]
    dice: Proof
    map: dict[Literal["svg", "png"], str] | None


class PastTurnsJson(TypedDict):
    turns: list[PastTurnJson]


class RecordJson(TypedDict):
    turn: int
    title: str
    player: str
    posts: list[History]
    lines: list[KeptLine]
    rulings: list[Ruling]
    results: list[Json]
    report: ForumDocumentJson | None


class ErratumJson(TypedDict):
    turn: int
    erratum: ForumDocumentJson
