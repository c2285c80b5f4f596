"""Resolving one step, and all that is published about it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from nlgm.errors import InputError
from nlgm.french import count
from nlgm.games.base import AnyGame, Outcome, Position, RulingNeededError
from nlgm.games.dice import Dice, Roll
from nlgm.referee.rolls import roll_free, without_rolls
from nlgm.report.document import Bullets, Document, Heading
from nlgm.resolver.verdicts import Question, Reading


class OpenQuestionsError(InputError):
    """The step waits for answers: doubtful lines, or rulings that the rules leave to the MJ."""

    def __init__(self, questions: Sequence[Question], reading: Reading | None = None) -> None:
        waiting = count(len(questions), "question attend", "questions attendent")
        super().__init__(f"{waiting} la réponse du MJ. {questions[0].message}", "open_questions")
        self.questions = questions
        self.reading = reading or Reading()


@dataclass(frozen=True, slots=True)
class Resolution:
    reading: Reading
    outcome: Outcome[Any, Any]
    rolls: Sequence[Roll]
    summary: Document
    reports: dict[str, Document]
    """Each player's private report, in games that have secrets."""


def resolve_step(game: AnyGame, position: Position, reading: Reading, dice: Dice, *, force: bool = False) -> Resolution:
    """With `force`, doubtful lines are dropped and the rules' defaults stand in for rulings."""
    if game.is_over(position):
        raise InputError("La partie est terminée : il n'y a plus de tour à résoudre.", "game_over")
    if reading.questions and not force:
        raise OpenQuestionsError(reading.questions, reading)
    shown = without_rolls(reading)
    try:
        outcome = game.resolve(position, shown.orders, dice, force=force)
    except RulingNeededError as needed:
        raise OpenQuestionsError(needed.questions, reading) from None
    public = _told(roll for roll in dice.rolls if roll.seen_by is None)
    summary = _with_dice(game.summary(outcome, shown), [*public, *roll_free(reading.orders, dice)])
    reports = {
        player: _with_dice(report, _told(roll for roll in dice.rolls if player in (roll.seen_by or ())))
        for player in position.players
        if (report := game.report(outcome, shown, player))
    }
    return Resolution(reading, outcome, dice.rolls, summary, reports)


def _told(rolls: Iterable[Roll]) -> list[str]:
    return [f"{roll.purpose} ({len(roll.faces)}d{roll.sides}) : {', '.join(map(str, roll.faces))}" for roll in rolls]


def _with_dice(document: Document, lines: Sequence[str]) -> Document:
    return Document(document.title, [*document.blocks, Heading("Jets de dés"), Bullets(lines)]) if lines else document
