"""The JSON that callers receive, as types. They make the OpenAPI document and type the Python API."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from nlgm.models import Json


class PostJson(TypedDict):
    """`doubtful` spans may not be the author's words, such as a pasted quote with no visible end."""

    id: str
    author: str
    date: str | None
    text: str
    channel: Literal["public", "private"]
    doubtful: NotRequired[list[list[int]]]


class NoteJson(TypedDict):
    """A stable `code` and a French `message`."""

    code: str
    message: str


class ChoiceJson(TypedDict):
    """A complete order, and the French sentence that says it."""

    order: Json
    canonical: str


class PlaceJson(TypedDict):
    """`span` counts code points in the post's text. `post` is null for what stands outside any post."""

    post: str | None
    author: str
    span: list[int]


class OrderJson(PlaceJson, ChoiceJson):
    """An order that is certain and legal."""

    notes: list[NoteJson]


class QuestionJson(PlaceJson, NoteJson):
    """What the MJ must settle, with the likely readings."""

    choices: list[ChoiceJson]


class RejectionJson(PlaceJson, NoteJson):
    """What the rules refuse: the order as `understood`, and the nearest legal one to give `instead`."""

    understood: ChoiceJson | None
    instead: ChoiceJson | None


class IgnoredJson(PlaceJson, NoteJson):
    """Words that looked like an order and are not played, with the reason."""


class RemarkJson(NoteJson):
    """About an author's posts or orders as a whole."""

    author: str


class ReadingJson(TypedDict):
    """What became of every line of a thread."""

    posts: list[PostJson]
    orders: list[OrderJson]
    questions: list[QuestionJson]
    rejected: list[RejectionJson]
    superseded: list[OrderJson]
    ignored: list[IgnoredJson]
    remarks: list[RemarkJson]


class DocumentJson(TypedDict):
    """One document in three formats."""

    text: str
    bbcode: str
    markdown: str


class RollJson(TypedDict):
    """`seen_by` is null for a public roll. `draw` tells rolls of equal purpose apart."""

    purpose: str
    sides: int
    faces: list[int]
    draw: int
    seen_by: list[str] | None


class AdjudicationJson(ReadingJson):
    """A resolved step. Only `summary` is public; each of `reports` is for one player, the rest for the MJ."""

    position: Json
    results: list[Json]
    summary: DocumentJson
    reports: dict[str, DocumentJson]
    rolls: list[RollJson]


class OpenQuestionsJson(ReadingJson, NoteJson):
    """The step was not resolved: `questions` holds the doubtful lines or the rulings that it waits for."""


class SeededAdjudicationJson(AdjudicationJson):
    """A resolved step, with the `seed` that rolls the same dice again. Only `summary` is public."""

    seed: str


class SeededQuestionsJson(OpenQuestionsJson):
    """Open `questions`. Send the `seed` back with the answers: a ruling may rest on the dice rolled so far."""

    seed: str
