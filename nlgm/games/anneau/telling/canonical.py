"""Each order as a sentence that the reader takes back."""

from collections.abc import Callable, Sequence
from typing import Any

from nlgm.french import capitalised, count, de, listed, à
from nlgm.games.anneau import land
from nlgm.games.anneau import orders as o
from nlgm.games.anneau.position import War
from nlgm.games.anneau.telling import words as w
from nlgm.games.anneau.terms import GRANTED
from nlgm.models import Order

Namer = Callable[[str], str]


def canonical(war: War, order: Order) -> str:
    sentence = _SENTENCES[order.type](order, lambda key: land.label(war, key))
    if isinstance(order, o.Action) and order.die and order.type != "discard":
        return f"{order.die if order.die == GRANTED else 'Dé ' + order.die} : {sentence}"
    return capitalised(sentence)


def _group(troops: Sequence[o.Figures], characters: Sequence[str] = ()) -> str:
    return listed([*w.figures(troops), *map(w.character, characters)])


def _with(troops: Sequence[o.Figures], characters: Sequence[str]) -> str:
    return f" avec {_group(troops, characters)}" if troops or characters else ""


def _attack(order: o.Attack, name: Namer) -> str:
    return f"j'attaque {name(order.target)} depuis {name(order.origin)}{_with(order.troops, order.characters)}"


def _move(order: o.Move, name: Namer) -> str:
    way = f"{de(name(order.origin))} vers {name(order.to)}"
    if order.troops:
        return f"je déplace {_group(order.troops, order.characters)} {way}"
    return f"je déplace l'armée {way}{_with((), order.characters)}"


def _travel(order: o.MoveCharacters, name: Namer) -> str:
    origin = f" depuis {name(order.origin)}" if order.origin else ""
    return f"je déplace {_group([o.Figures(nazgul=order.nazgul)], order.characters)}{origin} vers {name(order.to)}"


def _losses(order: o.Losses, name: Namer) -> str:
    parts = (("je retire", order.removed), ("je rétrograde", order.reduced))
    return " et ".join(f"{verb} {_group(troops)}" for verb, troops in parts if troops) or "je ne retire rien"


def _rolled(order: o.Rolled, name: Namer) -> str:
    if order.tile:
        return f"je tire la tuile {w.tile(order.tile)}"
    return f"j'ai fait {listed([*map(str, order.numbers), *order.faces])}"


def _odds(order: o.Odds, name: Namer) -> str:
    parts = [
        "quelles sont les chances de la Traque" if order.of == "hunt" else "quelles sont les chances de la bataille"
    ]
    parts += [à(name(order.target))] if order.target else []
    parts += [f"depuis {name(order.origin)}"] if order.origin else []
    terms = [count(n, word) for n, word in ((order.dice, "dé"), (order.rerolls, "relance")) if n is not None]
    parts += [f"avec {listed(terms)}"] if terms else []
    parts += [f"sur {order.needs}+"] if order.needs is not None else []
    return " ".join(parts) + " ?"


def _adjust(order: o.Adjust, name: Namer) -> str:
    subject = o.TRACKS[order.track] + (f" {de(w.camp(order.side))}" if order.side else "")
    return f"{subject} = {order.amount}" if order.exactly else f"{subject} {order.amount:+}"


def _troops(order: o.SetTroops, name: Namer) -> str:
    group = _group(order.troops) or "l'armée"
    if order.origin and order.to:
        return f"déplacez {group} depuis {name(order.origin)} vers {name(order.to)}"
    return f"{'ajoutez' if order.to else 'retirez'} {group} {à(name(order.to or order.origin or '?'))}"


def _nation(order: o.SetPolitics, name: Namer) -> str:
    if order.war:
        return f"{w.nation_does(order.nation, 'entre')} en guerre"
    steps = (
        f"{w.nation_does(order.nation, 'avance' if order.steps > 0 else 'recule')} de {count(abs(order.steps), 'cran')}"
    )
    return " ; ".join(
        [f"activez {w.nation(order.nation)}"] * order.activate + [steps] * bool(order.steps or not order.activate)
    )


def _fellowship(order: o.SetFellowship, name: Namer) -> str:
    parts = [f"placez la Communauté {à(name(order.region))}"] if order.region else []
    parts += [] if order.revealed is None else [f"la Communauté est {'révélée' if order.revealed else 'cachée'}"]
    return " ; ".join(parts) or "la Communauté ne change pas"


def _die(order: o.SetDie, name: Namer) -> str:
    return (
        f"{w.does(order.side, 'gagne') if order.gained else w.does(order.side, 'perd', 'perdent')} {w.die(order.face)}"
    )


def _fixed(sentence: str) -> Callable[[Any, Namer], str]:
    return lambda order, name: sentence


_LOSS = {
    "none": "je prends la Corruption",
    "guide": "je sacrifie le Guide",
    "random": "je sacrifie un Compagnon au hasard",
}
_SENTENCES: dict[str, Callable[[Any, Namer], str]] = {
    "guide": lambda order, name: f"{order.character} devient le Guide",
    "declare": lambda order, name: (
        f"je déclare la Communauté {à(name(order.region))}" + f" via {listed(map(name, order.via))}" * bool(order.via)
    ),
    "enter_mordor": _fixed("la Communauté entre en Mordor"),
    "done": _fixed("j'ai terminé"),
    "allocate": lambda order, name: (
        f"je mets {count(order.dice, 'dé')} en Traque" if order.dice else "aucun dé en Traque"
    ),
    "pass": _fixed("je passe"),
    "ring": lambda order, name: f"Anneau des Elfes : mon dé {order.die} devient {order.to}",
    "rolled": _rolled,
    "discard": lambda order, name: f"je défausse un dé {order.die or ''}".strip(),
    "move_fellowship": _fixed("la Communauté avance"),
    "hide": _fixed("je cache la Communauté"),
    "separate": lambda order, name: (
        f"je sépare {listed(order.characters)}" + (f" vers {name(order.to)}" if order.to else "")
    ),
    "move_characters": _travel,
    "move": _move,
    "attack": _attack,
    "politics": lambda order, name: f"j'avance {w.nation(order.nation)} d'un cran",
    "recruit": lambda order, name: f"je recrute {_group(order.troops)} {à(name(order.at))}",
    "summon": lambda order, name: (
        f"{w.character(order.character)} entre en jeu" + (f" {à(name(order.at))}" if order.at else "")
    ),
    "draw": lambda order, name: f"je pioche une carte {order.deck}",
    "card": lambda order, name: f"je joue {w.card(order.title)}",
    "hunt_loss": lambda order, name: _LOSS[order.loss],
    "guide_ability": _fixed("j'utilise la capacité du Guide"),
    "no_card": _fixed("pas de carte"),
    "stay": _fixed("je reste sur place"),
    "withdraw_to_siege": _fixed("je me replie dans la Forteresse"),
    "retreat": lambda order, name: f"je bats en retraite vers {name(order.to)}",
    "losses": _losses,
    "continue": _fixed("je continue le combat"),
    "extend_siege": lambda order, name: (
        f"je rétrograde {_group([o.Figures(nation=order.nation, elite=1)])} pour continuer"
    ),
    "stop": _fixed("j'arrête le combat"),
    "advance": lambda order, name: f"j'occupe la région{_with(order.troops, order.characters)}",
    "keep_die": lambda order, name: f"je garde le dé {de(w.character(order.character))}",
    "keeper_ring": lambda order, name: f"j'utilise {order.ring}",
    "balrog": lambda order, name: "j'active le Balrog" if order.active else "je désactive le Balrog",
    "region": lambda order, name: w.described(name(order.region), order.nation, order.settlement),
    "army": lambda order, name: (
        f"il y a {_group(order.troops)} {à(name(order.region))}"
        if order.troops
        else f"aucune troupe {à(name(order.region))}"
    ),
    "cancel": _fixed("j'annule mon ordre"),
    "odds": _odds,
    "resign": _fixed("j'abandonne la partie"),
    "adjust": _adjust,
    "troops": _troops,
    "nation": _nation,
    "character": lambda order, name: (
        f"placez {w.character(order.character)} {à(name(order.at))}"
        if order.at
        else f"{w.character(order.character)} est éliminé{w.feminine(order.character)}"
    ),
    "fellowship": _fellowship,
    "tile": lambda order, name: f"ajoutez la tuile {w.tile(order.tile)}" if order.tile else "tirez une tuile",
    "die": _die,
    "control": lambda order, name: f"{w.does(order.side, 'contrôle')} {name(order.region)}",
    "special_face": lambda order, name: (
        f"le dé {de(w.character(order.character))} donne {order.face}" + " avec le symbole de retrait" * order.fragile
    ),
    "no_effect": _fixed("la carte est sans effet"),
}
