"""What happened, in French."""

from collections.abc import Callable
from dataclasses import replace

from nlgm.french import agree, capitalised, count, de, listed, number, quoted, à
from nlgm.games.anneau import land
from nlgm.games.anneau.events import Event
from nlgm.games.anneau.orders import TRACKS, Card
from nlgm.games.anneau.position import War
from nlgm.games.anneau.telling import words as w
from nlgm.games.anneau.telling.canonical import canonical
from nlgm.games.anneau.telling.refusals import explain
from nlgm.games.anneau.telling.words import camp, does, nation_does, percent, troops
from nlgm.games.anneau.terms import CRACK_OF_DOOM, MAX_CORRUPTION, MAX_HAND

_WAKES = {
    "invaded": "une armée ennemie est entrée sur ses terres",
    "attacked": "son armée est attaquée",
    "fellowship": "la Communauté y est déclarée",
    "companion": "un Compagnon y est arrivé",
    "ruling": "effet d'une carte ou d'un Anneau",
}
_VICTORIES = {
    "corruption": "la Corruption a eu raison des Porteurs de l'Anneau",
    "ring": "l'Anneau est détruit dans la Crevasse du Destin",
    "points": "victoire militaire",
    "resigned": "l'adversaire a quitté la partie",
}


def narrate(war: War, event: Event) -> str:
    if event.type == "refused" and event.order and event.cause:
        # A refused card may be a combat card, whose title is still a secret.
        order = Card(die=event.order.die) if isinstance(event.order, Card) else event.order
        author = "du MJ" if event.reason == "mj" else de(camp(event.side))
        return f"Ordre {author} refusé, {quoted(canonical(war, order), 200)}. {explain(war, event.cause)}"
    if event.type == "ruling" and event.order:
        return f"Arbitrage du MJ : {quoted(canonical(war, event.order), 200)}."
    named = replace(event, region=land.label(war, event.region), origin=land.label(war, event.origin))
    sentence = capitalised(_SENTENCES[event.type](named))
    if event.type == "summoned" and w.is_unrated(event.name) and event.name not in war.options.ratings:
        return f"{sentence} Son niveau et son Commandement comptent pour 0 tant que le MJ ne les a pas réglés."
    return sentence


def _faces(event: Event) -> str:
    return ", ".join(map(str, event.numbers))


def _score(needs: int) -> str:
    return "6" if needs >= 6 else f"{max(1, needs)}+"


def _politics(e: Event) -> str:
    if not e.total:
        return f"{nation_does(e.nation, 'entre')} En Guerre."
    steps = "d'un cran" if abs(e.amount) == 1 else f"de {abs(e.amount)} crans"
    verb = nation_does(e.nation, "avance" if e.amount > 0 else "recule")
    return f"{verb} {steps} sur la piste politique (à {count(e.total, 'cran')} de la guerre)."


def _attack(e: Event) -> str:
    opening = {
        "field": f"{does(e.side, 'attaque')} {e.region} depuis {e.origin}",
        "assault": f"{does(e.side, 'donne')} l'assaut {à(e.region)}",
        "sortie": f"{does(e.side, 'tente')} une sortie {à(e.region)}",
    }
    return f"{opening[e.reason]} avec {troops(e.force, e.names)}."


def _corruption(e: Event) -> str:
    opening = {"rest": "La Communauté se repose. ", "idle": "La Communauté n'a pas bougé en Mordor. "}.get(e.reason, "")
    return f"{opening}Corruption {e.amount:+} : {e.total} sur {MAX_CORRUPTION}."


def _tile(e: Event) -> str:
    damage = f", soit {count(e.amount, 'dégât')}" if e.name.startswith("Œil") else ""
    return f"Tuile de Traque : {w.tile(e.name)}{damage}."


def _roll(e: Event) -> str:
    dice, rerolls, needs = e.numbers
    return f"{count(dice, 'dé')}, {count(rerolls, 'relance')}, réussite sur {_score(needs)}"


def _roll_odds(e: Event) -> str:
    mean, *chances = e.chances
    spread = " ; ".join(f"{count(hits, 'touche')}, {percent(chance)}" for hits, chance in enumerate(chances))
    return f"Jet de combat ({_roll(e)}) : {number(round(mean, 2))} {agree(mean, 'touche')} en moyenne ({spread})."


def _battle_odds(e: Event) -> str:
    dealt, taken, won = e.chances
    ending = (
        "chances de prendre la Forteresse en un round"
        if e.reason == "assault"
        else "chances de l'emporter si le combat va jusqu'au bout, chacun rétrogradant d'abord ses élites"
    )
    return (
        f"Bataille {de(e.region)}, sans carte : au prochain round, l'attaquant inflige en moyenne "
        f"{count(round(dealt, 2), 'touche')} et en subit {number(round(taken, 2))}. "
        f"{does(e.side, 'a', 'ont')} {percent(won)} de {ending}."
    )


def _adjusted(e: Event) -> str:
    owner = "" if e.name in ("corruption", "progress", "step", "damage") else f" {de(camp(e.side))}"
    value = f"{e.total:+}" if e.name in ("combat", "reroll", "rerolls") else str(e.total)
    return f"{TRACKS[e.name]}{owner} : {value}."


def _points(e: Event) -> str:
    return f" (+{count(e.amount, 'point')} de victoire)" if e.amount else ""


_SENTENCES: dict[str, Callable[[Event], str]] = {
    "turn": lambda e: f"Le tour {e.total} commence : chacun reprend ses dés.",
    "drew": lambda e: f"{does(e.side, 'pioche')} {listed(f'une carte {deck}' for deck in e.names)}.",
    "hand_limit": lambda e: (
        f"{does(e.side, 'doit', 'doivent')} défausser {count(e.amount, 'carte')} pour revenir à {MAX_HAND}."
    ),
    "phase_done": lambda e: "Les Peuples Libres terminent la phase de la Communauté.",
    "guide": lambda e: f"{e.name} guide la Communauté.",
    "declared": lambda e: f"La Communauté est déclarée {à(e.region)} ; sa Progression revient à 0.",
    "mordor": lambda e: f"La Communauté entre en Mordor ; la réserve compte {count(e.total, 'tuile')}.",
    "allocated": lambda e: (
        f"L'Ombre met {count(e.amount, 'dé')} en Traque." if e.amount else "L'Ombre ne met aucun dé en Traque."
    ),
    "action_roll": lambda e: f"Dés {de(camp(e.side))} : {w.dice(e.names) or 'aucun'}.",
    "eyes": lambda e: (
        f"{count(e.amount, 'Œil rejoint', 'dés Œil rejoignent')} la Traque, qui compte {count(e.total, 'dé')}."
    ),
    "die_spent": lambda e: f"{does(e.side, 'utilise')} {w.die(e.name)}.",
    "discarded": lambda e: "Ce dé est défaussé sans effet.",
    "passed": lambda e: f"{does(e.side, 'passe')}.",
    "ring": lambda e: f"{does(e.side, 'utilise')} un Anneau des Elfes : un dé {e.names[0]} devient {e.names[1]}.",
    "card": lambda e: f"{does(e.side, 'joue')} {w.card(e.name)}.",
    "ability": lambda e: f"Les Peuples Libres utilisent la capacité {de(e.name)}.",
    "waived": lambda e: "Faute d'arbitrage du MJ, aucun effet n'est appliqué.",
    "activated": lambda e: f"La nation {de(w.nation(e.nation))} devient active : {_WAKES[e.reason]}.",
    "politics": _politics,
    "unmoved": lambda e: f"Rien ne change pour {w.nation(e.nation)} sur la piste politique.",
    "moved": lambda e: f"{does(e.side, 'déplace')} {troops(e.force, e.names)} {de(e.origin)} vers {e.region}.",
    "recruited": lambda e: f"{does(e.side, 'recrute')} {troops(e.force)} {à(e.region)}.",
    "excess": lambda e: f"Trop d'unités {à(e.region)}. Retour aux Renforts : {troops(e.force)}.",
    "lone_leaders": lambda e: f"Faute d'armée {à(e.region)}, les Peuples Libres perdent {troops(e.force)}.",
    "captured": lambda e: f"{does(e.side, 'prend', 'prennent')} {e.region}{_points(e)}.",
    "retaken": lambda e: (
        f"{does(e.side, 'reprend', 'reprennent')} {e.region}"
        + (f" : l'adversaire perd {count(e.amount, 'point')} de victoire." if e.amount else ".")
    ),
    "besieged": lambda e: f"Le siège {de(e.region)} commence.",
    "siege_over": lambda e: f"Le siège {de(e.region)} prend fin.",
    "separated": lambda e: (
        f"{listed(e.names)} {agree(len(e.names), 'quitte', 'quittent')} la Communauté pour {e.region}."
    ),
    "travelled": lambda e: f"{does(e.side, 'déplace')} {troops(e.force, e.names)} vers {e.region}.",
    "summoned": lambda e: f"{w.character(e.name)} entre en jeu {à(e.region)}.",
    "placed": lambda e: f"{w.character(e.name)} se trouve désormais {à(e.region)}.",
    "eliminated": lambda e: (
        f"{w.character(e.name)} est éliminé{w.feminine(e.name)}"
        + ("." if e.reason == "final" else " et retourne aux Renforts.")
    ),
    "progress": lambda e: f"La Communauté avance : Progression {e.total}.",
    "climbing": lambda e: "La Communauté tente d'avancer sur la piste du Mordor.",
    "climbed": lambda e: f"La Communauté atteint l'étape {e.total} sur {CRACK_OF_DOOM} de la piste du Mordor.",
    "stopped": lambda e: f"STOP : la Communauté reste à l'étape {e.total}.",
    "hidden": lambda e: "La Communauté se cache.",
    "hunt_roll": lambda e: (
        f"Traque (réussite sur {_score(e.total)}) : {_faces(e)}, soit {count(e.amount, 'succès', 'succès')}."
        if e.numbers
        else "L'Ombre n'a aucun dé en Traque."
    ),
    "hunt_reroll": lambda e: f"Relance : {_faces(e)}, soit {count(e.amount, 'succès', 'succès')} de plus.",
    "hunt_failed": lambda e: "La Traque échoue.",
    "refilled": lambda e: "La réserve de tuiles, vide, est reconstituée.",
    "no_tile": lambda e: "La réserve est vide : aucune tuile n'est tirée.",
    "tile": _tile,
    "tile_die": lambda e: f"Le dé de la tuile donne {count(e.amount, 'dégât')}.",
    "tile_added": lambda e: (
        f"La tuile {w.tile(e.name)} "
        + ("rejoindra la réserve à l'entrée en Mordor." if e.reason else "rejoint la réserve.")
    ),
    "sacrifice": lambda e: f"{e.name} se sacrifie et absorbe {count(e.amount, 'dégât')}.",
    "corruption": _corruption,
    "revealed": lambda e: "La Communauté est révélée.",
    "revealed_at": lambda e: (
        f"La Communauté se trouve {à(e.region)} ; sa Progression revient à 0."
        + f" Les Forteresses de l'Ombre sur sa route lui valent {count(e.amount, 'tuile')} de plus." * bool(e.amount)
    ),
    "fellowship_placed": lambda e: f"La Communauté se trouve {à(e.region)} ; sa Progression revient à 0.",
    "attack": _attack,
    "stands": lambda e: f"{does(e.side, 'accepte')} le combat.",
    "withdrew": lambda e: f"{does(e.side, 'se replie')} dans la Forteresse {de(e.region)}.",
    "retreated": lambda e: (
        f"{does(e.side, 'bat', 'battent')} en retraite vers {e.region} avec {troops(e.force, e.names)}."
    ),
    "card_face_down": lambda e: f"{does(e.side, 'pose')} une carte de combat face cachée.",
    "no_card": lambda e: f"{does(e.side, 'ne joue')} pas de carte de combat.",
    "combat_card": lambda e: f"{does(e.side, 'révèle')} {w.card(e.name, 'carte de combat')}.",
    "combat_roll": lambda e: (
        f"Jet {de(camp(e.side))} (sur {_score(e.total)}) : {_faces(e)}, soit {count(e.amount, 'touche')}."
    ),
    "combat_reroll": lambda e: f"Relance {de(camp(e.side))} : {_faces(e)}, soit {count(e.amount, 'touche')} de plus.",
    "losses": lambda e: f"{does(e.side, 'perd', 'perdent')} {troops(e.force)} {à(e.region)}.",
    "reduced": lambda e: f"Une élite {de(w.nation(e.nation))} est rétrogradée en régulière.",
    "elite_lost": lambda e: f"Une élite {de(w.nation(e.nation))} est retirée, faute de régulière pour la remplacer.",
    "wiped_out": lambda e: (
        f"L'armée {de(camp(e.side))} est anéantie" + (f", avec {troops(e.force)}." if e.force else ".")
    ),
    "assault_over": lambda e: "L'assaut s'arrête, faute d'élite pour le prolonger.",
    "next_round": lambda e: f"{does(e.side, 'poursuit', 'poursuivent')} l'attaque : round {e.total}.",
    "ceased": lambda e: f"{does(e.side, 'cesse')} l'attaque.",
    "no_advance": lambda e: f"{does(e.side, 'reste')} sur place.",
    "special_kept": lambda e: f"Le dé {de(w.character(e.name))} donne {e.names[0]}.",
    "special_aside": lambda e: f"Le dé {de(w.character(e.name))} est mis de côté jusqu'au prochain tour.",
    "special_lost": lambda e: f"Le dé {de(w.character(e.name))} est retiré du jeu.",
    "keeper_ring": lambda e: f"Les Peuples Libres utilisent {e.name}, qui passe à l'Ombre.",
    "balrog": lambda e: "Le Balrog est activé (niveau 2)." if e.amount else "Le Balrog est désactivé (niveau 0).",
    "smeagol_gone": lambda e: "Sméagol quitte le jeu : la carte « Nous l'aurons » entre en jeu.",
    "described": lambda e: f"{w.described(e.region, e.nation, e.name)}.",
    "deployed": lambda e: f"Troupes {à(e.region)} : {troops(e.force) if e.force else 'aucune'}.",
    "cancelled": lambda e: "Les ordres en attente sont annulés.",
    "adjusted": _adjusted,
    "die_gained": lambda e: f"{does(e.side, 'gagne')} {w.die(e.name)}.",
    "die_lost": lambda e: f"{does(e.side, 'perd', 'perdent')} {w.die(e.name)}.",
    "hunt_odds": lambda e: f"Traque ({_roll(e)}) : {percent(e.chances[0])} de chances de réussir.",
    "mordor_odds": lambda e: (
        f"Prochaine tuile, parmi {e.total} : {count(round(e.chances[0], 2), 'dégât')} en moyenne, "
        f"{percent(e.chances[1])} de risques de Révélation et {percent(e.chances[2])} de STOP."
    ),
    "roll_odds": _roll_odds,
    "battle_odds": _battle_odds,
    "victory": lambda e: f"{does(e.side, 'remporte')} la partie : {_VICTORIES[e.reason]}.",
}
