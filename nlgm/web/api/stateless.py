"""The two routes that need no account and store nothing."""

from nlgm.referee import stateless
from nlgm.referee.shapes import NoteJson, ReadingJson, SeededAdjudicationJson, SeededQuestionsJson
from nlgm.referee.stateless import CallBody, PendingQuestionsError
from nlgm.web.routing import JsonResponse, api_router

router = api_router("stateless")


@router.post("/parse", response_model=ReadingJson)
def parse(body: CallBody) -> JsonResponse:
    """Read the posts against the position: orders, questions and rejections."""
    return JsonResponse(stateless.parse(body))


@router.post(
    "/adjudicate",
    response_model=SeededAdjudicationJson,
    responses={
        409: {"model": SeededQuestionsJson | NoteJson, "description": "A question is open, or the game is over."}
    },
)
def adjudicate(body: CallBody) -> JsonResponse:
    """Read the posts and resolve the step: the next position, the results and the public summary."""
    try:
        return JsonResponse(stateless.adjudicate(body))
    except PendingQuestionsError as error:
        return JsonResponse(error.reading, 409)
