"""Posts and orders of the open turn: feeding, reading, a player's check and submission."""

from typing import Annotated, Literal

from fastapi import Depends, Path, Query, Request, Response
from pydantic import Field

from nlgm import limits
from nlgm.files import decode
from nlgm.referee.intake import PostsBody
from nlgm.referee.stored import feeding, orders
from nlgm.referee.stored.arrivals import Delivery
from nlgm.referee.stored.halle import whoami
from nlgm.referee.stored.state import Body, Name
from nlgm.web.api import shapes
from nlgm.web.api.callers import Caller
from nlgm.web.api.forms import orders_json
from nlgm.web.api.pictures import PICTURE, PictureKind, picture
from nlgm.web.routing import JsonResponse, api_router

router = api_router("posts")
ForTurn = Annotated[int | None, Field(description="Refuse, unless this turn is the open one.")]


class FeedBody(PostsBody):
    channel: Literal["public", "private"] | None = Field(None, description="For all the posts.")
    turn: ForTurn = None


class CheckBody(Body):
    text: str = Field(max_length=limits.POST_CHARACTERS)
    add: bool = Field(False, description="Follow the last submission instead of replacing it.")


class SubmitBody(CheckBody):
    turn: ForTurn = None


class PrivateMessageBody(Body):
    player: Name
    text: str = Field(max_length=limits.POST_CHARACTERS)
    html: str | None = Field(None, max_length=limits.THREAD_CHARACTERS, description="The clipboard's, read instead.")
    turn: ForTurn = None


@router.post("/games/{game_id}/posts", response_model=shapes.DeliveriesJson)
def feed_posts(access: Caller, body: FeedBody) -> JsonResponse:
    """MJ, feed; a player, as themselves. Gives a status for each post."""
    return JsonResponse({"posts": feeding.feed(access, body, channel=body.channel, turn=body.turn)})


async def _raw(request: Request) -> bytes:
    return await request.body()


@router.post("/games/{game_id}/files", response_model=shapes.DeliveriesJson)
def feed_file(
    access: Caller,
    data: Annotated[bytes, Depends(_raw)],
    name: Annotated[str, Query(max_length=300, description="What refusals call the file.")] = "fichier",
    channel: Literal["public", "private"] | None = None,
    turn: int | None = None,
) -> JsonResponse:
    """MJ, feed. As feeding a `thread`; the body is a saved page or an export, in the encoding that it was saved in."""
    whoami(access, "mj", "feed")
    return feed_posts(access, FeedBody(thread=decode(data, name), channel=channel, turn=turn))


@router.delete("/games/{game_id}/posts/{post:path}", response_model=Delivery)
def withdraw_post(access: Caller, post: Annotated[str, Path(max_length=2 * limits.NAME_CHARACTERS)]) -> JsonResponse:
    """MJ; the feed or a player, a post that they can have sent. Withdraw a deleted post."""
    return JsonResponse(feeding.withdraw(access, post))


@router.post("/games/{game_id}/private-messages", response_model=Delivery)
def take_private_message(access: Caller, body: PrivateMessageBody) -> JsonResponse:
    """MJ. Take one player's private message."""
    return JsonResponse(feeding.take_private_message(access, body.player, body.text, html=body.html, turn=body.turn))


@router.get("/games/{game_id}/orders", response_model=shapes.OrdersJson)
def show_orders(access: Caller) -> JsonResponse:
    """MJ; a player, their own. The reading of the open turn."""
    return JsonResponse(orders_json(orders.current_orders(access)))


@router.get("/games/{game_id}/orders/map.{kind}", response_class=Response, responses=PICTURE)
def draw_orders(request: Request, access: Caller, kind: PictureKind) -> Response:
    """MJ; a player, their own. The pending orders on the map."""
    return picture(request, orders.current_orders(access).scene, kind)


@router.post("/games/{game_id}/check", response_model=shapes.CheckJson)
def check_orders(access: Caller, body: CheckBody) -> JsonResponse:
    """Player. The reading that submitting this text would give. Stores nothing."""
    checked = orders.check(access, body.text, add=body.add)
    return JsonResponse(orders_json(checked.orders) | {"post": checked.post, "warning": checked.warning})


@router.post("/games/{game_id}/submit", response_model=shapes.SubmissionJson)
def submit_orders(access: Caller, body: SubmitBody) -> JsonResponse:
    """Player. Send orders in private, and get a receipt."""
    receipt = orders.submit(access, body.text, add=body.add, turn=body.turn)
    told = {"status": receipt.delivery.status, "message": receipt.delivery.message}
    proof = {"number": receipt.number, "received": receipt.received, **told}
    return JsonResponse(orders_json(receipt.orders) | {"receipt": proof})
