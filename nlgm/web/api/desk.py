"""The MJ's decisions on the open turn. Each answers with the new reading."""

from pydantic import Field, NonNegativeInt

from nlgm import limits
from nlgm.referee.stored import decisions, feeding, management
from nlgm.referee.stored.amending import Answer
from nlgm.referee.stored.halle import forum_limit
from nlgm.referee.stored.messages import ready_messages
from nlgm.referee.stored.state import Body, Name
from nlgm.web.api import shapes
from nlgm.web.api.callers import Caller
from nlgm.web.api.forms import message_json
from nlgm.web.api.posts import ForTurn, show_orders
from nlgm.web.routing import JsonResponse, api_router

router = api_router("desk")


class WordsBody(Answer):
    span: tuple[NonNegativeInt, NonNegativeInt]


class OrderBody(Answer):
    author: Name
    turn: ForTurn = None


class AdmissionBody(Body):
    admitted: bool


class AttributionBody(Body):
    post: str = Field(max_length=2 * limits.NAME_CHARACTERS)
    player: Name


class PseudonymBody(Body):
    name: Name
    player: Name | None = Field(description="Null unties the name.")


@router.post("/games/{game_id}/lines/{line}/answer", response_model=shapes.OrdersJson)
def settle_line(access: Caller, line: str, body: Answer) -> JsonResponse:
    """MJ. Settle a question or a ruling, change or cancel an order, overrule a rejection, revive an ignored line."""
    decisions.settle(access, line, body)
    return show_orders(access)


@router.post("/games/{game_id}/lines/{line}/confirm", response_model=shapes.OrdersJson)
def confirm_line(access: Caller, line: str) -> JsonResponse:
    """MJ. Confirm a resignation."""
    decisions.confirm(access, line)
    return show_orders(access)


@router.post("/games/{game_id}/versions/{version}/answer", response_model=shapes.OrdersJson)
def amend_words(access: Caller, version: str, body: WordsBody) -> JsonResponse:
    """MJ. Make any words of a post an order, or nothing."""
    decisions.amend_words(access, version, body.span, body)
    return show_orders(access)


@router.post("/games/{game_id}/versions/{version}/admission", response_model=shapes.OrdersJson)
def admit_version(access: Caller, version: str, body: AdmissionBody) -> JsonResponse:
    """MJ. Admit or refuse a post or an edit."""
    feeding.admit(access, version, body.admitted)
    return show_orders(access)


@router.post("/games/{game_id}/rulings", response_model=shapes.OrdersJson)
def add_order(access: Caller, body: OrderBody) -> JsonResponse:
    """MJ. Enter an order, or a ruling of the MJ's own, outside any post."""
    decisions.add_order(access, body.author, body, turn=body.turn)
    return show_orders(access)


@router.delete("/games/{game_id}/rulings/{ruling}", response_model=shapes.OrdersJson)
def retract_ruling(access: Caller, ruling: str) -> JsonResponse:
    """MJ. Take a decision back."""
    decisions.retract(access, ruling)
    return show_orders(access)


@router.post("/games/{game_id}/attributions", response_model=shapes.OrdersJson)
def attribute_post(access: Caller, body: AttributionBody) -> JsonResponse:
    """MJ. Say who wrote an unsigned post."""
    management.attribute_post(access, body.post, body.player)
    return show_orders(access)


@router.post("/games/{game_id}/pseudonyms", response_model=shapes.OrdersJson)
def tie_name(access: Caller, body: PseudonymBody) -> JsonResponse:
    """MJ. Tie a forum name to a player."""
    management.tie_name(access, body.name, body.player)
    return show_orders(access)


@router.delete("/games/{game_id}/aliases/{word:path}", response_model=shapes.OrdersJson)
def forget_alias(access: Caller, word: str) -> JsonResponse:
    """MJ. Forget an alias."""
    management.forget_alias(access, word)
    return show_orders(access)


@router.get("/games/{game_id}/messages", response_model=shapes.MessagesJson)
def list_messages(access: Caller) -> JsonResponse:
    """MJ. French messages ready to copy: for the forum when `to` is null, else for that player in private."""
    ready, limit = ready_messages(access), forum_limit(access)
    return JsonResponse(
        {
            "announcement": message_json(ready.announcement, limit),
            "reminders": [message_json(message, limit) for message in ready.reminders],
            "understood": {player: message_json(message, limit) for player, message in ready.understood.items()},
            "questions": {line: message_json(message, limit) for line, message in ready.questions.items()},
            "erratum": message_json(ready.erratum, limit) if ready.erratum else None,
        }
    )
