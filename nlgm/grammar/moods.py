"""Judging a sentence: is it an order, or a memory, a plan, an offer, a question, a condition?

Each token gets the `Mood` of the cue that governs it, or none. Cues are the "cue:…" classes of the vocabulary.
"""

import re
from collections.abc import Collection

from nlgm.grammar.layout import Sentence
from nlgm.grammar.negation import negate
from nlgm.grammar.tokens import NAME, Gap, Mood, Token, at, runs

_FORWARD = {"condition", "hearsay", "offer", "query", "aside", "purpose"}
_WHOLE_CLAUSE = {"hedge", "misdated", "joke", "offstage"}
_CARRIED = {"condition", "offer", "query", "later", "past", "misdated", "addressed", "hypothesis"}
_INFINITIVE = re.compile(r".{2,}(?:er|ir|re)")
_STORY = re.compile(r".{3,}(?:(?<!f)(?<!pl)(?<!tr)(?<!par)(?<!conn)ait|aient|erent)")
_NOW = {"present", "future"}
_BRANCHES = ("alors", "sinon")
_RESTRICTING = ("sauf", "seulement", "uniquement", "a")


class Judge:
    def __init__(self, classes: Collection[str]) -> None:
        self._classes = classes

    def judge(self, sentence: Sentence, inherited: Mood | None) -> None:
        tokens = sentence.tokens
        clauses = [clause for clause in runs(tokens, Gap.PAUSE) if len(clause) > 1 or "and" not in clause[0]]
        carried = inherited
        for clause in clauses:
            carried = self._judge_clause(clause, _shared_verb(tokens, clause) or self._carry(carried, clause))
        if called := next((c[0].mood for c in clauses[1:] if _is_a_call(c) and not c[0].marks.get("sign")), None):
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
            token for token in clause if token.features and token.any(*self._classes) and "light" not in token.marks
        ]

    def _about_the_game(self, clause: list[Token]) -> bool:
        return any(token.weight > 1 and token.any(*self._classes) for token in clause)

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
        if mood.name in ("past", "hypothesis") and any(_is_current(clause, verb) for verb in self._verbs(clause)):
            return Mood(mood.name, mood.cue, weak=True) if mood.name == "past" and not mood.weak else None
        return mood

    def _judge_clause(self, clause: list[Token], carried: Mood | None) -> Mood | None:
        """Set the clause's moods, and give the one that the next clause inherits."""
        cues = [(index, name) for index in range(len(clause)) if (name := _cue(clause, index))]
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
                if name == "condition" and any(_is_past(clause, verb) for verb in clause[index:] if verb.features):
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
        current = [verb for verb in verbs if _is_current(clause, verb)]
        for index, name in sorted(cues, key=lambda cue: cue[1] != "past"):
            if mood := _dated(clause, index, name, current):
                return mood
        if any("decided" in token for token in clause):
            return None
        past = next((t for t in clause if t.any("think", "wish", "modal") and _is_past(clause, t)), None)
        if past and not any(verb.start < past.start for verb in current):
            return Mood("past", past.text)
        if past := next((t for t in clause if t.features and _governs(t, verbs) and _is_past(clause, t)), None):
            return Mood("hedge" if current and past in verbs else "past", past.text)
        if mood := _addressed(clause, verbs):
            return mood
        unreal = [t for t in clause if "conditional" in t.features and not t.features & _NOW and _governs(t, verbs)]
        if unreal and "wish" not in unreal[0]:
            return Mood("hypothesis", unreal[0].text, weak=True)
        told = next((token for token in clause if not token.senses and _STORY.fullmatch(token.key)), None)
        told = told or next((t for t in clause if t.features and _is_past(clause, t)), None)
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
        if _is_request(tokens):
            return
        either = ("ou bien", "ou") if any("modal" in token and token.features for token in tokens) else ("ou bien",)
        first = next((n for n, clause in enumerate(clauses) if _interrogates(clause)), None)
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


def _shared_verb(tokens: list[Token], clause: list[Token]) -> Mood | None:
    """ "J'ai envoyé X à Pau et Y à Auch": with no verb after "et", the time is the same."""
    index = tokens.index(clause[0])
    mood = at(tokens, index - 2).mood
    verbless = not any(token.features or "now" in token for token in clause)
    return mood if verbless and at(tokens, index - 1).key == "et" and mood and mood.name in ("past", "later") else None


def _weaken_offers(tokens: list[Token], inherited: Mood | None) -> None:
    """An offer that is made to nobody may be none."""
    if inherited is None and not any(token.any("you", "thee", "yours", "player", "power") for token in tokens):
        for token in tokens:
            if token.mood and token.mood.name == "offer":
                token.mood = Mood("offer", token.mood.cue, weak=True)


def _cue(clause: list[Token], index: int) -> str | None:
    token = clause[index]
    if token.key in ("quand", "lorsque", "lorsqu") and (
        any("future" in word.features for word in clause[index:]) or at(clause, index + 1).weight == NAME
    ):
        return "condition"
    if token.key == "a voir" and 0 < index < len(clause) - 1:
        return None
    if token.key == "au cas ou" and token is clause[-1]:
        return None  # with nothing after it, a precaution
    if "cue" in token and token.weight < NAME:
        return str(token.value("cue"))
    if "that" in token and at(clause, index - 1).any("wish") and any("player" in word for word in clause[:index]):
        return "hearsay"  # what another player wants
    if token.key in ("pour", "pr"):
        rest = [
            word
            for word in clause[index + 1 : index + 5]
            if not word.any("object", "se", "ne", "not", "there", "article")
        ]
        noun = "article" in at(clause, index + 1) and at(clause, index + 1).key not in ("le", "les", "l")
        if (
            rest
            and rest[0].weight < NAME
            and ("infinitive" in rest[0].features or (_INFINITIVE.fullmatch(rest[0].key) and not noun))
        ):
            return None if rest[0].senses and not rest[0].features else "purpose"
    if token.key == "pas" and index == 0 and token.gap == Gap.PAUSE and len(clause) < 4 and clause[-1].weight == NAME:
        return None if any(word.features for word in clause) else "aside"  # "…, pas Guéret"
    if "not" in token and index and any(word.weight == NAME for word in clause[:index]):
        # "à Poitiers et pas à Tours"; but "Poitiers pas bouger" is a negated verb.
        adjacent = clause[index - 1].features or at(clause, index + 1).features
        return None if adjacent or any("ne" in word for word in clause[:index]) else "aside"
    return None


def _dated(clause: list[Token], index: int, name: str, current: list[Token]) -> Mood | None:
    cue = clause[index]
    if name in _WHOLE_CLAUSE:
        return Mood(name, cue.text)
    if name not in ("past", "later") or any("now" in token for token in clause):
        return None
    if not current:
        return Mood(name, cue.text)
    leading = all(token.any("link", "then", "for", "of", "reset", "adverb", "article") for token in clause[:index])
    if name == "past":
        return Mood(name, cue.text, weak=True) if leading else None
    if not leading and at(clause, index - 1).any("for", "before"):
        return Mood(name, cue.text, weak=True) if "for" in clause[index - 1] else None
    sure = leading or index == len(clause) - 1 or any("future" in verb.features for verb in current)
    return Mood(name, cue.text, weak=not sure)


def _governs(token: Token, verbs: list[Token]) -> bool:
    """Whether this verb's tense is that of an order: it is one of the game's verbs, or a modal before one."""
    return token in verbs or (token.any("modal", "wish", "think") and any(verb.start > token.start for verb in verbs))


def _is_past(clause: list[Token], verb: Token) -> bool:
    features = verb.features
    if "imperfect" in features and not features & {*_NOW, "infinitive", "participle"}:
        # "il fallait" is past, but "il défendait" misspelt for "défend" is not worth guessing.
        return verb.likeness == 0
    index = clause.index(verb)
    helpers = [
        word for word in clause[max(0, index - 4) : index] if not word.any("not", "adverb", "also", "ne", "more")
    ]
    helper = at(helpers, len(helpers) - 1)
    if "infinitive" in features and "of" in helper and at(helpers, len(helpers) - 2).key in ("viens", "vient"):
        return True
    if "participle" not in features:
        return False
    if "have" in helper:
        return True
    reflexive = "se" in at(helpers, len(helpers) - 2)
    return "be" in helper and ("moved" in features or reflexive or bool(helper.features & {"imperfect", "participle"}))


def _is_current(clause: list[Token], verb: Token) -> bool:
    return (
        bool(verb.features & _NOW)
        and not verb.text.endswith(("é", "és", "ée", "ées", "pris"))
        and not _is_past(clause, verb)
    )


def _addressed(clause: list[Token], verbs: list[Token]) -> Mood | None:
    """Said to someone: "tu" before the verb, "ton" anywhere, or a player's name called out."""
    first_verb = verbs[0].start if verbs else clause[-1].end if clause else 0
    for token in clause:
        if "request" in token or "yours" in token or (token.any("you", "thee") and token.start < first_verb):
            return Mood("addressed", token.text)
    return Mood("addressed", clause[0].text) if _is_a_call(clause) else None


def _is_a_call(clause: list[Token]) -> bool:
    return any("player" in token for token in clause) and all(t.any("player", "mine", "dear", "and") for t in clause)


def _is_request(tokens: list[Token]) -> bool:
    """ "Peux-tu… ?", or "tu me le mets à Nantes, stp ?"."""
    if any("request" in token for token in tokens):
        return True
    personal = any("you" in token for token in tokens) and any(t.any("please", "mine") or t.key == "me" for t in tokens)
    return personal and not any(token.any("that", "asking", "cue", "yours") for token in tokens)


def _interrogates(clause: list[Token]) -> bool:
    inverted = any(token.hyphened and token.any("i", "he", "you") for token in clause)
    return inverted or any("asking" in token for token in clause) or "who" in clause[0]
