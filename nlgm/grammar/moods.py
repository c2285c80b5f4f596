"""Judging a sentence: is it an order, or a memory, a plan, an offer, a question, a condition?

Each token gets the `Mood` of the cue that governs it, or none. Cues are the "cue:…" classes of the vocabulary.
"""

import re
from itertools import pairwise

from nlgm.grammar.cues import (
    NOW,
    addressed,
    cue_at,
    dated,
    governs,
    interrogates,
    is_a_call,
    is_current,
    is_past,
    is_request,
)
from nlgm.grammar.layout import Sentence
from nlgm.grammar.negation import negate
from nlgm.grammar.tokens import NAME, Gap, Mood, Token, at, runs

_FORWARD = {"condition", "hearsay", "offer", "query", "aside", "purpose"}
_CARRIED = {"condition", "offer", "query", "later", "past", "misdated", "addressed", "hypothesis"}
_STORY = re.compile(r".{3,}(?:(?<!f)(?<!pl)(?<!tr)(?<!par)(?<!conn)ait|aient|erent)")
_BRANCHES = ("alors", "sinon")
_RESTRICTING = ("sauf", "seulement", "uniquement", "a")


class Judge:
    def __init__(self, classes: frozenset[str]) -> None:
        self._classes = classes

    def judge(self, sentence: Sentence, inherited: Mood | None) -> None:
        tokens = sentence.tokens
        clauses = [clause for clause in runs(tokens, Gap.PAUSE) if len(clause) > 1 or "and" not in clause[0]]
        carried = inherited
        for earlier, clause in pairwise([[], *clauses]):
            carried = None if _is_concluded(earlier, clause) else carried
            carried = self._judge_clause(clause, _shared_verb(tokens, clause) or self._carry(carried, clause))
        if called := next((c[0].mood for c in clauses[1:] if is_a_call(c) and not c[0].marks.get("sign")), None):
            for token in tokens:
                token.mood = token.mood or called
        if any(token.mood for token in tokens):
            self._spread_conditions(clauses)
            _weaken_offers(tokens, inherited)
            for number in range(1, len(clauses)):
                earlier = next((c for c in reversed(clauses[:number]) if self._about_the_game(c)), [])
                self.take_back(earlier, clauses[number], ("joke", "hedge"))
        if any("or" in token for token in tokens):
            self._alternatives(tokens)
        if sentence.ending == "?" and clauses:
            self._question(tokens, clauses)
        for clause in clauses:
            negate(clause, self._classes)

    def take_back(self, earlier: list[Token], words: list[Token], moods: tuple[str, ...]) -> None:
        """ "… enfin peut-être", "… je plaisante": a cue that stands alone casts doubt on what came before."""
        cue = next((token for token in words if token.value("cue") in moods), None)
        if cue and not self._about_the_game(words) and sum(not token.senses for token in words) < 2:
            for token in earlier:
                token.mood = token.mood or Mood("hedge", cue.text)

    def restrict(self, earlier: list[Token], words: list[Token]) -> None:
        """ "Enfin, seulement si…": a sentence that is nothing but a condition governs the one before."""
        first = next((token for token in words if not token.any("then", "link", "and", "adverb", "correction")), None)
        if first and first.value("cue") == "condition" and first.key.split()[0] in _RESTRICTING:
            alone = not any(token.gap for token in words[words.index(first) + 1 :])
            for token in earlier if alone else ():
                token.mood = token.mood or Mood("condition", first.text)

    @staticmethod
    def otherwise(earlier: list[Token], words: list[Token]) -> Mood | None:
        """ "Sinon, …" is the other branch of a condition in the sentence before."""
        conditions = (token.mood for token in earlier if token.mood and token.mood.name == "condition")
        return next(conditions, None) if words[0].key in ("sinon", "autrement") else None

    def _verbs(self, clause: list[Token]) -> list[Token]:
        return [
            token for token in clause if token.features and token.among(self._classes) and "light" not in token.marks
        ]

    def _about_the_game(self, clause: list[Token]) -> bool:
        return any(token.weight > 1 and token.among(self._classes) for token in clause)

    def _carry(self, mood: Mood | None, clause: list[Token]) -> Mood | None:
        """What is left, at this clause, of the mood of the one before."""
        if mood is None:
            return None
        if any("now" in token for token in clause) and mood.name not in ("offer", "query"):
            return None
        branch = mood.name in ("condition", "offer") and any(token.key in _BRANCHES for token in clause[:2])
        if any("reset" in token for token in clause[:2]) and not branch:
            return None
        if mood.name == "hearsay":
            listed = not any(token.features for token in clause) and sum(token.weight == NAME for token in clause) > 1
            return mood if listed or "that" in clause[0] or clause[0].marks.get("sign") in (":", "«", '"') else None
        if mood.name not in _CARRIED or (clause[0].gap == Gap.CLAUSE and mood.name == "addressed"):
            return None
        if clause[0].marks.get("sign") == "...":
            return Mood(mood.name, mood.cue, weak=True)
        if mood.name in ("past", "hypothesis") and any(is_current(clause, verb) for verb in self._verbs(clause)):
            return Mood(mood.name, mood.cue, weak=True) if mood.name == "past" and not mood.weak else None
        return mood

    def _judge_clause(self, clause: list[Token], carried: Mood | None) -> Mood | None:
        """Set the clause's moods, and give the one that the next clause inherits."""
        cues = [(index, name) for index in range(len(clause)) if (name := cue_at(clause, index))]
        split = next((index for index, name in cues if name in _FORWARD), len(clause))
        main = clause[:split]
        own = self._main_mood(main, [(index, name) for index, name in cues if index < split])
        mood = carried if carried and carried.name != "addressed" else own or carried
        if own and own == mood and not own.weak:
            mood = own
        onward = self._onward(main, own) if own and mood is own else mood
        for token in main:
            token.mood = token.mood or mood
        named = dict(cues)
        for index in range(split, len(clause)):
            name = named.get(index)
            if name in _FORWARD and (mood is None or mood.name in ("addressed", "hedge")):
                mood = Mood(name or "", clause[index].text)
                if name == "condition" and any(is_past(clause, verb) for verb in clause[index:] if verb.features):
                    mood = Mood("hypothesis", clause[index].text)
                elif name == "condition" and "you" in at(clause, index + 1):
                    mood = Mood("offer", clause[index].text, weak=True)
                onward = onward if name in ("aside", "purpose") else mood
            clause[index].mood = clause[index].mood or mood
        return onward

    def _onward(self, clause: list[Token], mood: Mood) -> Mood | None:
        """ "Demain, …" dates what follows; "je suis absent demain, …" does not."""
        if mood.name not in ("later", "past"):
            return mood
        adverbial = not any(token.features for token in clause) and sum(not token.senses for token in clause) < 3
        if adverbial and not mood.weak:
            return mood
        listed = mood.name == "past" and not mood.weak and sum(token.weight == NAME for token in clause) > 1
        return Mood(mood.name, mood.cue, weak=True) if self._verbs(clause) or listed else None

    def _main_mood(self, clause: list[Token], cues: list[tuple[int, str]]) -> Mood | None:
        verbs = self._verbs(clause)
        current = [verb for verb in verbs if is_current(clause, verb)]
        bygones = [token for token in clause if token.features and is_past(clause, token)]
        for index, name in sorted(cues, key=lambda cue: cue[1] != "past"):
            if name == "hedge" and verbs and all(verb in bygones for verb in verbs):
                continue
            if mood := dated(clause, index, name, current):
                return mood
        if any("decided" in token for token in clause):
            return None
        past = next((t for t in bygones if t.any("think", "wish", "modal")), None)
        if past and not any(verb.start < past.start for verb in current):
            return Mood("past", past.text)
        if past := next((t for t in bygones if governs(t, verbs)), None):
            return Mood("hedge" if current and past in verbs else "past", past.text)
        if mood := addressed(clause, verbs):
            return mood
        unreal = [t for t in clause if "conditional" in t.features and not t.features & NOW and governs(t, verbs)]
        if unreal and "wish" not in unreal[0]:
            return Mood("hypothesis", unreal[0].text, weak=True)
        told = next((token for token in clause if not token.senses and _STORY.fullmatch(token.key)), None)
        told = told or next(iter(bygones), None)
        return (
            Mood("past", told.text, weak=True) if told and not verbs and not any("arrow" in t for t in clause) else None
        )

    def _spread_conditions(self, clauses: list[list[Token]]) -> None:
        """A condition that comes last governs the order before it."""
        for number, clause in enumerate(clauses):
            cue = next((t for t in clause if t.value("cue") == "condition" and t.mood), None)
            if cue is None or cue.mood is None or cue.mood.name not in ("condition", "hypothesis", "offer"):
                continue
            before = clause[: clause.index(cue)]
            if not self._about_the_game(before):
                follows = number + 1 < len(clauses) and not (before and before[-1].key == "seulement")
                afresh = bool(before) and before[-1].key == "et"
                if afresh or (follows and cue.key.split()[0] not in _RESTRICTING):
                    continue
                before = next((c for c in reversed(clauses[:number]) if self._about_the_game(c)), [])
            _govern(before, Mood("condition", cue.text))

    def _alternatives(self, tokens: list[Token]) -> None:
        """ "X attaque ou reste" gives no order."""
        for index, token in enumerate(tokens):
            verb = token.key == "soit" and sum(word.key == "soit" for word in tokens) == 1
            if (
                "or" not in token
                or verb
                or token.text.lower() == "où"
                or (token.mood and token.mood.name != "addressed")
            ):
                continue
            left = next((run for run in reversed(runs(tokens[:index], Gap.PAUSE)) if "and" not in run[-1]), [])
            right = runs(tokens[index:], Gap.PAUSE)[0]
            if self._about_the_game(right) or any("not" in word for word in right):
                _govern([*left, *right], Mood("hedge", token.text))

    def _question(self, tokens: list[Token], clauses: list[list[Token]]) -> None:
        last = clauses[-1]
        if all("tag" in token for token in last):
            return
        if is_request(tokens):
            return
        either = ("ou bien", "ou") if any("modal" in token and token.features for token in tokens) else ("ou bien",)
        first = next((n for n, clause in enumerate(clauses) if interrogates(clause)), None)
        for number, clause in enumerate(clauses):
            for token in clause:
                supposed = token.mood and (token.mood.name in ("condition", "addressed") or token.mood.cue in either)
                if supposed or token.marks.get("quoted") or (first is not None and number >= first):
                    token.mood = Mood("query", "?")
                elif (token.mood is None and clause is last) or (
                    token.mood is None and any(word.key in ("ca", "cela", "c", "c est") for word in last)
                ):
                    token.mood = Mood("query", "?", weak=True)


def _govern(tokens: list[Token], mood: Mood) -> None:
    """Being said to someone is the weakest of moods."""
    for token in tokens:
        if token.mood is None or token.mood.name == "addressed":
            token.mood = mood


def _is_concluded(earlier: list[Token], clause: list[Token]) -> bool:
    """ "On dormira quand on sera morts : …" has its consequence before the colon, and governs nothing after it."""
    cue = next((index for index, token in enumerate(earlier) if token.key in ("quand", "lorsque", "lorsqu")), 0)
    return clause[0].marks.get("sign") == ":" and any(token.features and not token.mood for token in earlier[:cue])


def _shared_verb(tokens: list[Token], clause: list[Token]) -> Mood | None:
    """ "J'ai envoyé X à Pau et Y à Auch": with no verb after "et", the time is the same."""
    index = tokens.index(clause[0])
    mood = at(tokens, index - 2).mood
    verbless = not any(token.features - {"infinitive"} or "now" in token for token in clause)
    return mood if verbless and at(tokens, index - 1).key == "et" and mood and mood.name in ("past", "later") else None


def _weaken_offers(tokens: list[Token], inherited: Mood | None) -> None:
    """An offer that is made to nobody may be none."""
    if inherited is None and not any(token.any("you", "thee", "yours", "player", "power") for token in tokens):
        for token in tokens:
            if token.mood and token.mood.name == "offer":
                token.mood = Mood("offer", token.mood.cue, weak=True)
