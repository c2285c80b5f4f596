"""Readings and documents on a terminal. Users' words are shown as they are, never as markup or control codes."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from nlgm.french import count, listed, name_key
from nlgm.posts import Post
from nlgm.referee.reading import speakers
from nlgm.referee.stateless import NO_KNOWN_AUTHOR, Turn
from nlgm.resolver.verdicts import Accepted, Question, Reading, Rejection, Verdict

_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f]")
_PIPE_WIDTH = 120
_WORDS_SHOWN = 160
NOBODY = "(auteur inconnu)"

Cell = str | Text


def plain(words: str, style: str = "") -> Text:
    return Text(harmless(words), style)


def harmless(words: str) -> str:
    return _CONTROL.sub("", words)


def print_json(data: object) -> None:
    print(json.dumps(data, ensure_ascii=False, indent=2))


class Screen:
    def __init__(self, *, stderr: bool = False) -> None:
        self._console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
        if not self._console.is_terminal:
            self._console.width = max(self._console.width, _PIPE_WIDTH)

    def say(self, words: str = "", style: str = "") -> None:
        """Lines are left whole, so that they can be copied."""
        self._console.print(plain(words, style), soft_wrap=True)

    def heading(self, words: str) -> None:
        self._console.print()
        self._console.rule(plain(words, "bold"), align="left", style="dim")

    def table(self, title: str, header: Sequence[str], rows: Iterable[Sequence[Cell]], style: str = "") -> None:
        """Nothing is shown for no rows."""
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for name in header:
            table.add_column(plain(name), overflow="fold")
        for row in rows:
            table.add_row(*(plain(cell) if isinstance(cell, str) else cell for cell in row))
        if table.row_count:
            self.say(f"\n{title}", f"bold {style}")
            self._console.print(table)

    def posts(self, posts: Sequence[Post]) -> None:
        for post in posts:
            self.say(f"\n{post.author or NOBODY} :", "bold")
            self.say("\n".join(f"  {line}" for line in post.text.splitlines()))

    def reading(self, reading: Reading) -> None:
        texts: dict[str | None, str] = {post.id: post.text for post in reading.posts}

        def show(title: str, column: str, rows: Iterable[tuple[Verdict, Cell]], style: str) -> None:
            cells = ((each.author or NOBODY, _words(texts, each), cell) for each, cell in rows)
            self.table(title, ("Auteur", "Texte", column), cells, style)

        show("Ordres", "Ordre retenu", ((each, _order(each)) for each in reading.orders), "green")
        show("Questions", "Question", ((each, _question(each)) for each in reading.questions), "yellow")
        show("Refus", "Règle", ((each, _rejection(each)) for each in reading.rejected), "red")
        show("Remplacés ou annulés", "Ancien ordre", ((each, each.canonical) for each in reading.superseded), "")
        show("Laissés de côté", "Raison", ((each, each.message) for each in reading.ignored), "")
        remarks = ((each.author, each.message) for each in reading.remarks if each.code != NO_KNOWN_AUTHOR)
        self.table("Remarques", ("Auteur", "Remarque"), remarks)
        self.say(f"\n{_totals(reading)}", "bold")


def warn(turn: Turn, reading: Reading, *, assumed: bool) -> None:
    """Say on the error stream, even beside JSON, what would make the whole reading worthless."""
    screen = Screen(stderr=True)
    if assumed:
        title = turn.game.step(turn.position).title
        screen.say(f"Sans --position, c'est la position de départ qui sert : {turn.game.title}, {title}.", "dim")
    for remark in reading.remarks:
        if remark.code == NO_KNOWN_AUTHOR:
            seats = f" Le nom entre parenthèses ({turn.game.seat_word}) peut servir de pseudo." if assumed else ""
            hint = "Chaque message doit suivre une ligne « Pseudo : » ; pour un message seul, donnez --author."
            screen.say(f"ATTENTION. {remark.message}{seats}\n{hint}", "bold red")
            return
    known = speakers(turn.position)
    others = dict.fromkeys(post.author for post in reading.posts if post.author and name_key(post.author) not in known)
    if assumed and others:
        screen.say(f"Auteurs inconnus de cette position, donc pas lus : {listed(others)}.", "yellow")


def _words(texts: Mapping[str | None, str], verdict: Verdict) -> Text:
    words = texts.get(verdict.post, "")[verdict.span[0] : verdict.span[1]]
    line = plain(" ".join(words.split()), "dim")
    line.truncate(_WORDS_SHOWN, overflow="ellipsis")
    return line


def _with_asides(first: str, asides: Iterable[str]) -> Text:
    return Text("\n").join([plain(first), *(plain(aside, "italic") for aside in asides)])


def _order(given: Accepted) -> Text:
    return _with_asides(given.canonical, (f"↳ {note.message}" for note in given.notes))


def _question(question: Question) -> Text:
    return _with_asides(question.message, (f"{n}. {choice.canonical}" for n, choice in enumerate(question.choices, 1)))


def _rejection(rejection: Rejection) -> Text:
    instead = rejection.instead.canonical if rejection.instead else ""
    return _with_asides(rejection.message, [] if instead in rejection.message else [f"↳ Possible : {instead}"])


def _totals(reading: Reading) -> str:
    parts = [
        count(len(reading.orders), "ordre"),
        count(len(reading.questions), "question"),
        count(len(reading.rejected), "refus", "refus"),
    ]
    return f"{count(len(reading.posts), 'message')} : {listed(parts)}."
