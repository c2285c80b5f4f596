"""Readings and resolved steps as the JSON of the public contract."""

from dataclasses import replace

from nlgm.games.base import MJ, AnyGame
from nlgm.games.dice import Roll
from nlgm.posts import Post
from nlgm.referee import shapes
from nlgm.referee.adjudication import OpenQuestionsError, Resolution
from nlgm.report.document import Document
from nlgm.report.writers import as_bbcode, as_markdown, as_text
from nlgm.resolver.verdicts import Accepted, Choice, Ignored, Question, Reading, Rejection, Remark, Verdict


def post_json(post: Post) -> shapes.PostJson:
    data = shapes.PostJson(id=post.id, author=post.author, date=post.date, text=post.text, channel=post.channel)
    if post.doubtful:
        data["doubtful"] = [list(span) for span in post.doubtful]
    return data


def choice_json(choice: Choice | Accepted) -> shapes.ChoiceJson:
    return {"order": choice.order.to_json(), "canonical": choice.canonical}


def order_json(given: Accepted) -> shapes.OrderJson:
    notes = [shapes.NoteJson(code=note.code, message=note.message) for note in given.notes]
    return {**_place(given), **choice_json(given), "notes": notes}


def question_json(question: Question) -> shapes.QuestionJson:
    choices = [choice_json(choice) for choice in question.choices]
    return {**_place(question), "code": question.code, "message": question.message, "choices": choices}


def rejection_json(rejection: Rejection) -> shapes.RejectionJson:
    return {
        **_place(rejection),
        "code": rejection.code,
        "message": rejection.message,
        "understood": choice_json(rejection.understood) if rejection.understood else None,
        "instead": choice_json(rejection.instead) if rejection.instead else None,
    }


def ignored_json(line: Ignored) -> shapes.IgnoredJson:
    return {**_place(line), "code": line.code, "message": line.message}


def remark_json(remark: Remark) -> shapes.RemarkJson:
    return {"author": remark.author, "code": remark.code, "message": remark.message}


def reading_json(reading: Reading) -> shapes.ReadingJson:
    return {
        "posts": [post_json(post) for post in reading.posts],
        "orders": [order_json(given) for given in reading.orders],
        "questions": [question_json(question) for question in reading.questions],
        "rejected": [rejection_json(rejection) for rejection in reading.rejected],
        "superseded": [order_json(given) for given in reading.superseded],
        "ignored": [ignored_json(line) for line in reading.ignored],
        "remarks": [remark_json(remark) for remark in reading.remarks],
    }


def document_json(document: Document) -> shapes.DocumentJson:
    return {"text": as_text(document), "bbcode": as_bbcode(document), "markdown": as_markdown(document)}


def roll_json(roll: Roll) -> shapes.RollJson:
    return {
        "purpose": roll.purpose,
        "sides": roll.sides,
        "faces": list(roll.faces),
        "draw": roll.draw,
        "seen_by": None if roll.seen_by is None else list(roll.seen_by),
    }


def resolution_json(game: AnyGame, resolution: Resolution) -> shapes.AdjudicationJson:
    """All that the MJ may know of a resolved step."""
    return {
        **reading_json(resolution.reading),
        "position": game.dump(resolution.outcome.after),
        "results": game.results(resolution.outcome, MJ),
        "summary": document_json(resolution.summary),
        "reports": {player: document_json(report) for player, report in resolution.reports.items()},
        "rolls": [roll_json(roll) for roll in resolution.rolls],
    }


def open_questions_json(error: OpenQuestionsError) -> shapes.OpenQuestionsJson:
    reading = reading_json(replace(error.reading, questions=error.questions))
    return {"code": error.code, "message": error.message, **reading}


def _place(verdict: Verdict) -> shapes.PlaceJson:
    return {"post": verdict.post, "author": verdict.author, "span": list(verdict.span)}
