"""Frames about the running of a game: a die, the answer to a report, a forfeit, a withdrawal."""

from collections.abc import Iterator
from itertools import pairwise

from nlgm.games.tournoi import orders as o
from nlgm.games.tournoi.reading.facts import UNKNOWN
from nlgm.games.tournoi.reading.outcomes import chatter
from nlgm.games.tournoi.reading.sides import Seat, Sides
from nlgm.games.tournoi.rules.scoring import FIRST_LAST_TURN
from nlgm.grammar.frames import Frame
from nlgm.resolver.findings import Doubt, Finding, Proposal


def die(reader: Sides, frame: Frame) -> Iterator[Finding]:
    if frame.has("guessed") and reader.strangers(frame):
        yield chatter(reader, frame)
        return
    seat = reader.seat(frame, reader.stated(frame, "owner", "subject") or reader.discourse.focus or UNKNOWN)
    if isinstance(seat, Doubt):
        yield seat
        return
    words = reader.sentence_of(frame).tokens
    kinds = {word.value("die") for word in words} - {None, "die"}
    before = [word for word in reversed(words) if word.start < frame.span[0]]
    turn = next((word.value("turn") for word in (*reader.clause_of(frame), *before, *words) if "turn" in word), None)
    face, scenario = frame.value("face"), reader.position.scenario(seat.round)
    order: o.AnyOrder = o.ObjectiveRoll(player=seat.player, round=seat.round, die=face)
    if "end" in kinds or (scenario == "snots" and "objectives" not in kinds):
        duel = reader.position.duel_of(seat.player, seat.round)
        due = FIRST_LAST_TURN + len(duel.end_rolls if duel else ())
        order = o.EndRoll(player=seat.player, round=seat.round, turn=turn or due, die=face)
    if (
        kinds
        or ((turn or frame.has("roll")) and scenario == "snots")
        or (scenario == "objectives" and not reader.strangers(frame))
    ):
        yield Proposal(frame.span, order)
    elif reader.legal(order):
        yield reader.ask(frame, "ambiguous", "de quel dé s'agit-il ?", [order])
    else:
        yield chatter(reader, frame)


def answer(reader: Sides, frame: Frame) -> Iterator[Finding]:
    position, context = reader.position, reader.context
    kind = o.Dispute if frame.has("dispute") else o.Confirm
    side = reader.stated(frame, "owner", "rival") or reader.stated(frame, "subject") or reader.discourse.focus
    if context.is_mj and not any(token.marks.get("named") for token in frame.tokens):
        named = [word for word in reader.clause_of(frame) if word.marks.get("named")]
        side = next((v[0] for word in named for kind, v in word.senses.items() if kind.endswith("side")), side)
    about = frame.has("thing", "every") or any(word.key.startswith("resultat") for word in reader.clause_of(frame))
    if side in position.teams or frame.has("every"):
        team = side if side in position.teams else position.team_of(context.author)
        yield from _for_the_team(reader, frame, kind, team)
        return
    facing = reader.opponent(side, frame) if frame.has("rival") and not frame.has("owner") else None
    seat = reader.seat(frame, facing or side or UNKNOWN)
    duel = position.duel_of(seat.player, seat.round) if isinstance(seat, Seat) else None
    pending = bool(duel and isinstance(seat, Seat) and not duel.score and duel.opponent(seat.player) in duel.reports)
    if frame.has("assent") and not about:
        alone = not reader.mentions("confirm", "dispute", "amount", "verdict", "objective")
        if not (pending and alone and sum(not word.senses for word in reader.sentence_of(frame).tokens) < 2):
            return
    opposed = any(word.marks.get("named") for word in reader.clause_of(frame)) and pending
    if not about and not frame.has("assent") and (len(reader.strangers(frame)) > 1 + opposed or not duel):
        reported = pending or bool(duel and duel.reports and not duel.score) or (duel and frame.has("dispute"))
        yield reader.not_understood(frame.tokens) if reported else chatter(reader, frame)
    elif isinstance(seat, Doubt):
        yield seat
    else:
        # The MJ upholds the report of the player named, whoever was spoken of before.
        yield Proposal(frame.span, kind(player=side if context.is_mj and side else seat.player, round=seat.round))


def _for_the_team(
    reader: Sides, frame: Frame, kind: type[o.Confirm | o.Dispute], team: str | None
) -> Iterator[Finding]:
    """Every open game of that team's match, or of the round for an MJ who names none."""
    position, author = reader.position, reader.context.author
    match = position.match_of(team)
    duels = [duel for duel in (match.games if match else [d for _, d in position.duels()]) if not duel.score]
    if reader.context.is_mj:
        players = [next(iter(duel.reports)) for duel in duels if len(duel.reports) == 1]
    else:
        players = [name for duel in duels for name in duel.players if author in (name, position.captain_of(name))]
    yield from (Proposal(frame.span, kind(player=name)) for name in players)
    if not players:
        yield reader.not_understood(frame.tokens)


def forfeit(reader: Sides, frame: Frame) -> Iterator[Finding]:
    side = reader.stated(frame, "owner", "subject") or reader.implied(frame)
    words, number = reader.sentence_of(frame).tokens, reader.rounds.get(reader.sentence_of(frame))
    if any(one.key in ("le", "la") and other.key.startswith("declar") for one, other in pairwise(words)):
        named = [word for word in reader.recent_words(frame) if word.marks.get("named")][-1:]
        side = next((v[0] for word in named for kind, v in word.senses.items() if kind.endswith("side")), UNKNOWN)
    hinted = set(frame.values("forfeit")) == {"absent"}
    if hinted and reader.mentions("forfeit:forfeit"):
        return
    if side in reader.position.teams or (frame.value("subject") == "we" and not frame.has("owner")):
        team = side if side in reader.position.teams else reader.position.team_of(reader.context.author) or UNKNOWN
        if number is None:
            yield reader.ask(frame, "ambiguous", "l'équipe quitte-t-elle le tournoi ?", [o.Withdraw(team=team)])
        else:
            yield from (Proposal(frame.span, o.Forfeit(player=n, round=number)) for n in reader.position.roster(team))
    elif side not in reader.position.players:
        yield reader.ask(frame, "unknown_player", "qui déclare forfait ?")
    else:
        order = o.Forfeit(player=side, round=number)
        dated = any(
            word.key in ("demain", "dimanche", "samedi", "rondes", "suite", "reste") or word.value("objective")
            for word in words
        )
        unsure = hinted or reader.strangers(frame) or dated or any("verdict" in word for word in words)
        unsure = unsure or any("amount" in word for word in reader.clause_of(frame))
        question = "qui déclare forfait, et pour quelle ronde ?"
        yield reader.ask(frame, "ambiguous", question, [order]) if unsure else Proposal(frame.span, order)


def withdrawal(reader: Sides, frame: Frame) -> Iterator[Finding]:
    position = reader.position
    side = reader.stated(frame, "owner", "subject")
    team = side if side in position.teams else position.team_of(side or reader.context.author)
    if team is None:
        yield reader.ask(frame, "unknown_team", "quelle équipe quitte le tournoi ?")
        return
    words = reader.clause_of(frame)
    whole = (
        side in position.teams
        or frame.value("subject") == "we"
        or any("equipe" in word.key or "general" in word.key for word in words)
    )
    if whole and all(word.key == "tournoi" for word in reader.strangers(frame)):
        yield Proposal(frame.span, o.Withdraw(team=team))
    else:
        alone = [o.Forfeit(player=side)] if side in position.players else []
        yield reader.ask(frame, "ambiguous", "est-ce toute l'équipe qui s'en va ?", [o.Withdraw(team=team), *alone])
