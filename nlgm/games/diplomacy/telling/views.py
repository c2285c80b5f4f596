"""A position in words: who is awaited and for what, the standings, and the state of the board."""

from collections.abc import Iterator
from itertools import islice

from nlgm.french import capitalised, count, listed
from nlgm.games.base import Awaited, Step
from nlgm.games.diplomacy.board import Unit
from nlgm.games.diplomacy.orders import AnyOrder, Build, Disband, Hold, Move, Retreat, Support
from nlgm.games.diplomacy.position import WarPosition
from nlgm.games.diplomacy.rules import adjustments, retreats
from nlgm.games.diplomacy.telling.words import Words, step_title
from nlgm.report.document import Block, Bullets, Document, Heading, Paragraph, Table

_EXAMPLES = 3


def step(position: WarPosition) -> Step:
    if position.over:
        return Step(f"{step_title(position)}, partie terminée", (), over=True)
    words = Words(position)
    awaited = [
        Awaited(player, expected, tuple(map(words.sentence, islice(_examples(position, power), _EXAMPLES))))
        for power, player in position.player_of.items()
        if (expected := expectation(words, power))
    ]
    return Step(step_title(position), tuple(awaited))


def expectation(words: Words, power: str) -> str:
    """What a power has to decide in this step; empty when it has nothing to."""
    position = words.position
    units = position.orderable(power)
    if position.phase == "movement":
        return f"un ordre pour {listed(map(words.unit, units))}" if units else ""
    if position.phase == "retreat":
        choices = ((unit, exits) for unit in units if (exits := position.exits(unit)))
        return " ; ".join(f"un repli pour {words.unit(unit)}, {words.choice(exits)}" for unit, exits in choices)
    if not adjustments.has_choice(position, power):
        return ""
    if allowed := position.builds_allowed(power):
        sites = position.build_sites(power)
        where = listed(map(words.at, sites), "ou" if len(sites) > allowed else "et")
        return f"{count(allowed, 'renfort')} à placer, {where}"
    return f"{words.units(position.removals_owed(power))} à retirer"


def _examples(position: WarPosition, power: str) -> Iterator[AnyOrder]:
    """Legal orders that go together."""
    units = position.orderable(power)
    if position.phase == "movement":
        yield from _example_moves(position, units)
    elif position.phase == "retreat":
        for unit in units:
            yield from (Retreat(unit=unit.at, to=spot) for spot in retreats.exits_by_preference(position, unit)[:1])
    else:
        sites = position.build_sites(power)[: position.builds_allowed(power)]
        yield from (Build(at=site, kind="A" if position.naval else None) for site in sites)
        doomed = adjustments.removal_order(position, power)[: position.removals_owed(power)]
        yield from (Disband(unit=unit.at) for unit in doomed)


def _example_moves(position: WarPosition, units: list[Unit]) -> Iterator[AnyOrder]:
    board, held = position.board, {unit.at for unit in units}
    moves = [(unit, spot) for unit in units[:20] for spot in board.steps(unit) if board.province(spot) not in held]
    backed = (
        (mover, spot, friend)
        for mover, spot in moves
        for friend in units
        if friend != mover and board.landings(friend, board.province(spot))
    )
    if found := next(backed, None):
        mover, spot, friend = found
        yield Move(unit=mover.at, to=spot)
        yield Support(unit=friend.at, of=mover.at, to=board.province(spot))
        held -= {mover.at, friend.at}
    elif moves:
        yield Move(unit=moves[0][0].at, to=moves[0][1])
        held.remove(moves[0][0].at)
    yield from [Hold(unit=unit.at) for unit in units if unit.at in held][:1]


def holdings(position: WarPosition, power: str) -> tuple[int, int]:
    """Centres, and units with the dislodged."""
    units = len(position.units.get(power, ())) + len(position.dislodged.get(power, ()))
    return len(position.centres.get(power, ())), units


def standings(position: WarPosition, before: WarPosition | None = None) -> Table:
    """By centres, then units. With `before`, the centres won or lost since then."""
    terms = Words(position).terms
    players = {power: player for player, power in position.players.items()}
    scores = {p: (p in position.winners, p not in position.eliminated, *holdings(position, p)) for p in position.powers}
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    ladder = [scores[power] for power in ranked]
    rows = []
    for power in ranked:
        _, in_game, centres, units = scores[power]
        change = centres - holdings(before or position, power)[0]
        rank = str(ladder.index(scores[power]) + 1) if in_game else "hors jeu"
        shown = f"{centres} ({change:+})" if change else str(centres)
        rows.append([rank, power, players.get(power, "sans joueur"), shown, str(units)])
    return Table(["Rang", capitalised(terms.power), "Joueur", "Centres", capitalised(terms.units)], rows)


def next_step(position: WarPosition) -> list[Block]:
    """What the players must send now."""
    if position.over:
        winners = listed(map(Words(position).power, position.winners))
        verdict = "Victoire partagée" if len(position.winners) > 1 else "Vainqueur"
        return [Paragraph("La partie est terminée." + (f" {verdict} : {winners}." if winners else ""))]
    words, title = Words(position), step_title(position)
    terms, counts = words.terms, position.season == position.seasons[1] and position.all_centres
    if position.phase == "movement":
        idle = f"Sans ordre, un{terms.e} {terms.unit} reste sur place."
        stake = " Les centres occupés à la fin de cette saison changeront de mains." if counts else ""
        return [Paragraph(f"{title} : chacun envoie ses ordres au MJ. {idle}{stake}")]
    duties = [f"{power} : {duty}." for power in position.powers if (duty := expectation(words, power))]
    if not duties:
        return [Paragraph(f"{title} : personne n'a de choix à faire, le MJ peut résoudre ce tour.")]
    counting = " Les centres seront comptés ensuite." if counts else ""
    return [Paragraph(f"{title} : le MJ attend ces décisions."), Bullets(duties), Paragraph(_default(words) + counting)]


def _default(words: Words) -> str:
    position, terms = words.position, words.terms
    if position.phase == "adjustment":
        return "Un renfort non placé est perdu ; un retrait non choisi est fait d'office, au plus loin de vos centres."
    if position.rules.missing_retreat == "destroyed":
        return f"Sans ordre de repli, un{terms.e} {terms.unit} délogé{terms.e} est {terms.destroyed}."
    return "Sans ordre de repli, la seule issue est prise d'office ; s'il y en a plusieurs, le MJ choisit."


def status(position: WarPosition) -> Document:
    words = Words(position)

    def label(unit: Unit) -> str:
        return f"{unit.kind} {words.name(unit.spot)}" if position.naval else words.name(unit.at)

    rows = []
    for power in filter(position.on_map, position.powers):
        beaten = (f"{label(u)} (délogé{words.terms.e})" for u in position.retreating.values() if u.power == power)
        units = [*map(label, position.units_of(power)), *beaten]
        rows.append([power, ", ".join(units), ", ".join(map(words.name, position.centres.get(power, ())))])
    forces = Table([capitalised(words.terms.power), capitalised(words.terms.units), "Centres"], rows)
    free = sorted(position.all_centres - position.owners.keys(), key=position.board.rank)
    neutral = [Paragraph(f"Centres libres : {listed(map(words.name, free))}.")] if free else []
    return Document(step_title(position), [*next_step(position), Heading("Forces en présence"), forces, *neutral])
