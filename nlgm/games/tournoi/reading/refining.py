"""What neighbours settle before the grammar: which tense is a report, who a pronoun is, what a number counts."""

from collections.abc import Sequence

from nlgm.games.tournoi.position import Tournament
from nlgm.games.tournoi.reading import wording
from nlgm.games.tournoi.reading.amounts import gather_amounts, merge
from nlgm.games.tournoi.reading.names import LANGUAGE, fielding, is_stranger, senses_of
from nlgm.grammar.figures import open_figures
from nlgm.grammar.layout import Sentence
from nlgm.grammar.names import Likeness
from nlgm.grammar.phrases import PREPOSITIONS
from nlgm.grammar.tokens import FREE, NAME, OPTIONAL, WORD, Gap, Token, at, runs

_RULING = ("meet", "bye", "lots", "opening", "close", "rematch")
_LIGHT = ("rolled", "roll", "deed", "gain", "assent", "play", "keep", "thing", "every", "meet", "cancel", "turn", "die")


class Refiner:
    """Goes through a post's sentences in order, keeping the round that they speak of."""

    def __init__(self, position: Tournament, author: str, text: str, *, is_mj: bool) -> None:
        self.position = position
        self.author = author
        self.text = text
        self.is_mj = is_mj
        self.match = position.match_of(position.team_of(author))
        self.drafting = bool(self.match and not self.match.games and not is_mj)
        self.rounds: dict[Sentence, int | None] = {}
        self.open_figures: list[int] = []
        self._heading_round: int | None = None
        self._ruled: list[str] = []

    def __call__(self, sentence: Sentence) -> None:
        tokens = sentence.tokens
        self.open_figures += open_figures(tokens, self.text)
        for index, token in enumerate(tokens):
            self._name(token, at(tokens, index - 1))
            wording.verb_or_noun(token, at(tokens, index - 1))
            wording.function_word(token, at(tokens, index - 1), at(tokens, index + 1))
            if is_stranger(at(tokens, index + 1)) and at(tokens, index + 2).any("he", "i"):
                token.drop(*PREPOSITIONS)  # "au fond du gymnase : elle gagne"
        wording.contrasts(tokens)
        wording.examples(tokens)
        wording.verdicts(tokens)
        self.rounds[sentence] = number = self._round(tokens)
        for clause in runs(tokens, Gap.PAUSE):
            wording.tenses(clause)
            wording.leaving(clause, entering=not self.position.rounds)
        sentence.tokens = tokens = _glossed(gather_amounts(tokens, self.text))
        self._ruled = self._drafts_named(tokens) if self.is_mj else []
        drafts = self.drafting or bool(self._ruled)
        for index, token in enumerate(tokens):
            self._side(tokens, index, drafts=drafts)
            self._suit(token, self.position.scenario(number) == "objectives", drafts=drafts)
        sentence.tokens = _apposed(tokens)

    def _name(self, token: Token, before: Token) -> None:
        if "name" in token.marks and token.likeness != Likeness.EXACT:
            usual = senses_of(token.text)
            called = self.is_mj and "team" in token and "number" not in before and token.text[0].isupper()
            if not usual.keys().isdisjoint((*LANGUAGE.classes, "army")) and not called:
                token.senses, token.weight = usual.copy(), WORD
                token.likeness = Likeness.EXACT
                del token.marks["name"]
        if "initials" in token and token.text.isupper() and not self.text.isupper():
            token.become("army", token.value("initials"))
        if "army" in token:
            token.marks["usual"] = token.value("army")

    def _round(self, tokens: list[Token]) -> int | None:
        """A round named at the head of a line holds for the lines that follow."""
        for index, token in enumerate(tokens):
            before, after = at(tokens, index - 1), at(tokens, index + 1)
            given = after if after.any("number", "ordinal") and not after.gap else before
            value = given.value("number") if given is after and "number" in given else given.value("ordinal")
            if token.any("round", "opening") and value is not None:
                named = {"last": len(self.position.options.scenarios), "next": self.position.round + 1}
                number = max(1, min(int(named.get(value, value)), 99))
                given.drop()
                given.weight = FREE
                if index <= 1 and (len(tokens) == 2 or at(tokens, index + 2).gap):
                    self._heading_round = number
                return number
        return self._heading_round

    def _drafts_named(self, tokens: Sequence[Token]) -> list[str]:
        """The MJ chooses for a captain by naming a team, or players, whose draft is on. Gives the match's teams."""
        named = [token.value("team") or self.position.team_of(token.value("player") or "") for token in tokens]
        matches = [match for team in named if team and (match := self.position.match_of(team)) and not match.games]
        plays = any("play" in token and "meet" not in token for token in tokens)
        cards = any(token.any("player", "army") for token in tokens)
        picks = any("play" in token for token in tokens) and any("player" in token for token in tokens)
        return list(matches[-1].teams) if matches and ((plays and cards) or picks) else []

    def _side(self, tokens: list[Token], index: int, *, drafts: bool) -> None:
        token, before, after = tokens[index], at(tokens, index - 1), at(tokens, index + 1)
        greeted = not token.gap and ("greeting" in before or ("to" in before and "greeting" in at(tokens, index - 2)))
        if greeted and token.any("player", "team", "object", "thee"):
            token.senses, token.weight = {"filler": ("filler",)}, FREE
        elif drafts and self._is_chooser(token, after, tokens[index + 2 : index + 5]):
            token.become("side", "me", weight=OPTIONAL)
        elif self.drafting and token.key == "moi meme":
            token.become("player", self.author)
            self._card(token, ())
        elif token.any("player", "army") and drafts and not _forfeits(tokens[index + 1 : index + 4]):
            self._card(token, tokens[max(0, index - 2) : index])
        elif token.any("player", "team", "army"):
            values = token.senses.get("player") or token.senses.get("team") or self._fielding(token, before)
            token.become("side", *values, weight=WORD)
            token.marks["named"] = True
        elif "ours" in token and (team := self.position.team_of(self.author)):
            token.senses["side"], token.weight = (team,), OPTIONAL
        elif value := _pronoun(token, before, after, at(tokens, index + 2)):
            token.senses["side"] = (value,)
            token.drop("object", "thee", "reset", "for")
            token.weight = OPTIONAL if value in ("me", "we") and "i" in token else WORD
            if token.key in ("lui", "moi") and not before.any("for", "to", "against", "with", "of", "by", "and"):
                token.gap = max(token.gap, Gap.PAUSE)
        elif token.key == "il":
            token.drop()

    def _is_chooser(self, token: Token, verb: Token, rest: Sequence[Token]) -> bool:
        """In "Léa propose Max et Tom" the captain is no card."""
        name = token.value("player")
        own = name == self.author or (self.is_mj and name and self.position.captain_of(name) == name)
        return bool(own) and "play" in verb and not verb.gap and any(word.any("player", "army") for word in rest)

    def _card(self, token: Token, lead: Sequence[Token]) -> None:
        teams = self.match.teams if self.match and not self.is_mj else self._ruled
        players = token.senses.get("player") or fielding(
            self.position, token.senses["army"], [name for team in teams for name in self.position.roster(team)]
        )
        own = self.position.roster(self.position.team_of(self.author) or "")
        owner = at(lead, len(lead) - 1)
        if not self.is_mj and ("mine" in owner or owner.key in ("leur", "leurs", "ses", "son", "vos", "tes")):
            players = tuple(name for name in players if (name in own) == ("mine" in owner)) or players
            owner.drop("yours")
        for word in lead:
            if (
                (word.key in ("pas", "et pas", "et non") and word.gap)
                or "except" in word
                or word.key.startswith(("plutot qu", "au lieu", "a la place"))
            ):
                word.senses = {"keep": ("keep",)}
        token.marks |= {"opposed": any("against" in word for word in lead), "army": "player" not in token}
        token.senses, token.weight = {"card": (tuple(players),)}, NAME

    def _fielding(self, token: Token, before: Token) -> tuple[str, ...]:
        """An army stands for its player: at the author's table first, then in the team's match."""
        duel = self.position.duel_of(self.author)
        if duel and "mine" in before:
            return ("me",)
        teams = self.match.teams if self.match else ()
        circles = (duel.players if duel else (), [name for team in teams for name in self.position.roster(team)])
        found = next(filter(None, (fielding(self.position, token.senses["army"], each) for each in circles)), ())
        return found if len(found) == 1 else ("?",)

    def _suit(self, token: Token, objectives: bool, *, drafts: bool) -> None:
        """Keep the classes that this stage of the tournament can use."""
        if "objective" in token and "margin" in token:
            token.drop("margin" if objectives else "objective")
        if "objective" in token and ("deed" in token or token.value("objective") == "others") and not objectives:
            token.drop("objective")
        if not drafts:
            token.drop(*wording.DRAFTING)
        elif token.any(*wording.DRAFTING):
            token.drop(*wording.REPORTING, "rolled", "roll", "meet")
        elif token.value("objective") == "others" or "deed" in token:
            token.drop("objective", "deed")
        if not self.is_mj:
            token.drop(*_RULING)
        heavy = LANGUAGE.parser.classes - {*_LIGHT, "and"}
        if token.any(*_LIGHT) and not token.any(*heavy):
            token.weight = 2 if token.any("deed", "thing", "keep", "die", "turn") else OPTIONAL
        elif token.any(*heavy) and not token.any("side", "amount", "card"):
            token.weight = WORD


def _forfeits(words: Sequence[Token]) -> bool:
    return any("forfeit" in word for word in words) and not any(word.gap for word in words[:2])


def _pronoun(token: Token, before: Token, after: Token, next_: Token) -> str | None:
    if "side" in token:
        return str(token.value("side"))
    if "i" in token:
        return "we" if token.key in ("on", "nous") else "me"
    if token.key in ("tu", "toi"):
        return "foe"
    if token.key == "il" and ("reste" in (after.key, next_.key) or after.key in ("y", "faut")):
        after.senses["side"] = ("me" if after.key in ("me", "m") else "other",) if next_.key == "reste" else ()
        after.senses = {kind: values for kind, values in after.senses.items() if values}
        return None
    if "he" in token:
        return "he"
    return "other" if token.key == "lui" and not before.any("i", "side", "ne") else None


def _glossed(tokens: list[Token]) -> list[Token]:
    """ "Déroute (suprématie)" names one objective."""
    for index in range(len(tokens) - 1, 0, -1):
        if "objective" in tokens[index] and "objective" in tokens[index - 1] and tokens[index].marks.get("sign") == "(":
            del tokens[index]
    return tokens


def _apposed(tokens: list[Token]) -> list[Token]:
    """ "Léa (Nains)" and "les Nains de Léa" name one card, and "moi, je" one side."""
    index = 0
    while index + 1 < len(tokens):
        token = tokens[index]
        last = index + 1 + (at(tokens, index + 1).any("of", "with") and "card" in token)
        last += "card" in token and last > index + 1 and at(tokens, last).any("article", "mine")
        twin = at(tokens, last)
        if "card" in token and "card" in twin and token.marks["army"] != twin.marks["army"]:
            shared = tuple(name for name in token.value("card") if name in twin.value("card"))
            if shared or (not (token.value("card") and twin.value("card")) and twin.marks.get("sign") == "("):
                merge(tokens, index, last).senses["card"] = (shared or token.value("card"),)
        elif "side" in token and "side" in twin and token.marks.get("named") and twin.marks.get("sign") == "(":
            merge(tokens, index, last)
        index += 1
    return tokens
