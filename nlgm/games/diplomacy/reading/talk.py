"""Talk that no cue announces: appositions, descriptions of the board and other players' words."""

from itertools import pairwise

from nlgm.games.diplomacy.position import WarPosition
from nlgm.games.diplomacy.reading.senses import VERBS, is_located
from nlgm.grammar.tokens import Gap, Mood, Token, at, runs

_APPOSITION_REACH = 16


def set_talk_apart(tokens: list[Token], position: WarPosition, power: str) -> None:
    _quotations(tokens, power)
    _appositions(tokens)
    if position.phase == "adjustment" and not position.removals_owed(power):
        _remarks(tokens)
    _new_subjects(tokens)
    if position.phase == "movement":
        _possessions(tokens)


def _quotations(tokens: list[Token], power: str) -> None:
    """Words in quotation marks, after another player's name, are that player's."""
    speaker = next((token for token in tokens if token.value("power") not in (None, power)), None)
    if speaker and "player" in speaker and not speaker.marks.get("quoted"):
        for token in tokens[tokens.index(speaker) :]:
            token.mood = Mood("hearsay", speaker.text) if token.marks.get("quoted") else token.mood


def _appositions(tokens: list[Token]) -> None:
    """In "Angers, menacé par Tours et Le Mans, reste", what stands between a subject and its verb is an aside."""
    for index, token in enumerate(tokens):
        if "place" not in token or at(tokens, index + 1).key != "," or "place" in at(tokens, index + 2):
            continue
        if any(word.any(*VERBS, "arrow", "dash", "to") for word in runs(tokens[: index + 1], Gap.PAUSE)[-1]):
            continue
        between: list[Token] = []
        for word in tokens[index + 2 : index + _APPOSITION_REACH]:
            if word.any(*VERBS) and word.features & {"present", "future"} and not is_located(word):
                opening = [w for w in between if not w.any("ne", "se", "object", "there")][-1:]
                for aside in between[: between.index(opening[0])] if opening and opening[0].key == "," else ():
                    aside.mood = Mood("aside")
                break
            if word.any("backed", "arrow", "dash", "support") or word.gap > Gap.PAUSE:
                break
            between.append(word)


def _new_subjects(tokens: list[Token]) -> None:
    """With no punctuation, a clause still starts at a place that follows talk and has its verb."""
    for index, token in enumerate(tokens):
        verb = at(tokens, index + 1)
        if "place" in token and verb.any(*VERBS, "modal") and verb.features & {"il", "ils"} and not verb.gap:
            first = index - (token.marks.get("unit", False) and at(tokens, index - 1).any("mine", "article"))
            if first > 2 and not tokens[first].gap and _ends_talk(runs(tokens[:first], Gap.PAUSE)[-1]):
                tokens[first].gap = Gap.PAUSE


def _ends_talk(clause: list[Token]) -> bool:
    """Whether these words can stand without what follows: "parce que j'ai faim", "non pas Blois"."""
    denied = "place" in clause[-1] and "cue" in at(clause, len(clause) - 2)
    return denied or (len(clause) > 3 and (not clause[-1].senses or clause[-1].any("correction", "adverb", "reset")))


def _remarks(tokens: list[Token]) -> None:
    """ "Tulle est trop loin" builds nothing there."""
    for clause in runs(tokens, Gap.PAUSE):
        stated = "place" in clause[0] and (at(clause, 1).any("be") or at(clause, 1).key in ("c", "ce"))
        if stated and not any(word.any(*VERBS, "group", "correction", "mine") and "be" not in word for word in clause):
            for word in clause:
                word.mood = word.mood or Mood("aside")


def _possessions(tokens: list[Token]) -> None:
    """ "il a Caen et Évreux à côté" and "il n'y a rien à Cahors" describe the board."""
    describing = False
    for clause in runs(tokens, Gap.PAUSE):
        has = any("have" in verb and subject.any("i", "he", "there") for subject, verb in pairwise(clause[:4]))
        deed = any(word.any(*VERBS, "arrow", "dash", "correction") or word.marks.get("unit") for word in clause)
        describing = not deed and (has or (describing and len(clause) < 5 and clause[0].key != ","))
        for word in clause if describing else ():
            word.mood = word.mood or Mood("aside")
