"""Frames that give a number (a count, a score, a mark), and the MJ's other words."""

from collections.abc import Iterator

from nlgm.games.tournoi import orders as o
from nlgm.games.tournoi.reading.facts import UNKNOWN, Amount, Tally
from nlgm.games.tournoi.reading.outcomes import chatter, objective_key
from nlgm.games.tournoi.reading.sides import Sides
from nlgm.games.tournoi.rules.scoring import possible_scores
from nlgm.grammar.frames import Frame
from nlgm.grammar.tokens import Gap, Token
from nlgm.resolver.findings import Doubt, Finding, Proposal, Withdrawal

MARKS = ("composition", "painting", "conduct", "penalty")
_LOST_ONES = ("unit", "character", "general", "standard", "small", "expendable", "models")
_GREATEST_SCORE = 20
_MANY = 10
"""A bare number this great among the dead counts models, not units."""


def topic_of(reader: Sides, frame: Frame) -> str | None:
    """What a frame says that it counts, apart from the word next to its number."""
    said = [objective_key(reader, value) for value in frame.values("objective", "thing")]
    return next((topic for topic in said if topic != "points"), None)


def thing_of(reader: Sides, frame: Frame) -> str:
    amount: Amount = frame.value("amount")
    discourse, topic = reader.discourse, topic_of(reader, frame)
    afresh = frame.has("to_side", "for_side") and discourse.thing and not reader.carries_on(frame)
    graded = (topic or (None if afresh else discourse.topic)) in MARKS[:2]
    if frame.all("amount")[0].token.marks.get("negative") and not graded:
        return "penalty"
    if amount.thing not in (None, "points") and not (amount.thing == "models" and (topic or discourse.topic) in MARKS):
        return amount.thing
    if topic:
        return topic
    scenario = reader.position.scenario(reader.round_of(frame))
    follows = reader.carries_on(frame) or len(amount.numbers) == 1
    if frame.value("deed") == "lost" and reader.stated(frame, "subject") in reader.position.teams:
        return "penalty"
    if amount.numbers in possible_scores(scenario) and discourse.topic not in MARKS and discourse.kind != "tally":
        return "score"
    if discourse.topic in MARKS or (discourse.topic and not discourse.thing):
        return discourse.topic or ""
    if scenario == "battle_line" and max(amount.numbers) > _GREATEST_SCORE:
        return "pv"
    if scenario == "snots" and amount.thing is None and (frame.has("deed") or follows) and discourse.thing == "snot":
        return "snot"
    if follows and discourse.thing in _LOST_ONES and amount.thing is None and amount.numbers[0] >= _MANY:
        return "models"
    if follows and discourse.thing and (len(amount.numbers) == 1 or frame.has("deed")):
        return "central" if discourse.thing in ("camp", "home") else discourse.thing
    return "score"


def tally(reader: Sides, frame: Frame) -> Iterator[Finding]:
    if frame.has("heading"):
        return
    amount: Amount = frame.value("amount")
    thing, strangers = thing_of(reader, frame), reader.strangers(frame)
    if thing in MARKS:
        yield _grade(reader, frame, thing, amount)
        return
    if thing == "models" and (frame.value("deed") or _implied_deed(reader, frame, thing)) not in ("killed", "lost"):
        yield (
            reader.not_understood(frame.tokens)
            if frame.has("subject") and reader.discourse.thing
            else chatter(reader, frame)
        )
        return
    lone = len(amount.numbers) == 1 and not frame.has("deed", "objective", "thing")
    idle = reader.position.duel_of(reader.context.author) is None and not any(
        t.marks.get("named") for t in frame.tokens
    )
    if reader.context.is_mj and len(amount.numbers) == 1 and not any(w.marks.get("named") for w in reader.words):
        yield chatter(reader, frame)
        return
    if lone and amount.thing is None and reader.discourse.kind == "throw" and reader.carries_on(frame):
        yield reader.ask(frame, "ambiguous", "est-ce un autre dé ?")
        return
    if (lone and strangers and amount.thing is None and not reader.discourse.thing) or (
        idle
        and not reader.discourse.named
        and (lone or (reader.senses["amount"] == 1 and len(amount.numbers) == 1 and not reader.context.is_mj))
    ):
        yield chatter(reader, frame)
        return
    if (
        lone
        and not frame.has("subject", "owner")
        and reader.sentence_of(frame).ending == "?"
        and not reader.discourse.subject
    ):
        yield chatter(reader, frame)
        return
    stated = reader.stated(frame, "subject") if frame.has("to_side", "of_side") or amount.against else None
    stated = stated or reader.stated(frame, "owner", "subject") or _owner_ahead(reader, frame)
    side = stated or reader.implied(frame)
    if side in reader.position.teams and (strangers or thing == "score"):
        yield chatter(reader, frame)
        return
    seat = reader.seat(frame, side)
    if isinstance(seat, Doubt):
        yield seat
        return
    numbers, favoured = amount.numbers, frame.has("owner") and not (amount.against and frame.has("subject"))
    if favoured and not seat.own and not amount.against:
        numbers = tuple(sorted(numbers, reverse=True))
    if len(numbers) == 2 and favoured and (numbers[0] < numbers[1] or (amount.against and not seat.own)):
        yield reader.ask(frame, "ambiguous", "qui a fait quel nombre ?")
        return
    deed = frame.value("deed") or _implied_deed(reader, frame, thing)
    fact = Tally(
        player=seat.player,
        round=seat.round,
        thing="unit" if amount.thing is None and thing in _LOST_ONES else thing,
        victim=amount.victim,
        deed=deed,
        own=seat.own,
        numbers=numbers,
        ordered=len(numbers) == 1 or bool(stated) or numbers[0] == numbers[1] or reader.mentions("own_first"),
        sided=bool(stated) or (reader.carries_on(frame) and reader.discourse.subject is not None),
    )
    yield Proposal(frame.span, fact)


def _implied_deed(reader: Sides, frame: Frame, thing: str) -> str | None:
    """ "J'en ai tué un, lui deux" keeps the verb, and "…, lui en a deux" does not."""
    owns = any("have" in word and word.text.lower() != "à" for word in reader.clause_of(frame))
    carried = reader.carries_on(frame) or not reader.discourse.thing or thing in _LOST_ONES
    renamed = thing == "snot" and frame.value("amount").thing and reader.discourse.thing and frame.has("subject")
    return reader.discourse.deed if carried and not owns and not renamed else None


def _owner_ahead(reader: Sides, frame: Frame) -> str | None:
    """In "920 PV et un quart pour lui", the side comes last."""
    ahead: list[Token] = [token for token in reader.sentence_of(frame).tokens if token.start >= frame.span[1]]
    for token in ahead:
        if token.key == "," or token.gap >= Gap.CLAUSE or "side" in token:
            return None
        if "for_side" in token:
            piece = next((p for p in reader.pieces if isinstance(p, list) and token in p[0].tokens), None)
            if piece is None or (reader.carries_on(frame) and reader.discourse.verbal):
                return None
            return reader.stated(piece[0], "owner")
    return None


def _grade(reader: Sides, frame: Frame, kind: str, amount: Amount) -> Finding:
    position, points = reader.position, amount.numbers[0]
    side = reader.stated(frame, "owner", "subject")
    named = any(token.marks.get("named") for token in frame.tokens)
    side = side if named else reader.discourse.named
    team = side if side in position.teams else position.team_of(side or "")
    if not reader.context.is_mj and (not named or (reader.strangers(frame) and kind != "penalty")):
        return chatter(reader, frame)
    if team is None or side is None or (not named and reader.strangers(frame)):
        return reader.ask(frame, "unknown_team", "de quelle équipe s'agit-il ?")
    scale = {"conduct": (10,), "composition": (5, 20), "painting": (20,)}.get(kind, ())
    negative = frame.all("amount")[0].token.marks.get("negative")
    words, start = reader.clause_of(frame), frame.all("amount")[0].token.start
    taken = any(word.value("thing") == "penalty" for word in words)
    relative = any(word.key in ("plus", "moins", "bonus", "supplementaire", "supplementaires") for word in words)
    changed = negative or relative or reader.post.text[:start].endswith("+") or (taken and kind != "conduct")
    if (len(amount.numbers) > 1 and amount.numbers[1] not in scale) or (changed and kind != "penalty"):
        return reader.not_understood(frame.tokens)
    inherited = not topic_of(reader, frame) and amount.thing != kind
    if (
        inherited
        and (amount.thing == "points" or not reader.carries_on(frame))
        and not negative
        and reader.strangers(frame)
    ):
        return reader.ask(frame, "ambiguous", "est-ce une note, et laquelle, ou une pénalité ?")
    if kind == "penalty" or taken or frame.value("deed") == "lost":
        return Proposal(frame.span, o.Penalty(team=team, points=points))
    if side != team and kind == "composition":
        return Proposal(frame.span, o.PlayerMark(player=side, points=points))
    order = o.Mark.model_validate({"kind": kind, "team": team, "points": points})
    return (
        Proposal(frame.span, order)
        if side == team
        else reader.ask(frame, "ambiguous", "est-ce la note de l'équipe ?", [order])
    )


def fixture(reader: Sides, frame: Frame) -> Iterator[Finding]:
    position = reader.position
    sides = [reader.who(part, frame) for part in frame.parts if part.kind.endswith("side")]
    if not reader.context.is_mj or not all(side in position.teams for side in sides):
        return
    number = reader.rounds.get(reader.sentence_of(frame)) or position.round or 1
    order = o.Pair(team=sides[0], opponent=sides[1] if len(sides) > 1 else None, round=number)
    current = position.match_of(order.team)
    if number == position.round and (order.opponent in current.teams if current else order.opponent is None):
        yield chatter(reader, frame)
    else:
        yield Proposal(frame.span, order)


def command(reader: Sides, frame: Frame) -> Iterator[Finding]:
    if frame.has("cancel"):
        if not reader.mentions("amount", "card", "verdict", "objective", "margin", "confirm", "dispute"):
            yield _cancel(reader, frame)
    elif frame.has("lots"):
        side = reader.stated(frame, "owner") or reader.discourse.named or UNKNOWN
        team = side if side in reader.position.teams else reader.position.team_of(side)
        yield (
            Proposal(frame.span, o.DrawLots(team=team))
            if team
            else reader.ask(frame, "unknown_team", "pour quelle équipe ?")
        )
    else:
        yield Proposal(
            frame.span, o.Start() if frame.has("opening") else o.Close() if frame.has("close") else o.AllowRematch()
        )


def _cancel(reader: Sides, frame: Frame) -> Finding:
    """Taking everything back is plain only when the author has spoken of one thing."""
    subjects = {order.player if isinstance(order, o.AtTable) else order for order in reader.context.orders}
    if len(subjects) == 1 and len(reader.strangers(frame)) < 3:
        return Withdrawal(frame.span, lambda order: True)
    return reader.ask(frame, "missing_part", "que faut-il annuler, et par quoi le remplacer ?")
