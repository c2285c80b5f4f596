"""What is published after a step: the results, the halle's summary and each player's private report."""

from collections.abc import Sequence

from nlgm.french import number, quoted
from nlgm.games.base import PUBLIC, Audience, Outcome
from nlgm.games.monarque.events import Change, Event, News, Played, known_to
from nlgm.games.monarque.position import MonarquePosition
from nlgm.games.monarque.telling import words as w
from nlgm.games.monarque.telling.canonical import canonical
from nlgm.games.monarque.telling.narration import Teller, section
from nlgm.games.monarque.telling.prompts import title
from nlgm.games.monarque.telling.status import realm_blocks, standings
from nlgm.models import Json
from nlgm.report.document import Block, Bullets, Document, Heading, Line, Paragraph, Styled, Table
from nlgm.resolver.verdicts import Reading, Verdict

DayOutcome = Outcome[MonarquePosition, Event]
_PUBLIC_HEADINGS = {"battles": "Batailles", "land": "Terres", "realm": "Nouvelles du royaume"}
_PRIVATE_HEADINGS = {"battles": "Vos batailles", "land": "Vos terres", "spies": "Renseignements", "realm": "Nouvelles"}
_HEADLINES = ("victory", "death", "felony")


def results(outcome: DayOutcome, audience: Audience) -> list[Json]:
    teller = Teller(outcome.after)
    return [_fields(event) | {"message": teller.say(event)} for event in outcome.events if known_to(event, audience)]


def _fields(event: Event) -> Json:
    if isinstance(event, Played):
        status = {"success": event.refusal is None, "reason": event.refusal.code if event.refusal else None}
        return {"type": "order", "player": event.player, "order": event.order.to_json(), **status}
    names = ("player", "other", "at", "name", "gold", "resources", "troops")
    details = {name: value for name in names if (value := getattr(event, name, None))}
    if isinstance(event, Change):
        return {"type": "change", "reason": event.reason, **details}
    told = {} if event.seen_by is None else {"private": True}
    return {"type": event.type, "reason": event.reason or None, **details, **told}


def _sections(teller: Teller, news: Sequence[News], headings: dict[str, str]) -> list[Block]:
    blocks: list[Block] = []
    for name, heading in headings.items():
        items = [event for event in news if section(event) == name]
        lines = [Styled(teller.say(e), "strong") if e.type in _HEADLINES else teller.say(e) for e in items]
        blocks += [Heading(heading), Bullets(lines)] if lines else []
    return blocks


def summary(outcome: DayOutcome) -> Document:
    """Orders are secret, so those that were doubtful or refused are told in the private reports alone."""
    after = outcome.after
    news = [event for event in outcome.events if isinstance(event, News) and known_to(event, PUBLIC)]
    blocks = _sections(Teller(after), news, _PUBLIC_HEADINGS)
    blocks = blocks or [Paragraph("Journée calme : rien n'a transpiré des conseils des seigneurs.")]
    blocks += [Heading("Classement"), standings(after), Paragraph(_next(after))]
    return Document(
        f"Chronique{' des batailles' * bool(outcome.before.battles)} de la journée {outcome.before.day}", blocks
    )


def _next(position: MonarquePosition) -> str:
    if position.over:
        return "La partie est terminée."
    if position.battles:
        return f"La journée {position.day} s'achèvera quand les batailles auront été préparées et livrées."
    return f"La journée {position.day} est ouverte : envoyez vos ordres en privé. Cours : {w.rate(position.rate)}."


def report(outcome: DayOutcome, reading: Reading, player: str) -> Document | None:
    before, after = outcome.before, outcome.after
    if before.players[player].dead and after.players[player].dead:
        return None
    teller = Teller(after)
    events = [event for event in outcome.events if known_to(event, Audience(player))]
    news = [event for event in events if isinstance(event, News) and _concerns(event, player)]
    blocks: list[Block] = [Heading("Vos ordres")]
    lines = [_order_line(teller, event) for event in events if isinstance(event, Played)] + _unplayed(reading, player)
    blocks.append(Bullets(lines) if lines else Paragraph("Vous n'avez donné aucun ordre."))
    blocks += _sections(teller, news, _PRIVATE_HEADINGS)
    if any(event.type == "battle_declared" for event in news):
        advice = (
            "Avant la bataille, vous pouvez encore envoyer des renforts, jouer un sort, un objet, une arme de siège"
        )
        blocks.append(Paragraph(Styled(f"{advice} ou une capacité, ou conclure un accord.", "strong")))
    blocks += _accounts(teller, outcome, player)
    blocks += realm_blocks(after, player)
    return Document(f"{title(before)} : rapport privé pour {after.players[player].lord}", blocks)


def _concerns(news: News, player: str) -> bool:
    if news.seen_by is not None:
        return True
    named = (*news.names, *news.others) if news.type in ("battle", "alliance", "victory") else ()
    return player in (news.player, news.other, *named)


def _order_line(teller: Teller, played: Played) -> Line:
    sentence = canonical(teller.scenario, played.order)
    if played.refusal is None:
        return f"{sentence}."
    return [f"{sentence} : ", Styled("échec", "bad"), f". {played.refusal.message}"]


def _unplayed(reading: Reading, player: str) -> list[Line]:
    texts = {post.id: post.text for post in reading.posts}

    def line(verdict: Verdict, label: str, message: str) -> Line:
        words = texts.get(verdict.post or "", "")[verdict.span[0] : verdict.span[1]]
        return [f"{quoted(words)} : " if words else "Un ordre : ", Styled(label, "bad"), f". {message}"]

    refused = [line(x, "refusé", x.message) for x in reading.rejected if x.author == player]
    return refused + [
        line(x, "non joué, faute de certitude", x.message) for x in reading.questions if x.author == player
    ]


def _accounts(teller: Teller, outcome: DayOutcome, player: str) -> list[Block]:
    changes = [event for event in outcome.events if isinstance(event, Change) and event.player == player]
    rows = [
        [teller.cause(change), *(w.signed(n) if n else "" for n in (change.gold, change.resources, change.troops))]
        for change in changes
        if change.reason not in ("move", "reinforce")
    ]
    if not rows:
        return []

    def balance(label: str, position: MonarquePosition) -> list[str]:
        realm = position.players[player]
        return [label, *map(number, (realm.gold, realm.resources, sum(realm.armies.values())))]

    table = [balance("Solde précédent", outcome.before), *rows, balance("Nouveau solde", outcome.after)]
    return [Heading("Vos comptes"), Table(["Motif", "PO", "Ressources", "Troupes"], table)]
