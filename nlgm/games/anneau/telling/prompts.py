"""Whose move it is, and what they may say."""

from nlgm.french import capitalised, count, de, listed, quoted, à
from nlgm.games.anneau import foresight, land, suggestions
from nlgm.games.anneau import orders as o
from nlgm.games.anneau.position import Played, War
from nlgm.games.anneau.rules import battle, combat, fellowship, flow, lords, turn
from nlgm.games.anneau.rules.flow import Pending
from nlgm.games.anneau.telling import words as w
from nlgm.games.anneau.telling.canonical import canonical
from nlgm.games.anneau.terms import FREE, SHADOW
from nlgm.games.base import Awaited, Step
from nlgm.models import Order
from nlgm.resolver.verdicts import Choice, Question

_PHASES = {
    "draw": "pioche",
    "fellowship": "phase de la Communauté",
    "allocation": "allocation de la Traque",
    "actions": "actions",
}
_ROLLS = {
    "action_roll": "dés d'action",
    "hunt_roll": "Traque",
    "hunt_reroll": "relance de Traque",
    "tile_die": "dégâts de la tuile",
}


def title(war: War) -> str:
    if war.winner:
        return f"Tour {war.turn}, victoire {de(w.camp(war.winner))}"
    if war.battle and not war.hunt:
        return f"Tour {war.turn}, bataille {de(land.label(war, war.battle.target))}"
    return f"Tour {war.turn}, " + ("Traque" if war.hunt else _PHASES.get(war.phase, "jet des dés d'action"))


def step(war: War) -> Step:
    if war.winner:
        return Step(title(war), (), in_turn=True, over=True)
    sight = foresight.start(war)
    now, due = sight.war, flow.pending(sight.war)
    if not sight.sure or due.stage == "over":
        awaited = [Awaited(war.mj_name, "Résoudre l'étape : la suite ne demande aucun choix.")]
    elif due.side is None:
        question = ruling_question(now)
        awaited = [Awaited(war.mj_name, question.message, tuple(choice.canonical for choice in question.choices))]
    else:
        awaited = [
            Awaited(
                player,
                _expected(now, due),
                tuple(canonical(now, order) for order in suggestions.legal(war, player, due)),
            )
            for player, side in war.players.items()
            if side == due.side
        ]
    return Step(title(war), tuple(awaited), in_turn=True)


def _expected(war: War, due: Pending) -> str:
    region, side = land.label(war, due.region), due.side or FREE
    if due.roll:
        what = _ROLLS.get(due.stage, "relance de combat" if due.stage.endswith("reroll") else "jet de combat")
        return (
            "Annoncer la tuile tirée."
            if due.stage == "tile"
            else f"Annoncer le résultat de {count(due.amount, 'dé')} ({what})."
        )
    match due.stage:
        case "fellowship":
            return _fellowship(war)
        case "allocation":
            least, most = turn.allocation(war)
            return f"Mettre {f'de {least} à ' if least < most else ''}{count(most, 'dé')} en Traque."
        case "describe":
            return declaration(war)
        case "stand":
            options = ["Accepter le combat", *["se replier dans la Forteresse"] * battle.may_withdraw(war)]
            return f"{listed([*options, *['battre en retraite'] * battle.may_retreat(war)], 'ou')}."
        case "press" if combat.kind(war) == "assault":
            return "Rétrograder une élite pour prolonger l'assaut, ou l'arrêter."
        case "advance":
            siege = (
                " et y mettre le siège" if due.region in land.occupied(war, SHADOW if side == FREE else FREE) else ""
            )
            return f"Avancer {à(region)}{siege}, avec tout ou partie de l'armée, ou rester sur place."
    specials = [f"{die.character} ({die.face})" for die in lords.rolled(war, side)]
    return {
        "action": f"Jouer un dé d'action ({w.dice(war.camp(side).dice)}).",
        "ongoing": "Terminer l'action en cours.",
        "guide": f"Choisir le nouveau Guide : {listed(fellowship.guides(war), 'ou')}.",
        "keep_die": f"Garder un seul dé spécial : {listed(specials, 'ou')}.",
        "damage": f"Répondre à {count(due.amount, 'dégât')} : carte, capacité du Guide, sacrifice ou Corruption.",
        "reveal": f"Dire où se trouve la Communauté, à {count(due.amount, 'région')} au plus {de(region)}.",
        "cards": "Jouer ou non une carte de combat (en privé, ou sans la nommer, pour la garder secrète).",
        "losses": f"Choisir les pertes {à(region)} : {count(due.amount, 'touche')} à subir.",
        "press": "Poursuivre l'attaque, ou l'arrêter.",
        "excess": f"Retirer {count(due.amount, 'unité')} en trop {à(region)}.",
    }[due.stage]


def _fellowship(war: War) -> str:
    company = war.fellowship
    options = ["changer de Guide"] * (len(fellowship.guides(war)) > 1)
    options += ["déclarer la Communauté"] * (company.step is None and not company.revealed and not company.declared)
    options += ["entrer en Mordor"] * fellowship.at_gate(war)
    return capitalised(f"{listed([*options, 'terminer la phase'], 'ou')}.")


def declaration(war: War) -> str:
    """What has to be said before the held orders can be played."""
    assert war.held is not None
    name = land.label(war, war.held.region)
    what = (
        f"Déclarer les troupes de départ {à(name)}"
        if land.exists(war, war.held.region)
        else (f"Décrire la région {quoted(name)} (nation, colonie, troupes de départ)")
    )
    first = canonical(war, o.ORDERS.validate_python(war.held.orders[0]))
    return f"{what}, pour que l'ordre {quoted(first, 200)} soit joué."


def _effect(played: Played) -> str:
    if played.kind == "card":
        return f"{w.card(played.title)} {de(w.camp(played.side))}"
    return f"la capacité {de(played.title)}" if played.kind == "ability" else "la tentative de désactiver le Balrog"


def ruling_question(war: War) -> Question:
    choices: list[Order]
    if war.played:
        code, effects = "card_effect", listed(de(_effect(played)) for played in war.played)
        message = f"Quel est l'effet {effects} ? Dites-le en français ; à défaut, aucun effet n'est appliqué."
        choices = [o.NoEffect(), *_likely_effects(war)]
    else:
        die = lords.unknown(war)
        assert die is not None
        code = "special_face"
        message = (
            f"Le dé {de(w.character(die.character))} tombe sur sa face n° {die.number} : que montre-t-elle ? "
            "À défaut, ce dé est mis de côté pour ce tour."
        )
        faces = ("Personnage", "Armée", "Mobilisation", "Évènement", "Œil", "Pioche", "Balrog")
        choices = [o.SpecialFace.model_validate({"character": die.character, "face": face}) for face in faces]
    offered = tuple(Choice(order, canonical(war, order)) for order in choices)
    return Question(None, war.mj_name, (0, 0), code, message, offered)


def _likely_effects(war: War) -> list[Order]:
    if war.played[0].kind == "balrog":
        return [o.Balrog(active=False)]
    if war.hunt:
        return [o.Adjust(track="damage", amount=-1)]
    if war.battle:
        return [o.Adjust(track="combat", amount=1, side=played.side) for played in war.played]
    granted = o.SetDie(side=war.played[0].side, face="Action gratuite")
    return [o.Adjust(track="corruption", amount=1), o.Adjust(track="corruption", amount=-1), granted]
