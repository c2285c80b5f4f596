"""Finding requests for a free roll in a post: "je lance 2d6", "2dé6", "1 dé 6", "2D6+1"."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from pydantic import ValidationError

from nlgm import limits
from nlgm.french import fold, number, quoted
from nlgm.games.base import AnyGame, Position
from nlgm.grammar.masking import mask
from nlgm.posts import Post, Span
from nlgm.referee.rolls import MAX_MODIFIER, FreeRoll
from nlgm.resolver.findings import Breach, Chatter, Context, Doubt, Finding, Proposal

_REACH = 120
"""How far from its dice a request's words are looked for."""
_UNITS = "un deux trois quatre cinq six sept huit neuf dix onze douze"
_NUMBERS = {word: value for value, word in enumerate(_UNITS.split(), 1)} | {"vingt": 20, "trente": 30, "cent": 100}
_NUMBER = rf"\d{{1,9}}|(?a:{'|'.join(_NUMBERS)})\b"
_GAP = r"[^\S\n]{0,3}"
_DIE = r"d(?:[éèe]\u0301?s?)?"
_DICE = re.compile(
    rf"""(?<![\w/=#.@%&?])(?:(?P<dice>{_NUMBER}){_GAP})?(?P<die>{_DIE}{_GAP})(?:(?:[àa]|de){_GAP})?
    (?P<sides>(?<![a-z])(?:{_NUMBER})|\d{{1,9}})(?P<faces>{_GAP}faces?)?
    (?:{_GAP}(?P<sign>[+−–-]){_GAP}(?P<modifier>\d{{1,9}})(?!\d|{_GAP}{_DIE}{_GAP}\d))?(?![\w/])""",
    re.IGNORECASE | re.VERBOSE,
)
_HINT = re.compile(rf"(?i)(?<![a-zé]){_DIE}(?:\d|\s+(?:(?:[àa]|de)\s+)?(?:{_NUMBER}))")
_STOP = re.compile(r"[.!?;…\n]")

# These match folded text. `_LEAD` is the request's own words, up to the dice.
_FILLER = r"(?:(?:donc|alors|aussi|encore|maintenant|ensuite|moi|me|nous|bien|mes|les|le|mon|un|de) )*"
_THROW = r"(?:re)?(?:lanc|jett?|tir|roul)"
_LEAD = re.compile(
    rf"""(?:\b(?P<wish>(?:je\ |j'?|on\ )(?:vais|va|veux|voudrais|aimerais|souhaite)\ (?:bien\ )?
          |(?P<polite>(?:peux|pourrais)[-\ ]tu\ |(?:pouvez|pourriez)[-\ ]vous\ |(?:tu\ peux|merci\ de)\ ))
          (?:me\ |nous\ )?(?:{_THROW}er|faire)
       |\b(?P<self>(?:je\ |j'?|nous\ |on\ )(?:{_THROW}(?:e|ons)|fais|demande))
       |(?<![\w'])/?(?:{_THROW}er?(?:-moi)?|jet|roll|r))\ ?:?\ ?(?:{_FILLER.replace(" ", "[ ]")}(?:jet|lancer)\ )?
       {_FILLER.replace(" ", "[ ]")}$""",
    re.VERBOSE,
)
_OPENING = re.compile(r"(?:^|[:,])[\W\d]*(?:(?:et|puis|allez|bon|un|mj)\W+)*$")
_NOT_NOW = re.compile(r"\b(?:ne|n'|pas|jamais|sans|hier|demain|prochaine?|derniere?|exemple|ex|regles?)(?:\b|(?<='))")
_CONDITION = re.compile(r"\b(?:si|s'ils?|sinon|sauf|ou|quand|lorsque|au cas|en cas|a moins|peut-etre)\b")
_YIELDS = r"[:=→(]|->|\b(?:obtiens|obtenu|fais|fait|donnee?|donnent|resultats?|total|soit)\b"
_RESULT = re.compile(rf"\W*(?:et )?\d|.*?(?:{_YIELDS})\W*(?:un )?\d")
_PURPOSE = re.compile(r"\W*(?:$|(?:pour|svp|stp|s'il|merci)\b)")
_JOINED = re.compile(r"\W*(?:(?:et|puis|plus)\W+)*")
_COURTESY = re.compile(r"s'il (?:te|vous) plait")


def split_rolls(post: Post, claimed: Callable[[], Iterable[Span]] = tuple) -> tuple[Post, tuple[Finding, ...]]:
    """The post as its game may read it, with the requests blanked, and what was found about dice.

    A request within longer words that the game has `claimed` ("je lance 1d6 pour les objectifs") is left to it.
    """
    if not _HINT.search(post.text) or not _DICE.search(post.text):
        return post, ()
    findings = tuple(_findings(mask(post.text)))
    if not all(isinstance(finding, Chatter) for finding in findings):
        orders = list(claimed())
        findings = tuple(each for each in findings if not any(_runs_past(span, each.span) for span in orders))
    letters = list(post.text)
    for finding in findings:
        if not isinstance(finding, Chatter):
            start, end = finding.span
            letters[start:end] = " " * (end - start)
    return replace(post, text="".join(letters)), findings


def own_rolls(game: AnyGame, position: Position, post: Post, context: Context) -> list[Span]:
    """Where the game itself reads a request for one of its own rolls."""
    findings = game.read(position, post, replace(context, orders=list(context.orders), trace=None))
    return [each.span for each in findings if isinstance(each, Proposal) and game.is_roll(each.order)]


def _runs_past(order: Span, request: Span) -> bool:
    return order[0] <= request[0] and order[1] > request[1]


def _findings(live: str) -> Iterator[Finding]:
    asked_until = None
    for seen, dice in enumerate(_DICE.finditer(live)):
        if seen == limits.DICE_MENTIONS:
            message = f"Ce message cite plus de {number(seen)} jets de dés : à partir d'ici, aucun n'est lancé."
            yield Breach(dice.span(), "too_many_rolls", message)
            return
        before = _STOP.split(live[max(0, dice.start() - _REACH) : dice.start()])[-1]
        rest = live[dice.end() : dice.end() + _REACH].partition("\n")[0]
        between = None if asked_until is None else live[asked_until : min(dice.start(), asked_until + _REACH)]
        joined = between is not None and "\n" not in between and bool(_JOINED.fullmatch(between))
        if finding := _judge(dice, before, rest, joined=joined):
            asked_until = dice.end() if isinstance(finding, Proposal) else None
            yield finding


def _judge(dice: re.Match[str], before: str, rest: str, *, joined: bool) -> Finding | None:
    """`before` and `rest` are the words on either side; `joined` dice carry on a request ("2d6 et 1d20")."""
    head = _plain(before)
    rest = _COURTESY.sub("svp", _plain(_DICE.sub("des", rest)))
    tail, lead = _STOP.split(rest)[0], _LEAD.search(head)
    if not _means_dice(dice, announced=bool(lead), ends=bool(_PURPOSE.match(tail))):
        return None
    opens = bool(_OPENING.search(head[: lead.start()] if lead else head))
    question = rest[len(tail) :].startswith("?") and not (lead and lead["polite"])
    cited = head.count("«") > head.count("»") or head.count('"') % 2
    aside = _NOT_NOW.search(f"{head.rpartition(',')[2]} {tail.partition(',')[0]}")
    if not (lead or opens or joined) or question or cited or aside or _RESULT.match(rest):
        return Chatter(dice.span(), "dice_mention", "Ces dés sont cités, pas demandés : ils ne sont pas lancés.")
    span = (dice.start() - (len(head) - lead.start() if lead else 0), dice.end())
    plain = (
        bool(lead["wish"] or lead["self"] or opens) if lead else joined or bool(_PURPOSE.match(tail) or "des" in tail)
    )
    return _request(dice, span, sure=plain and not _CONDITION.search(f"{head} {tail}"))


def _means_dice(dice: re.Match[str], *, announced: bool, ends: bool) -> bool:
    """ "200 de 9" moves troops and "dé 2" names a die: loose spellings need a verb of rolling."""
    die = dice["die"].lower()
    if dice["faces"]:
        return True
    if die.isascii() and die != die.rstrip():
        return announced and ends and _value(dice["dice"]) <= len(_UNITS.split())
    return bool(dice["dice"]) or announced or (die == "d" and ends and _value(dice["sides"]) in (6, 20, 100))


def _request(dice: re.Match[str], span: tuple[int, int], *, sure: bool) -> Finding:
    modifier = int(dice["modifier"] or 0) * (1 if dice["sign"] == "+" else -1)
    try:
        roll = FreeRoll(dice=_value(dice["dice"]), sides=_value(dice["sides"]), modifier=modifier)
    except ValidationError:
        bounds = f"de 1 à {limits.DICE} dés de 2 à {number(limits.SIDES)} faces"
        bounds += f", avec un modificateur de {number(MAX_MODIFIER)} au plus"
        return Breach(span, "impossible_roll", f"{quoted(dice[0])} ne se lance pas : un jet compte {bounds}.")
    if sure:
        return Proposal(span, roll)
    return Doubt(span, "maybe_roll", f"Faut-il lancer {quoted(dice[0])} ?", [roll])


def _value(word: str | None) -> int:
    return 1 if word is None else _NUMBERS.get(fold(word)) or int(word)


def _plain(words: str) -> str:
    """Folded letter by letter, so that offsets hold."""
    return "".join(map(_plain_letter, words))


@lru_cache(maxsize=2_000)
def _plain_letter(letter: str) -> str:
    return " " if letter.isspace() else fold(letter)[:1] or " "
