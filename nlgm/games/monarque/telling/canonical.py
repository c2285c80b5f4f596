"""Each order as a French sentence that its author could have written."""

from collections.abc import Callable
from typing import Any

from nlgm.french import capitalised, count, de, listed, number, à
from nlgm.games.monarque import orders as o
from nlgm.games.monarque.orders import rulings as r
from nlgm.games.monarque.scenario import Scenario
from nlgm.games.monarque.telling import words as w

_PLAIN = {
    "tax": "Je lève un impôt exceptionnel",
    "harvest": "J'ordonne des moissons tardives",
    "tournament": "J'organise un tournoi",
    "join_tournament": "Je participe au tournoi",
    "skip_upkeep": "Je ne paie pas l'entretien",
    "forced_march": "Je passe en marche forcée",
    "leave_alliance": "Je quitte mon alliance",
    "resign": "J'abandonne la partie",
}
_TEMPLATES = {
    "spy_field": "J'envoie des espions de terrain sur {target}",
    "scout": "J'envoie des éclaireurs sur {target}",
    "spy_court": "J'envoie un espion de cour chez {player}",
    "secret_alliance": "Je conclus une alliance secrète avec {player}",
    "end_secret_alliance": "Je romps mon alliance secrète avec {player}",
    "inquire": "Je demande un rapport sur mon allié {player}",
    "buy_spell": "J'achète le sort {spell}",
    "buy_item": "J'achète l'objet {item}",
    "buy_siege": "J'achète l'arme de siège {item}",
    "unequip": "Je déséquipe l'objet {item}",
    "fortify": "Je consolide la citadelle sur {at}",
    "release": "Je libère {knight}",
    "raise_knight": "Je ressuscite le chevalier {knight}",
    "resurrect": "Je ressuscite {player} en lui donnant {at}",
    "felony": "{player} est coupable de félonie",
}
_WHOLE = {
    "gold": "tout mon or",
    "resources": "toutes mes ressources",
    "territories": "tous mes territoires",
    "troops": "toutes mes troupes",
}


def canonical(scenario: Scenario, order: r.AnyOrder) -> str:
    if template := _PLAIN.get(order.type) or _TEMPLATES.get(order.type):
        places = {name: w.place(scenario, key) for name, key in order if name in ("at", "target")}
        return template.format_map(dict(order) | places)
    return _SENTENCES[type(order)](scenario, order)


def _if(value: object, words: str) -> str:
    return words if value else ""


def _on(scenario: Scenario, key: str | None) -> str:
    return f" sur {w.place(scenario, key)}" if key else ""


def _march(scenario: Scenario, order: o.March) -> str:
    alone = order.riders and not order.troops
    force = f"{listed(order.riders)} sans troupes" if alone else listed([*order.riders, w.troops(order.troops)])
    way = f"{de(w.place(scenario, order.origin))} vers {w.place(scenario, order.to)}"
    if not isinstance(order, o.Move):
        return f"J'envoie en renfort {force} {way}"
    return f"Je déplace {force} {way}{_if(order.forced, ' en marche forcée')}" + _if(
        order.betray, " en trahissant mon allié"
    )


def _use(scenario: Scenario, order: o.Use) -> str:
    verb = {"cast": "Je lance le sort", "use_ability": "J'utilise la capacité", "use_item": "J'utilise l'objet"}
    name = o.power_of(order)
    start = "J'utilise l'arme de siège" if order.type == "use_item" and name in scenario.siege else verb[order.type]
    return f"{start} {name}{_on(scenario, order.target)}"


def _assassinate(_: Scenario, order: o.Assassinate) -> str:
    victim = f"{order.knight}, chevalier {de(order.player)}," if order.knight else order.player
    return f"J'engage un assassin contre {victim} pour {w.gold(order.gold)}"


def _build(scenario: Scenario, order: o.Build) -> str:
    banks = f" entre {listed(w.place(scenario, key) for key in order.between)}" if order.between else ""
    return f"Je bâtis {w.BUILDINGS[order.building]}{_on(scenario, order.at)}{banks}"


def _call_banners(scenario: Scenario, order: o.CallBanners) -> str:
    shares = listed(f"{w.troops(troops)}{_on(scenario, at)}" for at, troops in order.troops.items())
    return f"Je sonne le ban{_if(shares, f' : {shares}')}"


def _undertake(_: Scenario, order: o.Undertake) -> str:
    if order.type == "quest":
        return f"Je pars pour la quête {w.cited(order.name)}" if order.name else "Je pars en quête"
    return "Je prends l'action spéciale" + (f" {w.cited(order.name)}" if order.name else "")


def _ransom(scenario: Scenario, order: o.Ransom) -> str:
    if order.empty:
        return f"J'accepte la rançon pour {order.knight}"
    return f"Comme rançon pour {order.knight}, je propose {w.goods(scenario, order)}"


def _settle(scenario: Scenario, order: o.Settle) -> str:
    sums = listed(w.amounts(order.gold, order.resources))
    terms = [
        _if(sums, f"{order.payer} verse {sums}" if order.payer else f"je verse {sums}"),
        _if(order.cede, "le territoire est cédé"),
        _if(order.terms, w.cited(order.terms)),
    ]
    said = ", ".join(filter(None, terms))
    return f"Je conclus un accord pour la bataille {de(w.place(scenario, order.at))}{_if(said, f' : {said}')}"


def _will(scenario: Scenario, order: o.Will) -> str:
    parts = [*w.amounts(order.gold, order.resources), *(w.place(scenario, key) for key in order.territories)]
    return (
        f"Si je meurs, je lègue {listed([*parts, *map(_WHOLE.__getitem__, order.whole)]) or 'tout'} {à(order.player)}"
    )


def _command(scenario: Scenario, order: o.Command) -> str:
    return f"La compagnie {order.company} {'attaque' if order.attack else 'marche vers'} {w.place(scenario, order.to)}"


def _adjust(scenario: Scenario, order: r.Adjust) -> str:
    def said(sign: int) -> str:
        gold, resources, troops = (max(0, sign * value) for value in (order.gold, order.resources, order.troops))
        return listed(w.amounts(gold, resources, troops)) + _if(troops, _on(scenario, order.at))

    halves = [f"{verb} {sums}" for verb, sums in (("gagne", said(1)), ("perd", said(-1))) if sums]
    return f"{order.player} {' et '.join(halves) or 'gagne 0 PO'}"


def _grant(scenario: Scenario, order: r.Grant) -> str:
    name = order.name
    kind = "le sort" if name in scenario.spells else "l'arme de siège" if name in scenario.siege else "l'objet"
    return f"{order.player} {'perd' if order.lost else 'reçoit'} {kind} {name}"


def _assign(scenario: Scenario, order: r.Assign) -> str:
    fate = f"passe {à(order.player)}" if order.player else "devient neutre"
    return f"{capitalised(w.place(scenario, order.at))} {fate}"


def _price(_: Scenario, order: r.Price) -> str:
    what = "du voleur" if order.name == r.THIEF else de(order.name)
    return f"Le prix {what}{_if(order.player, f' pour {order.player}')} est de {w.gold(order.gold)}"


def _fright(scenario: Scenario, order: r.Fright) -> str:
    kind = "Peur" if order.type == "fear" else "Terreur"
    return f"La {kind} frappe {w.troops(order.troops)} {de(order.player)}{_on(scenario, order.at)}"


def _desertion(_: Scenario, order: r.Desertion) -> str:
    share = f"{order.percent} % de ses troupes" if order.percent and not order.troops else w.troops(order.troops)
    return f"{order.player} perd {share} par désertion"


def _announce(_: Scenario, order: r.Announce) -> str:
    kind = "la quête" if order.type == "announce_quest" else "l'action spéciale"
    cost = listed(w.amounts(order.gold, order.resources))
    days = _if(order.days > 1, f", qui dure {count(order.days, 'journée')}")
    return f"J'annonce {kind} {w.cited(order.name)}{days}{_if(cost, f', au prix de {cost}')}"


def _hostility(_: Scenario, order: r.Hostility) -> str:
    verb = "n'est plus" if order.ended else "est"
    return f"{order.player} {verb} hostile à la compagnie {order.company}"


_SENTENCES: dict[type, Callable[[Scenario, Any], str]] = {
    o.Move: _march,
    o.Reinforce: _march,
    o.Recruit: lambda s, x: f"Je recrute {w.troops(x.troops)}",
    o.Approach: lambda s, x: f"Je dénonce l'alliance secrète {de(x.player)}",
    o.PublicAlliance: lambda s, x: (
        f"Je conclus une alliance publique avec {x.player}" + (f" sous le nom {w.cited(x.name)}" if x.name else "")
    ),
    o.Cast: _use,
    o.UseItem: _use,
    o.UseAbility: _use,
    o.Equip: lambda s, x: f"J'équipe l'objet {x.item}{_if(x.knight, f' sur {x.knight}')}",
    o.Steal: lambda s, x: (
        f"J'engage un voleur pour dérober l'objet {x.item} {à(x.player)}{_if(x.gold, f' pour {w.gold(x.gold)}')}"
    ),
    o.Assassinate: _assassinate,
    o.Dub: lambda s, x: f"J'adoube un chevalier{_on(s, x.at)}" + (f" sous le nom {w.cited(x.name)}" if x.name else ""),
    o.Build: _build,
    o.CallBanners: _call_banners,
    o.Undertake: _undertake,
    o.Trade: lambda s, x: ("J'achète " if x.type == "buy_resources" else "Je vends ") + count(x.resources, "ressource"),
    o.Give: lambda s, x: f"Je donne {w.goods(s, x)} {à(x.player)}",
    o.Lend: lambda s, x: f"Je prête l'objet {x.item} {à(x.player)}",
    o.Exchange: lambda s, x: f"J'échange {w.goods(s, x.gives)} contre {w.goods(s, x.gets)} avec {x.player}",
    o.Ransom: _ransom,
    o.Settle: _settle,
    o.Will: _will,
    o.Hire: lambda s, x: f"J'engage la compagnie {x.company}{_if(x.gold, f' pour {w.gold(x.gold)}')}",
    o.Command: _command,
    r.Adjust: _adjust,
    r.Grant: _grant,
    r.Assign: _assign,
    r.SetRate: lambda s, x: f"Le cours passe à {number(x.rate)}",
    r.Price: _price,
    r.SetEffect: lambda s, x: f"Effet {de(x.name)} : {w.effect(x.effect)}",
    r.Fright: _fright,
    r.Desertion: _desertion,
    r.Announce: _announce,
    r.SendHero: lambda s, x: f"Le héros {x.hero} rejoint {x.player}{_on(s, x.at)}",
    r.Hostility: _hostility,
    r.Slay: lambda s, x: f"{x.knight}, chevalier {de(x.player)}, meurt" if x.knight else f"{x.player} meurt",
    r.Decide: lambda s, x: f"Décision sur {w.cited(x.subject)} : {x.answer}",
}
