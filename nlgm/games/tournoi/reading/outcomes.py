"""Frames that tell how an objective or a game ended."""

from collections.abc import Iterator

from nlgm.games.tournoi import orders as o
from nlgm.games.tournoi.position import Ending
from nlgm.games.tournoi.reading.facts import UNKNOWN, Won
from nlgm.games.tournoi.reading.names import is_stranger
from nlgm.games.tournoi.reading.sides import Seat, Sides
from nlgm.games.tournoi.rules.scoring import OBJECTIVES, OPPOSITE, RANKS, ranked
from nlgm.grammar.frames import Frame
from nlgm.grammar.tokens import Token, at
from nlgm.resolver.findings import Chatter, Doubt, Finding, Proposal


def chatter(reader: Sides, frame: Frame) -> Chatter:
    return Chatter(frame.span, "remark", f"{reader.quote(frame.span)} se lit comme une remarque, pas comme un ordre.")


def ending_of(reader: Sides, frame: Frame) -> Ending:
    """For the frame's own side. "Je subis une défaite" and "j'arrache un nul" take their last word."""
    endings = [part.value for part in frame.parts if part.kind in ("verdict", "gain", "sweep", "rout")]
    if frame.has("crushed"):
        return "loss"
    if frame.has("elliptic") and reader.carries_on(frame) and reader.discourse.ending == "loss":
        return "loss"
    return "draw" if "draw" in endings else "loss" if "loss" in endings else "win"


def side_of(reader: Sides, frame: Frame) -> str:
    if frame.has("gain") or (frame.has("subject") and frame.has("to_side") and frame.has("verdict")):
        return reader.stated(frame, "subject") or reader.stated(frame, "owner") or reader.implied(frame)
    if frame.has("by_side") and frame.has("crushed", "subject"):
        return reader.stated(frame, "subject") or reader.implied(frame)
    if side := reader.stated(frame, "owner", "subject"):
        return side
    side, discourse = reader.implied(frame), reader.discourse
    if frame.has("beat"):
        return side if side == discourse.subject and reader.carries_on(frame) else UNKNOWN
    noun = not any(token.features for token in frame.tokens)
    if noun and discourse.verbal and side == reader.opponent(discourse.focus, frame):
        return discourse.focus or UNKNOWN if ending_of(reader, frame) == "draw" else UNKNOWN
    return side


def _is_twisted(reader: Sides, frame: Frame) -> bool:
    """Whether words that the frame leaves out may turn it round: a negation, or the verb of "j'ai pris un massacre"."""
    clause = reader.clause_of(frame)
    if not frame.negated and any("not" in word or word.key == "ni" for word in clause):
        return True
    if any(token.features for token in frame.tokens if "side" not in token) or frame.kind != "game":
        return False
    if ending_of(reader, frame) == "draw":
        return False
    start = frame.all("verdict", "margin", "crushed", "beat")[0].token.start
    lead = [word for word in clause if word.start < start and word not in frame.tokens]
    acts = any(
        is_stranger(word) or (word.features and not word.any("have", "be", "rolled", "deed", "filler")) for word in lead
    )
    return acts and any(word.any("side", "i") for word in clause if word.start < start)


def objective_key(reader: Sides, said: str) -> str:
    capture = reader.position.options.capture
    return {"capture": capture, "supremacy": "rout" if capture == "control" else "control"}.get(said, said)


def objective(reader: Sides, frame: Frame) -> Iterator[Finding]:
    strangers = len(reader.strangers(frame))
    if frame.has("elliptic", "sweep", "rout") and strangers > frame.has("rout"):
        yield reader.not_understood(frame.tokens) if strangers < 3 else chatter(reader, frame)
        return
    if frame.value("rout") == "unsure" or _is_twisted(reader, frame):
        yield reader.not_understood(frame.tokens)
        return
    seat = reader.seat(frame, side_of(reader, frame))
    if isinstance(seat, Doubt):
        yield seat
        return
    ending = ending_of(reader, frame)
    ending = ending if seat.own else OPPOSITE[ending]
    table = {"player": seat.player, "round": seat.round}
    if reader.position.scenario(seat.round) != "objectives" and not frame.has("objective"):
        yield reader.not_understood(frame.tokens)
        return
    orders = [
        o.Result.model_validate({**table, "objective": key, "outcome": ending}) for key in _keys(reader, frame, seat)
    ]
    if not orders:
        yield reader.ask(frame, "missing_part", "de quels objectifs s'agit-il ?")
    elif _is_lone_massacre(reader, frame):
        whole = o.GameScore.model_validate({**table, "points": (20, 5) if ending == "win" else (5, 20)})
        yield reader.ask(frame, "ambiguous", "est-ce l'objectif Massacre seul, ou toute la partie ?", [*orders, whole])
    else:
        yield from (Proposal(frame.span, order) for order in orders)


def _keys(reader: Sides, frame: Frame, seat: Seat) -> list[str]:
    said = [objective_key(reader, value) for value in frame.values("objective")]
    if frame.has("rout"):
        return ["rout"]
    if frame.has("sweep") or "all" in said:
        words = reader.sentence_of(frame).tokens
        cut = next((index for index, word in enumerate(words) if "except" in word), len(words))
        but = {objective_key(reader, word.value("objective")) for word in words[cut:] if "objective" in word}
        return (
            [key for key in (RANKS if but & set(RANKS) else OBJECTIVES) if key not in but]
            if but or cut == len(words)
            else []
        )
    if "others" not in said:
        return said
    told = reader.discourse.objectives.get(seat.player, set())
    duel = reader.position.duel_of(seat.player, seat.round)
    if duel and duel.die and told & set(RANKS) and told & set(OBJECTIVES):
        names = dict(zip(RANKS, ranked(duel.die, reader.position.options), strict=True))
        told = {name for rank, name in names.items() if {rank, name} & told}
    kinds = [keys for keys in (OBJECTIVES, RANKS) if told and told <= set(keys)]
    return [key for keys in kinds for key in keys if key not in told]


def _is_lone_massacre(reader: Sides, frame: Frame) -> bool:
    """ "Massacre pour moi !" with no word of another objective may be the result level (TG1)."""
    if reader.senses["objective"] != 1:
        return False
    words = reader.words
    goals = [token for token in words if token.any("objective", "rout") or token.key.startswith("objectif")]
    if len(goals) != 1 or goals[0].value("objective") != "massacre" or ending_of(reader, frame) == "draw":
        return False
    return at(words, words.index(goals[0]) - 1).key not in ("le", "au", "du")


def _is_figurative(frame: Frame, clause: list[Token], strangers: list[Token]) -> bool:
    """ "J'ai perdu mon mètre" and "ce scénario est nul" report nothing."""
    last = frame.tokens[-1]
    if last.key.startswith("nul") and any(word.any("be", "adverb") for word in clause):
        return True
    after = next((word for word in clause if word.start >= last.end), last)
    led = not frame.has("subject") and any(word.start < last.start for word in strangers)
    return bool(strangers) and (
        led or len(strangers) > 2 or (after is not last and after.any("article", "mine", "one"))
    )


def verdict(reader: Sides, frame: Frame) -> Iterator[Finding]:
    ending, strangers = ending_of(reader, frame), reader.strangers(frame)
    margin = frame.value("margin") or (
        "massacre" if frame.has("crushed") or frame.value("beat") == "massacre" else None
    )
    clause = reader.clause_of(frame)
    exclaimed = frame.parts[0].kind == "margin" and len(frame.parts) == 1
    counted = any("amount" in word for word in reader.sentence_of(frame).tokens)
    if not counted and (exclaimed or not margin) and _is_figurative(frame, clause, strangers):
        yield chatter(reader, frame)
        return
    if not frame.has("subject", "owner") and any("confirm" in word for word in clause):
        return
    discourse = reader.discourse
    if len(frame.parts) == 1 and reader.carries_on(frame) and (discourse.kind, discourse.ending) == ("goal", ending):
        yield chatter(reader, frame)  # "la déroute, nul ne l'emporte : égalité"
        return
    if _is_twisted(reader, frame):
        yield reader.not_understood(frame.tokens)
        return
    side = UNKNOWN if exclaimed else side_of(reader, frame)
    if side in reader.position.teams or (frame.value("subject") == "we" and ending != "draw"):
        yield chatter(reader, frame) if not margin else reader.not_understood(frame.tokens)
        return
    seat = reader.seat(frame, side)
    if isinstance(seat, Doubt):
        yield seat
        return
    ending = ending if seat.own else OPPOSITE[ending]
    if ending != "draw" and margin is None:
        yield Proposal(frame.span, Won(player=seat.player, round=seat.round, outcome=ending))
        return
    level = o.Level(player=seat.player, round=seat.round, outcome=ending, margin=margin)
    if reader.position.scenario(seat.round) == "objectives" or (ending == "draw" and strangers):
        question = "quel est le résultat exact de la partie ?"
        scores = [o.GameScore(player=seat.player, round=seat.round, points=(10, 10))] if ending == "draw" else []
        yield Proposal(frame.span, level) if counted and scores else reader.ask(frame, "missing_part", question, scores)
    else:
        yield Proposal(frame.span, level)
