"""Putting a turn's open questions to the MJ, one at a time, on a terminal."""

import sys
from dataclasses import replace

from typer import Abort

from nlgm.cli.display import NOBODY, Screen
from nlgm.errors import InputError
from nlgm.french import count, listed, name_key, quoted
from nlgm.models import Order
from nlgm.referee.adjudication import OpenQuestionsError, Resolution
from nlgm.referee.orders import read_order
from nlgm.referee.reading import speakers
from nlgm.referee.stateless import Turn
from nlgm.resolver.verdicts import Amendment, Question, Reading

_NO_ORDER, _FORCE, _QUIT = "0", "f", "q"


def settle(turn: Turn, seed: str) -> Resolution:
    """Ask until the step resolves. Every try rolls the same dice."""
    screen = Screen(stderr=True)
    while True:
        try:
            return turn.resolve(seed)
        except OpenQuestionsError as waiting:
            _show(screen, turn, waiting)
            answered = _ask(screen, turn, waiting.questions[0], waiting.reading)
        if answered is None:
            return turn.resolve(seed, force=True)
        turn = answered


def _show(screen: Screen, turn: Turn, waiting: OpenQuestionsError) -> None:
    question = waiting.questions[0]
    screen.heading(f"{question.author or NOBODY} ({count(len(waiting.questions), 'question')} en attente)")
    for post in turn.posts:
        if post.id == question.post:
            screen.say(quoted(post.text[question.span[0] : question.span[1]], 400), "italic")
    screen.say(question.message, "bold")
    for rank, choice in enumerate(question.choices, 1):
        screen.say(f"  {rank}. {choice.canonical}")
    if question.post is not None:
        screen.say(f"  {_NO_ORDER}. Ce n'est pas un ordre")
    screen.say(f"  {_FORCE}. Résoudre sans répondre au reste (passages douteux écartés, règles par défaut)", "dim")
    screen.say(f"  {_QUIT}. Quitter sans rien résoudre", "dim")


def _ask(screen: Screen, turn: Turn, question: Question, reading: Reading) -> Turn | None:
    """The turn with this question answered, or None to resolve it as it stands."""
    typed = "l'ordre en toutes lettres" if question.author else "le pseudo de l'auteur"
    while True:
        print(f"Votre choix, ou {typed} : ", end="", file=sys.stderr, flush=True)
        line = sys.stdin.readline()
        if not line or line.strip().lower() == _QUIT:
            raise Abort
        if line.strip().lower() == _FORCE:
            return None
        if line.strip():
            try:
                return _answered(turn, question, reading, line.strip())
            except InputError as error:
                screen.say(error.message, "red")


def _answered(turn: Turn, question: Question, reading: Reading, words: str) -> Turn:
    if words == _NO_ORDER and question.post is not None:
        return turn.amended(Amendment(question.post, question.author, question.span, ()))
    if not question.author:
        return _signed(turn, question, words)
    orders = _orders(turn, question, reading, words)
    amended = turn.amended(Amendment(question.post, question.author, question.span, orders))
    for refused in amended.read().rejected:
        if (refused.post, refused.span) == (question.post, question.span) and refused not in reading.rejected:
            raise InputError(f"Refusé : {refused.message}")
    return amended


def _orders(turn: Turn, question: Question, reading: Reading, words: str) -> tuple[Order, ...]:
    choices = {str(rank): choice.order for rank, choice in enumerate(question.choices, 1)}
    if (rank := words.rstrip(".")) in choices:
        return (choices[rank],)
    if rank.isdecimal():
        raise InputError(f"Il n'y a pas de choix {rank}.")
    earlier = [given.order for given in reading.orders if given.author == question.author]
    return read_order(turn.game, turn.position, question.author, words, earlier=earlier)


def _signed(turn: Turn, question: Question, name: str) -> Turn:
    known = speakers(turn.position)
    if name_key(name) not in known:
        raise InputError(f"{quoted(name)} ne joue pas dans cette partie. Pseudos connus : {listed(known.values())}.")
    author = known[name_key(name)]
    posts = [replace(post, author=author) if post.id == question.post else post for post in turn.posts]
    return replace(turn, posts=posts)
