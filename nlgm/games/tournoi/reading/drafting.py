"""The cards that a post names, as one choice of the draft."""

from collections.abc import Iterator, Sequence

from nlgm.french import quoted
from nlgm.games.tournoi import orders as o
from nlgm.games.tournoi.position import Match
from nlgm.games.tournoi.reading.facts import Card
from nlgm.games.tournoi.reading.outcomes import chatter
from nlgm.games.tournoi.reading.sides import Sides
from nlgm.games.tournoi.rules import draft
from nlgm.grammar.frames import Frame
from nlgm.grammar.tokens import Gap, Token, at
from nlgm.posts import Span, hull
from nlgm.resolver.findings import Doubt, Finding, Proposal

Said = Sequence[tuple[Span, Card]]


def verbs_of(frame: Frame) -> tuple[str, ...]:
    """What the other captain does is only news."""
    return ("theirs",) if frame.value("subject") in ("he", "foe", "other") else tuple(frame.values("play", "keep"))


def card(reader: Sides, frame: Frame) -> Iterator[Finding]:
    """A card with no verb takes that of the list it is in. With none at all, it must stand nearly alone."""
    if not frame.has("card"):
        yield from _no_card(reader, frame)
        return
    token = frame.all("card")[0].token
    sentence = reader.passage.places[token].sentence
    strangers = reader.strangers(frame)
    listed = reader.carries_on(frame) or sentence.tokens[0].gap == Gap.LINE or sentence.bullet or sentence.bare
    # A name set off by a comma, in a line with no verb of ours, is only being called.
    comma = at(sentence.tokens, sentence.tokens.index(token) - 1).key == "," and len(reader.clause_of(frame)) <= 2
    called = comma and not token.marks["army"] and not any(word.any("play", "keep") for word in sentence.tokens)
    called = called and sum("card" in word for word in sentence.tokens) == 1
    verbs = (*verbs_of(frame), *_verbs_after(sentence.tokens, token))
    titled = reader.carries_on(frame) and any(word.marks.get("sign") == ":" for word in reader.clause_of(frame))
    verbs = verbs or (reader.discourse.verbs if listed and (titled or not strangers) and not called else ())
    if not verbs and not strangers and "correction" in at(sentence.tokens, sentence.tokens.index(token) - 1):
        verbs = reader.discourse.verbs  # "non, plutôt Jade"
    if frame.negated and strangers and not verbs_of(frame):
        verbs = ()
    elif frame.negated:
        verbs = ("keep",) if "keep" not in verbs else ("unknown",)
    elif _is_rival_acting(reader, token, sentence.tokens):
        verbs = ("theirs",)
    elif set(verbs) <= {"any", "weak"} and _is_wordy(reader, frame, verbs):
        verbs, strangers = (), [token]
    author = reader.context.author
    chooses = reader.context.is_mj or reader.position.captain_of(author) == author
    glossed = not verbs and token.marks.get("bracketed") and reader.context.is_mj
    if glossed or "theirs" in verbs or not (chooses or frame.has("subject") or reader.unknown_words < 3):
        yield chatter(reader, frame)
    elif called and not verbs:
        return
    elif verbs or (not strangers and sum(not word.senses for word in sentence.tokens) < 2):
        yield Proposal(frame.span, Card(players=frame.value("card"), verbs=verbs, opposed=token.marks["opposed"]))
    elif not token.marks["opposed"] and not at(sentence.tokens, sentence.tokens.index(token) + 1).any("be", "have"):
        yield Proposal(frame.span, Card(players=frame.value("card"), verbs=("unknown",), opposed=False))


def _is_rival_acting(reader: Sides, card: Token, tokens: Sequence[Token]) -> bool:
    """ "Victor me laisse le choix": the other captain, as the subject of a verb."""
    match = reader.position.match_of(team := reader.position.team_of(reader.context.author))
    if match is None or team is None or card.marks["army"]:
        return False
    after = at(tokens, tokens.index(card) + 1)
    captain = reader.position.teams[match.opponent(team)].captain
    return card.value("card") == (captain,) and not after.gap and after.key.split()[:1] in (["me"], ["m"], ["nous"])


def _verbs_after(tokens: Sequence[Token], card: Token) -> tuple[str, ...]:
    """ "Les Ogres, je les garde"."""
    rest = tokens[tokens.index(card) + 1 :]
    titled = [word for word in rest[:4] if word.value("play") == "first_army" and not word.features and not word.gap]
    if titled:
        return ("first_army",)
    if any("card" in word for word in rest) or not any(word.key in ("le", "la", "les", "l") for word in rest):
        return ()
    return tuple(word.value("play") or "keep" for word in rest if word.any("play", "keep") and word.features)


def _is_wordy(reader: Sides, frame: Frame, verbs: Sequence[str]) -> bool:
    """A verb as common as "mettre" or "jouer" makes a choice only with little else around it."""
    extra = len(reader.strangers(frame)) + sum(word.any("label", "from", "cue") for word in reader.clause_of(frame))
    personal = frame.has("subject") or any("request" in word for word in reader.clause_of(frame))
    return extra > (2 if personal and "weak" not in verbs else 0)


def _no_card(reader: Sides, frame: Frame) -> Iterator[Finding]:
    """ "Je pose les Trolls" is a choice of something that is not in the game."""
    named = reader.mentions("card")
    clause = reader.clause_of(frame)
    objects = [word for word in reader.strangers(frame) if at(clause, clause.index(word) - 1).any("article", "mine")]
    match = reader.position.match_of(team := reader.position.team_of(reader.context.author))
    first = o.FirstArmy(team=team or "?", player=reader.context.author)
    himself = any(word.key in ("moi", "moi meme") or word.key == "me" for word in clause) and frame.has("play")
    if himself and not named and not reader.strangers(frame) and frame.value("subject") == "me" and reader.legal(first):
        sure = "first_army" in frame.values("play") or any(word.key.startswith("moi") for word in clause)
        yield Proposal(frame.span, first) if sure else reader.ask(frame, "ambiguous", "est-ce votre choix ?", [first])
    elif objects and not named and match and team in match.late and frame.value("subject") in ("me", "we"):
        open_ = list(filter(reader.legal, draft.playable(reader.position, match, team)))
        if open_ and (objects[0].text[0].isupper() or len(reader.strangers(frame)) == 1):
            yield reader.ask(frame, "unknown_name", f"quelle armée est {quoted(objects[0].text)} ?", open_)


def choices(reader: Sides, said: Said) -> Iterator[Finding]:
    """A captain makes one choice; the MJ, one for each sentence."""
    if not reader.context.is_mj:
        yield from _choice(reader, said, reader.position.team_of(reader.context.author))
        return
    for sentence in reader.passage.sentences:
        if cards := [each for each in said if sentence.tokens[0].start <= each[0][0] < sentence.tokens[-1].end]:
            team = reader.position.team_of(next(iter(cards[-1][1].players), ""))
            match = reader.position.match_of(team)
            yield from _choice(
                reader, cards, match.opponent(team) if match and team and match.stage == "pick" else team
            )


def _choice(reader: Sides, said: Said, team: str | None) -> Iterator[Finding]:
    span, match = hull([span for span, _ in said]), reader.position.match_of(team)
    if team is None or match is None:
        yield Doubt(span, "unknown_player", f"{reader.quote(span)} : de quelle armée s'agit-il ?")
        return
    open_ = draft.playable(reader.position, match, team)
    sure = [(where, fact) for where, fact in said if fact.verbs != ("unknown",)]
    if not sure:
        named = {name for _, fact in said for name in fact.players}
        likely = [choice for choice in open_ if set(o.cards(choice)) <= named and reader.legal(choice)]
        if likely and team in match.late and not reader.context.orders:
            yield Doubt(span, "not_understood", f"{reader.quote(span)} : est-ce votre choix ?", likely)
        return
    last = max((i for i in range(1, len(sure)) if reader.corrected(sure[i - 1][0][1], sure[i][0][1])), default=0)
    orders = _readings(reader, [fact for _, fact in sure[last:]], match, team)
    if reader.corrected(sure[-1][0][1], said[-1][0][1]):
        orders = []
    if len(orders) == 1:
        yield Proposal(span, orders[0])
    elif any(fact.verbs for _, fact in sure) or any(map(reader.legal, open_)):
        wanted = "quelles sont les deux armées proposées" if match.stage == "offer" else "quelle armée est choisie"
        slot = o.slot(open_[0]) if open_ else None
        yield Doubt(span, "unclear_choice", f"{reader.quote(span)} : {wanted} ?", orders or open_, slot)


def _readings(reader: Sides, facts: Sequence[Card], match: Match, team: str) -> list[o.Card]:
    own = reader.position.roster(team)
    verbs = {verb for fact in facts for verb in fact.verbs}
    theirs = [name for fact in facts for name in fact.players if name not in own]
    picking = (match.stage == "pick" and not {"first_army", "offer"} & verbs) or (match.stage == "pick" and theirs)
    first, rival = (match.chosen(each).first_army for each in (team, match.opponent(team)))

    def side(fact: Card) -> tuple[str, ...]:
        return tuple(name for name in fact.players if (name in own) != bool(picking))

    # The army that the choice is made for, or against, may be named too.
    context = first if picking else rival
    facts = [
        fact
        for index, fact in enumerate(facts)
        if context not in fact.players
        or (side(fact) and not (fact.opposed and not picking) and not (picking and index == 0 and len(facts) > 1))
    ]
    played = [side(fact) for fact in facts if "keep" not in fact.verbs]
    kept = [side(fact) for fact in facts if "keep" in fact.verbs]
    if not all((*played, *kept)) or not facts:
        return []
    fitting = [
        choice
        for choice in draft.playable(reader.position, match, team)
        if all(set(names) & set(o.cards(choice)) for names in played)
        and all(set(names) - set(o.cards(choice)) for names in kept)
    ]
    names = list(dict.fromkeys(each[0] for each in played))
    stated = "first_army" in verbs and match.stage != "first_army" and not picking and len(names) == 1
    if fitting and not stated:
        return [_as_said(choice, names) for choice in fitting]
    if any(len(each) > 1 for each in played) or kept:
        return []
    if picking:
        return [o.Pick(team=team, player=name) for name in names] if len(names) == 1 else []
    if len(names) == 2 and (match.stage != "first_army" or "offer" in verbs):
        return [o.Offer(team=team, players=(names[0], names[1]))]
    return [o.FirstArmy(team=team, player=name) for name in names] if stated or match.stage == "first_army" else []


def _as_said(choice: o.Card, names: Sequence[str]) -> o.Card:
    reverse = isinstance(choice, o.Offer) and list(choice.players[::-1]) == list(names)
    return choice.model_copy(update={"players": tuple(names)}) if reverse else choice
