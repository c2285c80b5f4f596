"""Words beside an order that it does not account for, and that may change it."""

from collections.abc import Sequence
from itertools import pairwise

from nlgm.games.anneau import orders as o
from nlgm.games.anneau.reading.meaning import Meaning
from nlgm.grammar.frames import Frame
from nlgm.grammar.tokens import Token, at, extent
from nlgm.models import Order
from nlgm.resolver import remarks

_COUNTED = (o.Attack, o.Move, o.Advance, o.MoveCharacters, o.Separate)
_NAMING = (*_COUNTED, o.Recruit, o.Summon, o.Guide, o.Politics, o.Deploy, o.SetTroops, o.SetCharacter, o.SetPolitics)
_SEVERAL = ("deux", "trois", "2", "3")


def question(reader: Meaning, frame: Frame, orders: Sequence[Order]) -> str | None:
    order, words = orders[0], reader.clause(frame)
    if _is_a_remark(reader, frame):
        return "est-ce un ordre, ou une simple remarque ?"
    if isinstance(order, _NAMING) and (name := _unknown_name(reader, frame)):
        return f"que désigne {reader.quote(extent([name]))} ?"
    removes = frame.kind == "losses" or (frame.kind == "listed" and isinstance(order, o.SetTroops | o.Losses))
    if not removes and any(token.marks.get("minus") for token in frame.tokens):
        return "ces figurines sont-elles en plus, ou en moins ?"
    if isinstance(order, _COUNTED) and (_has_more_troops(reader, frame) or _counts_the_enemy(reader, frame)):
        return "qui part au juste, et qui reste ?"
    if isinstance(order, o.Action) and any(one.key in _SEVERAL and two.key == "fois" for one, two in pairwise(words)):
        return "un dé ne donne qu'une action. Faut-il jouer la première ?"
    if isinstance(order, o.Allocate) and any("keep" in word for word in words):
        return "combien de dés vont en Traque ?"
    lead = [word for word in words if frame.span[0] < word.start < frame.span[1]]
    if isinstance(order, o.Adjust) and order.exactly and any(map(remarks.is_unknown, lead)):
        return "est-ce un gain, une perte ou la nouvelle valeur ?"
    if isinstance(order, o.Stay) and any("settlement" in word for word in words) and reader.legal(o.Withdraw()):
        return "l'armée combat-elle dehors, ou se replie-t-elle dans la forteresse ?"
    return None


def _is_a_remark(reader: Meaning, frame: Frame) -> bool:
    passage = reader.passage
    if reader.rules_as_mj and any(remarks.is_qualified(passage, part.token) for part in frame.all("remove", "number")):
        return True
    head = next((token for token in frame.tokens if token.features), None)
    if head is None or any("request" in word for word in remarks.around(passage, head)[0][-2:]):
        return False
    return remarks.is_governed(passage, head) or remarks.is_judged(passage, frame, head)


def _unknown_name(reader: Meaning, frame: Frame) -> Token | None:
    """A word that we do not know, where one more name would stand: listed with one, or with a capital in the order."""
    words = reader.sentence_of(frame).tokens
    head = next((token for token in frame.tokens if token.features), frame.tokens[-1])
    before, after = remarks.around(reader.passage, head)
    for index, word in enumerate(words):
        inside = frame.span[0] < word.start < frame.span[1] or "with" in at(words, index - 1)
        named = word.text.istitle() and inside and word in (*before[1:], *after)
        if remarks.is_unknown(word) and (named or _is_listed(words, index, frame)):
            return word
    return None


def _is_listed(words: Sequence[Token], index: int, frame: Frame) -> bool:
    """ "Boromir et Pépin", "le nabot et Boromir". After a comma, it takes a capital."""
    capital = words[index].text.istitle()
    start = index - at(words, index - 1).any("article", "mine", "one")
    for near, step, far in ((start, -1, index + 1), (index, 1, start - 1)):
        joint, other, beyond = at(words, near + step), at(words, near + 2 * step), at(words, far)
        if "and" in joint and other in frame.tokens and other.any("character", "nation", "figure"):
            alone = bool(beyond.gap) or beyond in frame.tokens or "to" in beyond
            if (capital and index > 0) if joint.key == "," else (capital or alone):
                return True
    return False


def _has_more_troops(reader: Meaning, frame: Frame) -> bool:
    """ "deux gars", "…, enfin juste deux", "4 régulières et le troll", "tous sauf Gandalf"."""
    words = reader.sentence_of(frame).tokens
    last = words.index(frame.tokens[-1]) if frame.tokens[-1] in words else len(words)
    near = [*reader.clause(frame), *(word for word in words[last : last + 5] if word not in reader.framed)]
    number = any("number" in word and word.mood is None and not word.negated for word in near)
    joint, article, noun, following = (at(words, last + step) for step in range(1, 5))
    listed = joint.key == "et" and article.any("article", "one", "mine") and remarks.is_unknown(noun) and following.gap
    excepted = any("except" in one and "character" in other for one, other in pairwise(words))
    return number or excepted or bool(listed and "figure" in frame.tokens[-1])


def _counts_the_enemy(reader: Meaning, frame: Frame) -> bool:
    """ "J'attaque les 2 régulières d'Osgiliath", "… Osgiliath et ses 2 régulières"."""
    verb = frame.first("attack")
    after: list[Token] = [part.token for part in frame.all("figure") if verb and part.token.start > verb.token.start]
    lead = remarks.around(reader.passage, after[0])[0] if after else []
    return at(lead, len(lead) - 1).key in ("les", "ses", "tes", "la", "l") and not any("with" in word for word in lead)
