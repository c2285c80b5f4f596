"""Each order as a French sentence that the readers take back."""

from collections.abc import Callable
from typing import Any

from nlgm.french import capitalised, count, de, listed
from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.position import Campaign
from nlgm.games.cent_ans.telling import words as w
from nlgm.games.cent_ans.terms import ENGLAND, FRANCE, JEANNE, ROYAL_COST
from nlgm.models import Order

_PLAIN = {
    "roll_activation": "Je lance l'activation",
    "stop": "J'arrête les opérations de cette armée",
    "pass": "Je passe",
    "cancel": "J'annule mes consignes",
    "centralise": "La France passe à l'État centralisé",
    "resign": "J'abandonne la partie",
    "attack": "{force:Army} attaque {target:army}",
    "siege": "{force:Army} assiège {fortress}",
    "collect_op": "{force:Army} dispose de {op} PO",
    "royal_army": f"Je paie {ROYAL_COST} TP : {{force:army}} devient armée royale",
    "merge": "{force:Army} fusionne avec {into:army}",
    "superiority": "Supériorité tactique : France {france}, Angleterre {england}",
    "disband": "{force:Army} est dissoute",
    "year": "Nous sommes en {year}",
    "victory": "{side:Realm} gagne la partie",
}
_FATES = {
    "waiting": "n'est pas encore en jeu",
    "arriving": "entre en jeu",
    "active": "reste en réserve",
    "captured": "est capturé",
    "dead": "est tué",
}


def _if(value: object, words: str) -> str:
    return words if value is not None and value is not False and value != () else ""


def _rolled(war: Campaign, order: o.Rolled) -> str:
    if order.side:
        return f"Dé {w.demonym(order.side)} : {listed(map(str, order.dice))}"
    return f"J'ai fait {listed(map(str, order.dice))}"


def _move(war: Campaign, order: o.Move) -> str:
    way = _if(order.origin, f" {de(order.origin or '')}") + f" {w.within(order.to)}"
    way += _if(order.via, f" via {listed(order.via)}") + _if(order.op, f" pour {order.op} PO")
    return f"{w.army(war, order.force)} marche{way}"


def _reaction(war: Campaign, order: o.Reaction) -> str:
    what = order.what if isinstance(order, o.Decline) else order.type
    leader = order.leader if isinstance(order, o.Evade | o.Intercept) else None
    foe = w.army(war, order.against) if order.against else None
    where = _if(order.province, f" {w.within(order.province or '')}")
    who = leader or (w.army(war, order.force) if order.force else None)
    own, third = {
        "evade": ("j'esquive", "esquive"),
        "intercept": ("j'intercepte", "intercepte"),
        "withdraw": ("je m'enferme", "s'enferme"),
        "no_evade": ("je n'esquive pas", "n'esquive pas"),
        "no_intercept": ("je n'intercepte pas", "n'intercepte pas"),
        "no_withdraw": ("je ne m'enferme pas", "ne s'enferme pas"),
    }[f"no_{what}" if isinstance(order, o.Decline) else what]
    deed = f"{who} {third}" if who else own
    deed += f" dans {order.fortress}" if isinstance(order, o.Withdraw) else ""
    if not order.standing:
        return deed + _if(foe, f" {foe}" if what == "intercept" else f" face à {foe}") + where
    if what == "withdraw":
        return f"si l'esquive réussit{_if(foe, f' face à {foe}')}{where}, {deed}"
    foe = foe or "l'ennemi"
    return f"si {foe} {'attaque' if what == 'evade' else 'arrive'}{where}, {deed}"


def _recruits(war: Campaign, order: o.AssignRecruits) -> str:
    if order.sp is None:
        return "Toute la levée rejoint l'armée royale"
    return f"J'affecte {order.sp} PF{_if(order.knights, f' dont {order.knights} de chevaliers')} à l'armée royale"


def _result(war: Campaign, order: o.BattleResult) -> str:
    head = f"défaite {w.demonym(order.loser, 'e')}" if order.loser else "combat indécis"
    if order.force:
        head += (
            f" pour {w.army(war, order.force)}"
            if _side_of(war, order.force) == order.loser
            else f" face à {w.army(war, order.force)}"
        )
    head = _if(order.siege, "siège : ") + head + _if(order.province, f" {w.within(order.province or '')}")
    losses = []
    if order.french_losses:
        losses.append(f"la France perd {w.troops(order.french_losses, order.knights_lost)}")
    elif order.knights_lost:
        losses.append(f"la France perd {order.knights_lost} PF de chevaliers")
    if order.english_losses:
        losses.append(f"l'Angleterre perd {order.english_losses} PF")
    return ", ".join([head, *losses])


def _side_of(war: Campaign, name: str) -> str:
    return war.forces[name].side if name in war.forces else ""


def _event(war: Campaign, order: o.RandomEvent) -> str:
    head = "Événement" + _if(order.side, f" {w.demonym(order.side or FRANCE)}") + _if(order.number, f" {order.number}")
    if order.name:
        return f"{head} : {o.HAPPENINGS[order.name]}" + _if(order.leader, f" ({order.leader})")
    return head if order.number else f"{head} sans effet sur la variante"


def _ledger(war: Campaign, order: o.Ledger) -> str:
    who, size = w.realm(order.side), abs(order.amount) if order.change else order.amount
    if order.account in ("income", "levy"):
        subject = f"le revenu de {who}" if order.account == "income" else f"la levée de {who}"
        verb = "est" if not order.change else "augmente" if order.amount >= 0 else "baisse"
        return f"{subject} {verb} de {f'{size} TP' if order.account == 'income' else w.troops(size, order.knights)}"
    amount = {
        "tp": f"{size} TP",
        "dp": f"{size} PD",
        "major_defeats": count(size, "défaite majeure", "défaites majeures"),
        "provinces": count(size, "province française", "provinces françaises"),
    }[order.account]
    held = (
        "contrôle" if order.account == "provinces" else "compte" if order.account == "major_defeats" else "dispose de"
    )
    return f"{who} {held if not order.change else 'gagne' if order.amount >= 0 else 'perd'} {amount}"


def _force(war: Campaign, order: o.SetForce) -> str:
    name = w.army(war, order.force, naval=order.naval)
    if order.side:
        name = (
            name.replace(" ", f" {w.demonym(order.side, 'e')} ", 1)
            if name.startswith("l'")
            else name.replace("flotte", f"flotte {w.demonym(order.side, 'e')}", 1)
        )
    strength = _if(order.sp, f"{order.sp} PF") + _if(order.knights, f" dont {order.knights} de chevaliers")
    if order.sp is None and order.knights is not None:
        strength = f"{order.knights} PF de chevaliers"
    if order.province:
        return f"{name} est {w.within(order.province)}" + (f" avec {strength}" if strength else "")
    return f"{name} compte {strength}" if strength else f"{name} est en jeu"


def _troops(war: Campaign, order: o.Troops) -> str:
    verb = "perd" if order.sp < 0 else "reçoit"
    return f"{w.army(war, order.force)} {verb} {w.troops(abs(order.sp), abs(order.knights))}"


def _leader(war: Campaign, order: o.SetLeader) -> str:
    name = order.leader + _if(order.side, f", chef {w.demonym(order.side or ENGLAND)},")
    ratings = [
        f"une {label} de {value}"
        for label, value in (("VM", order.military), ("VP", order.political))
        if value is not None
    ]
    fate = _FATES[order.status] if order.status else ""
    facts = [
        f"a {listed(ratings)}" if ratings else "",
        _if(order.entry, f"entre en jeu en {order.entry}"),
        fate + "e" * (order.leader == JEANNE and fate.endswith("é")),
        _if(order.force, f"rejoint {w.army(war, order.force or '')}"),
    ]
    return f"{name} {listed(filter(None, facts))}".rstrip(" ,")


_WORDED: dict[str, Callable[[Campaign, Any], str]] = {
    "rolled": _rolled,
    "activate": lambda war, order: f"J'active {w.army(war, order.force)}" + _if(order.op, f" avec {order.op} PO"),
    "move": _move,
    "raid": lambda war, order: f"{w.army(war, order.force)} pille la province" + _if(order.op, f" pour {order.op} PO"),
    "hold_op": lambda war, order: f"Je garde {'mes' if order.op is None else order.op} PO pour plus tard",
    **dict.fromkeys(("evade", "intercept", "withdraw", "decline"), _reaction),
    "assign_recruits": _recruits,
    "escape": lambda war, order: (
        f"Je dépense {order.tp} TP pour faire évader {order.leader}"
        if order.tp
        else f"Je tente de faire évader {order.leader}"
    ),
    "detach": lambda war, order: f"Je détache {order.leader} avec {w.troops(order.sp, order.knights)}",
    "battle_result": _result,
    "event": _event,
    "target": lambda war, order: f"La cible de la charge est {order.leader}" if order.leader else "Aucune cible",
    "ledger": _ledger,
    "force": _force,
    "troops": _troops,
    "leader": _leader,
    "truce": lambda war, order: "Une trêve commence" if order.on else "La trêve prend fin",
    "next_phase": lambda war, order: (
        "Nouveau tour"
        if order.phase == "income"
        else f"On passe à la {w.phase(order.phase) if order.phase else 'phase suivante'}"
    ),
}


def canonical(war: Campaign, order: Order) -> str:
    if order.type in _PLAIN:
        return w.fill(war, _PLAIN[order.type], dict(order))
    return capitalised(_WORDED[order.type](war, order))
