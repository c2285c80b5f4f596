"""The tracks, the armies and the summary of a step. The only secret is a combat card that lies face down."""

from collections import Counter
from collections.abc import Iterator, Sequence

from nlgm.french import count, listed, quoted, à
from nlgm.games.anneau import land
from nlgm.games.anneau.events import Event
from nlgm.games.anneau.position import Battle, War
from nlgm.games.anneau.telling import prompts
from nlgm.games.anneau.telling import words as w
from nlgm.games.anneau.telling.narration import narrate
from nlgm.games.anneau.terms import CRACK_OF_DOOM, MAX_CORRUPTION, NATIONS, POINTS_TO_WIN, SIDES, Side, enemy
from nlgm.games.base import Audience, Outcome
from nlgm.games.unplayed import unplayed_lines
from nlgm.models import Json
from nlgm.report.document import Block, Bullets, Document, Heading, Line, Paragraph, Styled, Table
from nlgm.resolver.verdicts import Reading

_STRONG = {"victory", "captured", "retaken", "turn", "mordor"}


def battle_view(battle: Battle, war: War, audience: Audience) -> Json:
    shown = battle.model_dump(mode="json", exclude_defaults=True, exclude={"attacker", "defender"})
    for role, side, fighter in (
        ("attacker", battle.side, battle.attacker),
        ("defender", enemy(battle.side), battle.defender),
    ):
        shown[role] = fighter.model_dump(mode="json", exclude_defaults=True, exclude={"card"})
        if fighter.card is not None:
            shown[role]["card"] = fighter.card if audience.mj or war.players.get(audience.player or "") == side else ""
    return shown


def results(outcome: Outcome[War, Event]) -> list[Json]:
    return [
        {"type": event.type, "message": narrate(outcome.after, event)}
        | ({"reason": reason} if (reason := event.cause.type if event.cause else event.reason) else {})
        for event in outcome.events
    ]


def summary(outcome: Outcome[War, Event], reading: Reading) -> Document:
    war = outcome.after
    lines = [_styled(event, narrate(war, event)) for event in outcome.events]
    blocks: list[Block] = [Bullets(lines) if lines else Paragraph("Rien n'a été joué.")]
    if unplayed := list(unplayed_lines(reading, private="un ordre envoyé en privé n'a pas été joué.")):
        blocks += [Heading("Ordres non joués"), Bullets(unplayed)]
    return Document(f"La Guerre de l'Anneau : {prompts.title(outcome.before)}", [*blocks, *_next(war), *_tracks(war)])


def _styled(event: Event, sentence: str) -> Line:
    if event.type == "refused":
        return Styled(sentence, "bad")
    return Styled(sentence, "strong") if event.type in _STRONG else sentence


def status(war: War) -> Document:
    return Document(f"La Guerre de l'Anneau : {prompts.title(war)}", [*_next(war), *_tracks(war), *_reserves(war)])


def _next(war: War) -> list[Block]:
    awaited = prompts.step(war).awaited
    if not awaited:
        return []
    first = awaited[0]
    blocks: list[Block] = [
        Heading("À qui de jouer"),
        Paragraph([Styled(listed((one.author for one in awaited), "ou"), "strong"), f" : {first.expected}"]),
    ]
    if first.examples:
        blocks.append(Paragraph(f"Par exemple : {listed((quoted(example, 200) for example in first.examples), 'ou')}."))
    return blocks


def _tracks(war: War) -> list[Block]:
    politics = [
        (
            nation,
            "active" if stance.active else "passive",
            f"à {count(stance.steps, 'cran')} de la guerre" if stance.steps else "En Guerre",
        )
        for nation, stance in ((nation, war.stance(nation)) for nation in NATIONS)
    ]
    blocks: list[Block] = [
        Heading("Communauté"),
        Bullets(list(_fellowship(war))),
        Heading("Camps"),
        Bullets([_camp(war, side) for side in SIDES]),
        Heading("Piste politique"),
        Table(("Nation", "État", "Position"), politics),
    ]
    if armies := list(_armies(war)):
        blocks += [Heading("Armées et personnages"), Bullets(armies)]
    if tokens := list(_tokens(war)):
        blocks += [Heading("Jetons et pertes"), Bullets(tokens)]
    return blocks


def _fellowship(war: War) -> Iterator[Line]:
    company = war.fellowship
    state = "révélée" if company.revealed else "cachée"
    if company.step is None:
        yield f"Vue en dernier {à(land.label(war, company.region))}, {state} ; Progression {company.progress}."
    else:
        yield f"Piste du Mordor, étape {company.step} sur {CRACK_OF_DOOM}, {state}."
    yield f"Corruption : {company.corruption} sur {MAX_CORRUPTION}."
    yield f"Guide : {company.guide or 'à choisir'}. Compagnons : {listed(company.companions) or 'aucun'}."
    yield (
        f"Traque : {count(war.shadow.boxed, 'dé')} de l'Ombre, {count(war.free.boxed, 'dé')} des Peuples Libres ; "
        f"{count(len(war.tiles), 'tuile')} en réserve."
    )


def _players(war: War, side: Side) -> str:
    return listed(player for player, own in war.players.items() if own == side)


def _camp(war: War, side: Side) -> Line:
    camp = war.camp(side)
    facts = [
        f"{count(land.points(war, side), 'point')} de victoire sur {POINTS_TO_WIN[side]}",
        count(camp.rings, "Anneau", "Anneaux"),
    ]
    facts += [] if camp.hand is None else [f"{count(camp.hand, 'carte')} en main"]
    return [
        Styled(f"{side} ({_players(war, side)})", "strong"),
        f" : {', '.join(facts)}. Dés : {w.dice(camp.dice) or 'aucun'}.",
    ]


def _armies(war: War) -> Iterator[Line]:
    sieges = land.sieges(war)
    for name in sorted({*(army.region for army in war.armies), *war.characters.values(), *war.captured}):
        facts = [
            land.region(war, name).settlement or "",
            "conquise" * (name in war.captured),
            "assiégée" * (name in sieges),
        ]
        detail = " ".join(filter(None, facts))
        hosts = [(land.force(war, name, side), land.present(war, name, side)) for side in SIDES]
        troops = " ; ".join(w.troops(*host) for host in hosts if any(host)) or "aucune troupe"
        yield [Styled(land.label(war, name), "strong"), f"{f' ({detail})' if detail else ''} : {troops}."]


def _tokens(war: War) -> Iterator[Line]:
    lords = war.lords
    lists: Sequence[tuple[str, Sequence[str]]] = (
        ("Personnages éliminés", war.fallen),
        ("Tuiles spéciales en attente", [w.tile(code) for code in war.special_tiles]),
        ("Anneaux des Gardiens utilisés", lords.spent_rings),
        ("Dés spéciaux perdus", lords.lost),
        ("En jeu", ["Balrog actif"] * lords.balrog_active + ["carte « Nous l'aurons »"] * lords.we_shall_get_it),
    )
    return (f"{heading} : {listed(items)}." for heading, items in lists if items)


def _reserves(war: War) -> list[Block]:
    tiles = ", ".join(f"{w.tile(code)} (×{times})" for code, times in Counter(war.tiles).items())
    blocks: list[Block] = [Heading("Réserves"), Paragraph(f"Tuiles : {tiles or 'aucune'}.")]
    rows = [(nation, *map(str, dict(stock).values())) for nation, stock in war.reserves.items()]
    return blocks + ([Table(("Renforts", "Régulières", "Élites", "Capitaines", "Nazgûl"), rows)] if rows else [])


def standings(war: War) -> Table:
    ranked = sorted(SIDES, key=lambda side: (side != war.winner, -land.points(war, side) / POINTS_TO_WIN[side]))
    return Table(
        ("Camp", "Joueur", "Points de victoire", "Conquêtes", "Résultat"),
        [
            (
                side,
                _players(war, side),
                f"{land.points(war, side)} sur {POINTS_TO_WIN[side]}",
                listed(land.label(war, name) for name in war.captured if land.holder(war, name) == side),
                "" if war.winner is None else "victoire" if war.winner == side else "défaite",
            )
            for side in ranked
        ],
    )
