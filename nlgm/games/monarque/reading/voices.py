"""Who speaks, and to whom: a stocktaking, news of a rival and words to another player are no orders."""

from itertools import pairwise

from nlgm.french import fold
from nlgm.games.monarque.reading.classes import HEADS, MONEY, senses
from nlgm.grammar.layout import Sentence
from nlgm.grammar.tokens import Gap, Mood, Token, at, runs

_OPENERS = (
    *("and", "link", "then", "adverb", "dear", "reset", "article"),
    *("filler", "correction", "mine", "now", "that", "cue"),
)


class Voices:
    """Takes a post's sentences in order."""

    def __init__(self, author: str) -> None:
        self._author = author
        self._called: Token | None = None
        self._rival = False
        """Whether "il" or "elle" would be another player."""
        self.addressees: dict[Sentence, str] = {}
        """The player to whom each sentence is said, if it is said to one."""

    def hear(self, sentence: Sentence) -> None:
        tokens = sentence.tokens
        clauses = [clause for clause in runs(tokens, Gap.PAUSE) if len(clause) > 1 or "and" not in clause[0]]
        terms = any(token.any("settle", "will", "ransom") for token in tokens)
        if sentence.after_blank or sentence.bullet or not _goes_on_calling(tokens):
            self._called = None
        carried: Mood | None = None
        for clause in clauses:
            self._note_call(clause, tokens)
            mood = (None if terms else self._news(clause)) or _state(clause) or _price(clause)
            acts = any(_acts(token) for token in clause) or clause[0].gap == Gap.CLAUSE
            listed = not any(
                token.any(*HEADS, "ware", "arrow", "i")
                or token.key == "vers"
                or token.marks.get("link") in ("to", "for")
                for token in clause
            )
            carried = mood or (carried if carried and _goes_on(carried, clause, acts=acts, listed=listed) else None)
            for token in clause if carried else ():
                token.mood = token.mood or (None if "cue" in token else carried)
            if not carried:
                _relatives(clause)
            for token in (token for token in clause if token.any("player", "knight", "i", *HEADS, "army", "troops")):
                self._rival = token.value("player") not in (None, self._author)
        for earlier, clause in pairwise(clauses):
            _put_off(earlier, clause)
            _waver(earlier, clause, at(tokens, tokens.index(clause[0]) - 1))
        if self._called:
            self.addressees[sentence] = self._called.value("player")

    def _note_call(self, clause: list[Token], tokens: list[Token]) -> None:
        words = [token for token in clause if not token.any(*_OPENERS) or "mj" in token]
        spoken_to = (token for index, token in enumerate(clause) if at(clause, index - 1).key not in ("le", "au", "du"))
        if any("mj" in token and not token.marks.get("bracketed") for token in spoken_to):
            self._called = None
        if len(words) != 1 or words[0].value("player") in (None, self._author):
            return
        earlier = tokens[: tokens.index(clause[0])]
        opens = not any(token.any(*HEADS, "verb", "ware", *MONEY) for token in earlier)
        personal = any(token.any("you", "thee", "yours", "request") for token in tokens)
        following = at(tokens, tokens.index(clause[-1]) + 1)
        if (opens and following.key == ",") or (personal and clause[0].marks.get("sign") != ":"):
            self._called = words[0]
            words[0].marks["called"] = True

    def _news(self, clause: list[Token]) -> Mood | None:
        """Another player is the subject, unless the author gives them something."""
        words = [token for token in clause if not token.any(*_OPENERS) or token.any("player", "army")]
        subject = next((token for token in words[:4] if "player" in token), None)
        if words and words[0].key in ("il", "elle") and self._rival:
            return Mood("news", words[0].text) if not at(words, 1).key.startswith(("fau", "me", "y")) else None
        if subject is None or subject.value("player") == self._author:
            return None
        index = words.index(subject)
        owner = subject.marks.get("link") == "of" and index == 2 and words[0].any("army", "troops", "spy")
        rest = words[index + 1 :]
        if (index and not owner) or not rest or (rest[0].any("to", "arrow", *MONEY, "i") and rest[0].text != "a"):
            return None
        if any("receive" in senses(token) for token in clause):
            return None
        return Mood("news", subject.text)


def _goes_on_calling(tokens: list[Token]) -> bool:
    """Whether a sentence may still be said to the player called before it: it says "tu", or opens on an imperative."""
    first = next((token for token in tokens if not token.any("and", "then", "link", "adverb", "ne")), tokens[0])
    imperative = "present" in first.features and "correction" not in first and "cancel" not in senses(first)
    return imperative or any(token.any("you", "thee", "yours") for token in tokens) or not any(map(_is_named, tokens))


def _is_named(token: Token) -> bool:
    return token.any(*HEADS, "place", "ware", "troops", "count", *MONEY)


def _acts(token: Token) -> bool:
    return bool(token.features) and token.any("verb", *HEADS) and "talk" not in token


def _goes_on(mood: Mood, clause: list[Token], *, acts: bool, listed: bool) -> bool:
    if mood.name == "news":
        return not any(token.any("i", "mine", "reset") for token in clause) and (acts or listed) and "and" in clause[0]
    if fold(mood.cue).endswith("calcul") and not any(token.any("i", "place", "player", *HEADS) for token in clause):
        return True
    return not acts and (listed or fold(mood.cue).endswith(("prix", "tarifs")))


def _state(clause: list[Token]) -> Mood | None:
    """ "J'ai 150 hommes en 24", "le 9 est un fortin", "je déteste les impôts"."""
    if verdict := next((token for token in clause if "verdict" in token and not any(map(_acts, clause))), None):
        return Mood("state", verdict.text)
    if clause and clause[-1].key.endswith("calcul") and "talk" in clause[-1]:
        return Mood("state", clause[-1].text)
    for index, token in enumerate(clause):
        before, rest = at(clause, index - 1), clause[index + 1 :]
        if ("talk" in token and "escort" not in senses(token)) or (
            "yours" in before and token.any("troops", "army", "count") and index < 5
        ):
            return Mood("state", token.text)
        if token.features == {"infinitive"} and any("talk" in word and "present" in word.features for word in rest[:2]):
            return Mood("state", rest[0].text)  # "recruter coûte 100 PO"
        if _acts(token) or ("verb" in token and "i" in before) or token.any("who", "cue", "decided"):
            return None
        if (index > 1 and "that" in token) or token.key == "pour" or (index > 1 and token.key in ("c", "ce", "ca")):
            return None
        if token.any("be", "have") and (token.key != "a" or before.any("there", "he", "i", "ne", "se")):
            wished = (
                token.key in ("soit", "soient")
                or any("choice" in word for word in clause[:index])
                or any(word.any("will", "upkeep") or ("alliance" in word and " " in word.key) for word in clause)
            )
            detailed = any(word.any(*HEADS) for word in clause[:index]) and "be" in token
            detailed &= any(word.any("place", "player", "troops", "count") for word in rest)
            verbal = any(word.any("build", "buy", "sell") or senses(word) for word in rest)
            detailed |= verbal and any(word.any(*HEADS, "ware") for word in rest)
            detailed |= "future" in token.features and any(word.any(*HEADS, "troops") for word in rest)
            return None if wished or any(map(_acts, rest)) else Mood("state", token.text, weak=detailed)
    return None


def _put_off(earlier: list[Token], clause: list[Token]) -> None:
    """ "L'assaut sur Boisnoir, ce sera pour demain", "le fortin, ça attendra"."""
    cue = next((token for token in clause if token.value("cue") == "later" or token.any("postponed", "verdict")), None)
    cue = cue or next(
        (token for token in clause[:1] if "not" in token and any("now" in w or w.key == "encore" for w in clause)), None
    )
    opener = next((token for token in clause if "and" not in token), clause[0])
    if opener is not cue and (
        opener.key.split()[0] not in ("ce", "c", "ca", "cela", "on", "pour") or opener.gap > Gap.PAUSE
    ):
        return
    if (
        cue
        and not any("upkeep" in token for token in earlier)
        and not any(map(_is_named, clause))
        and not any(token.any("i", *MONEY) or token.features & {"future"} for token in earlier)
    ):
        finite = any("present" in token.features for token in earlier)
        if not finite and (len(clause) < 7 or "postponed" in cue):
            for token in earlier:
                token.mood = token.mood or Mood(
                    "later", cue.text, weak=any(word.any("troops", "count") for word in earlier)
                )


def _waver(earlier: list[Token], clause: list[Token], joint: Token) -> None:
    """In "j'hésite entre recruter et consolider", neither is decided."""
    cue = next((token for token in earlier if token.value("cue") == "hedge" and token.features), None)
    if cue and joint.key == "et" and any(word.key == "entre" for word in earlier):
        for token in clause:
            token.mood = token.mood or Mood("hedge", cue.text)


def _price(clause: list[Token]) -> Mood | None:
    """ "150 PO l'espion de cour" quotes a price."""
    for index, token in enumerate(clause[:3]):
        if "gold" in token and at(clause, index + 1).key in ("le", "la", "l", "les") and not any(map(_acts, clause)):
            return Mood("state", token.text, weak=True)
    return None


def _relatives(clause: list[Token]) -> None:
    """In "le 10 qui est à Mordred", what follows "qui" only describes."""
    for index, token in enumerate(clause):
        if index and ("who" in token or token.text.lower() == "où") and (mood := _state(clause[index + 1 :])):
            for word in clause[index:]:
                word.mood = word.mood or mood
