"""The ledgers, the summary of a step and private reports. The only secrets are orders given ahead of time."""

from collections.abc import Iterator

from nlgm.french import capitalised, count, listed, quoted
from nlgm.games.base import Audience, Outcome
from nlgm.games.cent_ans.events import Event
from nlgm.games.cent_ans.orders import ORDERS
from nlgm.games.cent_ans.position import Campaign, Force
from nlgm.games.cent_ans.rules import calendar, values
from nlgm.games.cent_ans.rules.table import field_of
from nlgm.games.cent_ans.telling import prompts
from nlgm.games.cent_ans.telling import words as w
from nlgm.games.cent_ans.telling.canonical import canonical
from nlgm.games.cent_ans.telling.narration import narrate
from nlgm.games.cent_ans.terms import PLAGUE_TURNS, SIDES, STATUSES, Side
from nlgm.games.unplayed import PublicWords, unplayed_lines
from nlgm.models import Json
from nlgm.report.document import Block, Bullets, Document, Heading, Line, Paragraph, Styled, Table
from nlgm.resolver.verdicts import Reading

TITLE = "Guerre de Cent Ans"
_SECRETS = {"plans", "standing"}
_STRONG = {"turn", "victory", "battle", "charge", "major_defeat", "plague", "pope", "arrives", "centralised"}
_FAILED = {"refused", "unplayed", "plan_dropped", "plans_dropped"}


def _sees(war: Campaign, audience: Audience, side: Side | None) -> bool:
    return side is None or audience.mj or war.players.get(audience.player or "") == side


def view(war: Campaign, audience: Audience) -> Json:
    shown = war.model_dump(mode="json", exclude_defaults=True, exclude={"france", "england"})
    for side in SIDES:
        hidden = set() if _sees(war, audience, side) else _SECRETS
        shown[field_of(side)] = war.realm(side).model_dump(mode="json", exclude_defaults=True, exclude=hidden)
    return {"game": war.game, **shown}


def _stage(outcome: Outcome[Campaign, Event]) -> Campaign:
    """The position that words are chosen by: a fleet that has sunk was still a fleet."""
    return outcome.after.changed(forces=outcome.before.forces | outcome.after.forces)


def results(outcome: Outcome[Campaign, Event], audience: Audience) -> list[Json]:
    war = _stage(outcome)
    return [
        {"type": event.type, "message": narrate(war, event)}
        | ({"reason": event.facts["cause"].type} if "cause" in event.facts else {})
        for event in outcome.events
        if _sees(war, audience, event.secret)
    ]


def _line(war: Campaign, event: Event) -> Line:
    sentence = narrate(war, event)
    if event.type in _FAILED:
        return Styled(sentence, "bad")
    return Styled(sentence, "strong") if event.type in _STRONG else sentence


def summary(outcome: Outcome[Campaign, Event], reading: Reading) -> Document:
    """What became of an order is public if the order was."""
    war = _stage(outcome)
    public = PublicWords(reading)
    said = [given.order for given in reading.orders if given in public]
    lines = []
    for event in outcome.events:
        aloud = any(order is event.facts.get("order") for order in said)
        if (event.secret is None or aloud) and not (aloud and event.type == "unplayed"):
            lines.append(_line(war, event))
    unplayed = list(unplayed_lines(reading))
    blocks: list[Block] = [Bullets(lines) if lines else Paragraph("Rien n'a été joué.")]
    blocks += [Heading("Ordres non joués"), Bullets(unplayed)] if unplayed else []
    after = outcome.after
    return Document(f"{TITLE} : {prompts.title(outcome.before)}", [*blocks, *_next(after), *_ledgers(after)])


def report(outcome: Outcome[Campaign, Event], reading: Reading, player: str) -> Document | None:
    war, side = _stage(outcome), outcome.after.players[player]
    private = {post.id for post in reading.posts if post.channel != "public"}
    lines = [_line(war, event) for event in outcome.events if event.secret == side]
    refused = [line.message for line in reading.rejected if line.post in private and line.author == player]
    lines += refused + [line.message for line in reading.questions if line.post in private and line.author == player]
    blocks = [*([Bullets(lines)] if lines else []), *_kept(outcome.after, side)]
    return Document(f"Rapport privé de {w.realm(side)}", blocks) if blocks else None


def status(war: Campaign, audience: Audience) -> Document:
    kept = [block for side in SIDES if _sees(war, audience, side) for block in _kept(war, side)]
    rows = [
        (capitalised(name), who.side, _known(who.military), _known(who.political), STATUSES[who.status])
        for name, who in war.leaders.items()
    ]
    leaders: list[Block] = [Heading("Chefs"), Table(("Chef", "Camp", "VM", "VP", "Sort"), rows)] if rows else []
    notice = Paragraph("Le jeu de base n'est pas inclus : le MJ annonce ses combats, ses événements et ses revenus.")
    return Document(f"{TITLE} : {prompts.title(war)}", [*_next(war), *kept, *_ledgers(war), *leaders, notice])


def _known(value: int | None) -> str:
    return "?" if value is None else str(value)


def standings(war: Campaign) -> Table:
    rows = [
        (
            side,
            listed(name for name, seat in war.players.items() if seat == side),
            *map(str, (war.realm(side).dp, war.realm(side).tp, war.realm(side).income)),
            str(sum(war.forces[name].sp for name in war.forces_of(side))),
        )
        for side in sorted(SIDES, key=lambda side: (side != war.winner, -war.realm(side).dp))
    ]
    return Table(("Camp", "Joueur", "Points diplomatiques", "Trésor (TP)", "Revenu (TP)", "Troupes (PF)"), rows)


def _kept(war: Campaign, side: Side) -> Iterator[Block]:
    for heading, kept in (("Ordres en attente", war.realm(side).plans), ("Consignes", war.realm(side).standing)):
        if kept:
            yield Heading(f"{heading} de {w.realm(side)}")
            yield Bullets([f"{canonical(war, ORDERS.validate_python(order))}." for order in kept])


def _next(war: Campaign) -> list[Block]:
    lines: list[Line] = []
    for one in prompts.step(war).awaited:
        examples = listed((quoted(example.rstrip("."), 200) for example in one.examples), "ou")
        lines.append(
            [Styled(one.author, "strong"), f" : {one.expected}", f" Par exemple : {examples}." * bool(examples)]
        )
    return [Heading("À qui de jouer"), Bullets(lines)] if lines else []


def _ledgers(war: Campaign) -> list[Block]:
    rows = [
        (
            capitalised(w.army(war, name)),
            force.side,
            force.province,
            w.troops(force.sp, force.knights),
            " ; ".join(_marks(war, name, force)),
        )
        for name, force in sorted(war.forces.items(), key=lambda item: SIDES.index(item[1].side))
    ]
    armies: list[Block] = [Heading("Armées"), Table(("Armée", "Camp", "Province", "Effectif", "Situation"), rows)]
    return [Heading("Comptes"), standings(war), Bullets(list(_facts(war))), *(armies if rows else ())]


def _marks(war: Campaign, name: str, force: Force) -> Iterator[str]:
    if others := [leader for leader in force.leaders if leader != name]:
        yield f"avec {listed(others)}"
    if force.royal:
        yield "armée royale"
    if force.fortress:
        yield f"{'assiégée' if force.besieged else 'enfermée'} dans {force.fortress}"
    if war.segment and war.segment.force == name:
        yield "active" + ("" if force.op is None else f" ({force.op} PO)")
    elif force.op:
        yield f"{force.op} PO en réserve"
    elif force.state != "ready":
        yield "a opéré" if force.state == "done" else "arrêtée"


def _facts(war: Campaign) -> Iterator[str]:
    defeats = f"compte {count(war.major_defeats, 'défaite majeure', 'défaites majeures')}"
    record = defeats if war.major_defeats else "n'a subi aucune défaite majeure"
    yield f"La France est un État {'centralisé' if war.centralised else 'féodal'} et {record}."
    if war.provinces_held:
        yield f"L'Angleterre tient {count(war.provinces_held, 'province française', 'provinces françaises')}."
    if war.truce:
        yield "Une trêve est en vigueur."
    if war.plague_turn is not None and (calendar.is_plagued(war) or war.plague_turn == war.turn):
        yield f"Peste noire : les revenus sont réduits de moitié jusqu'au tour {war.plague_turn + PLAGUE_TURNS}."
    if (edge := values.naval_edge(war)) and any(force.naval for force in war.forces.values()):
        yield f"Sur mer, {w.realm(edge)} a un bonus de +1."
    for side in SIDES:
        if levy := war.realm(side).levy:
            yield f"Recrues de {w.realm(side)} à placer : {w.troops(levy, war.realm(side).levy_knights)}."
        if captives := war.leaders_of(side, "captured"):
            yield f"En captivité, pour {w.realm(side)} : {listed(captives)}."
