"""Whose move it is, and what they may say."""

from collections.abc import Iterable, Iterator

from nlgm.french import capitalised, count, listed
from nlgm.games.base import Awaited, Step
from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans import suggestions
from nlgm.games.cent_ans.position import Campaign
from nlgm.games.cent_ans.rules import reactions
from nlgm.games.cent_ans.rules.waiting import due
from nlgm.games.cent_ans.telling import words as w
from nlgm.games.cent_ans.telling.canonical import canonical
from nlgm.games.cent_ans.terms import FRANCE, GUESCLIN, PHASES, SEASONS
from nlgm.models import Order
from nlgm.resolver.verdicts import Choice, Question

_EXPECTED = {
    "income": "Faire ses dépenses du tour, puis passer.",
    "diplomacy": "Mener sa diplomatie avec le MJ, tenter une évasion s'il y a lieu, puis passer.",
    "administration": "Annoncer ce que change la phase d'administration du jeu de base, puis ouvrir le tour suivant.",
    "roll": "Lancer l'activation : l'un ou l'autre camp peut le faire.",
    "event": "Tirer l'événement de {granted:realm} dans la table du jeu de base, et l'annoncer.",
    "op": "Donner les points d'opération de {active:army}, selon le jeu de base.",
    "test": "Annoncer le dé d'impétuosité de {active:army}.",
    "target": "Désigner le chef anglais que charge {active:army} : le plus prestigieux qu'elle atteint par la terre.",
    "intercept": "{mover:Army} entre {province:in} : l'intercepter, ou la laisser passer.",
    "evade": "{defender:Army} est attaquée {province:in} : esquiver, ou accepter le combat.",
    "withdraw": "{defender:Army} a esquivé : l'enfermer dans une forteresse de la province, ou la laisser dehors.",
    "rating": "Donner la valeur militaire {unrated:of}, qui compte dans le jet opposé.",
    "contest": "Annoncer son dé pour le jet opposé.",
    "battle": "Résoudre le combat de {mover:army} {province:in} avec le jeu de base, et en annoncer le résultat.",
    "escape_roll": "Annoncer les deux dés de l'évasion.",
    "fate_roll": "Annoncer les deux dés du sort de Jeanne d'Arc.",
}
_SETTING_UP: tuple[Order, ...] = (
    o.SetForce(force="Philippe VI", province="Picardie", sp=8, knights=4),
    o.SetLeader(leader="Philippe VI", military=1, political=2),
    o.Ledger(side=FRANCE, account="income", amount=15),
)


def title(war: Campaign) -> str:
    if war.winner:
        return f"Victoire de {w.realm(war.winner)}"
    seasonal = war.phase == "activation" and war.options.random_activation
    return f"Tour {war.turn} ({war.year}), {PHASES[war.phase]}" + (f", {SEASONS[war.season]}" if seasonal else "")


def _expected(war: Campaign, stage: str) -> str:
    if stage == "orders":
        return _operations(war)
    facts = {"granted": war.grant and war.grant.side, "active": war.segment and war.segment.force}
    if meeting := war.encounter:
        facts |= {"mover": meeting.mover, "defender": meeting.defender, "province": war.forces[meeting.mover].province}
    if stage == "rating":
        facts["unrated"] = reactions.unrated(war)[0]
    led = stage == "op" and war.segment and war.options.guesclin and GUESCLIN in war.forces[war.segment.force].leaders
    return w.fill(war, _EXPECTED[stage], facts) + (" Du Guesclin y compte pour une VM de 2." if led else "")


def _operations(war: Campaign) -> str:
    choices = []
    if segment := war.segment:
        army = f"{w.army(war, segment.force)} ({war.forces[segment.force].op or 0} PO)"
        if segment.target:
            return f"Choisir le chemin par lequel {army} marche sur {segment.target}."
        choices.append(f"faire opérer {army}")
    if war.grant and war.grant.left:
        choices.append(f"activer {'encore ' * war.grant.used}{count(war.grant.left, 'groupe')}")
    elif not war.grant:
        choices.append("activer une armée")
    return f"{capitalised(listed([*choices, 'passer'], 'ou'))}."


def _sentences(war: Campaign, orders: Iterable[Order]) -> tuple[str, ...]:
    return tuple(f"{canonical(war, order)}." for order in orders)


def _awaited(war: Campaign) -> Iterator[Awaited]:
    now = due(war)
    for player, side in war.players.items():
        if side in now.sides:
            examples = _sentences(war, suggestions.for_a_player(war, side, now.stage))
            yield Awaited(player, _expected(war, now.stage), examples)
    duties: list[tuple[str, Iterable[Order]]] = []
    if not now.sides:
        choices = suggestions.for_the_mj(war, now.stage)
        duties.append((_expected(war, now.stage), choices[1:4] or choices))
    if not war.forces:
        duties.append(("Annoncer les armées, les chefs et les comptes du scénario.", _SETTING_UP))
    if arriving := suggestions.to_place(war):
        duties.append((f"Placer {listed(arriving)}.", suggestions.placings(war, arriving[0])))
    if duties:
        examples = _sentences(war, (order for _, orders in duties for order in orders))
        yield Awaited(war.mj_name, " ".join(expected for expected, _ in duties), examples)


def step(war: Campaign) -> Step:
    return Step(title(war), () if war.winner else tuple(_awaited(war)), in_turn=True, over=war.winner is not None)


def ruling_question(war: Campaign) -> Question:
    stage = due(war).stage
    choices = tuple(Choice(order, canonical(war, order)) for order in suggestions.for_the_mj(war, stage))
    return Question(None, war.mj_name, (0, 0), stage, _expected(war, stage), choices)
