"""What makes an order impossible: troops, goods or money that are not there."""

from collections.abc import Callable
from typing import Any

from nlgm.french import capitalised, count, de, listed, quoted
from nlgm.games.monarque import orders as o
from nlgm.games.monarque.legality.means import (
    Refusals,
    crowded,
    lacking,
    no_way,
    not_own_land,
    not_owned,
    pinned,
    short_purse,
    short_troops,
)
from nlgm.games.monarque.legality.names import unknown_name
from nlgm.games.monarque.position import MAX_LEVEL, Captive
from nlgm.games.monarque.rules import economy
from nlgm.games.monarque.telling import words as w
from nlgm.games.monarque.world import World
from nlgm.resolver.verdicts import Refusal


def obstacle(world: World, player: str, order: o.PlayerOrder, price: int | None = None) -> Refusal | None:
    """`price` is the gold that the MJ asks, in place of the listed cost."""
    return unknown_name(world, order) or next(_obstacles(world, player, order, price), None)


def _obstacles(world: World, player: str, order: o.PlayerOrder, price: int | None) -> Refusals:
    if world.players[player].dead:
        yield Refusal("eliminated", "Votre seigneur est mort : vous ne donnez plus d'ordres.")
    if world.preparing and order.type not in o.PREPARATIONS:
        yield Refusal(
            "wrong_step",
            "Les déplacements et les actions de la journée sont clos : il ne reste qu'à préparer les batailles "
            "(renforts, sorts, objets, capacités, accord).",
        )
    if (other := getattr(order, "player", None)) == player:
        yield Refusal("self_target", "Cet ordre doit viser un autre joueur que vous.")
    if other and world.players[other].dead != isinstance(order, o.Resurrect):
        state = "n'est plus en jeu" if world.players[other].dead else "est toujours en vie"
        yield Refusal("wrong_player", f"{other} {state}.")
    if check := _CHECKS.get(type(order)):
        yield from check(world, player, order)
    gold, resources = economy.cost(world, order)
    yield from short_purse(world, player, gold if price is None else price, resources)


def _march(world: World, player: str, order: o.March) -> Refusals:
    place = w.place(world.scenario, order.origin)
    for knight in order.riders:
        if (at := world.players[player].knights.get(knight)) is None:
            yield Refusal("not_your_knight", f"Vous n'avez pas de chevalier nommé {quoted(knight)} sous vos ordres.")
        elif at != order.origin:
            yield Refusal("knight_elsewhere", f"{knight} est sur {w.place(world.scenario, at)}, pas sur {place}.")
    if not order.troops and not order.riders:
        yield Refusal("no_army", f"Cet ordre ne fait partir aucune troupe {de(place)}.")
    yield from short_troops(world, player, order.origin, order.troops, order)
    yield from no_way(world, order.origin, order.to)
    yield from pinned(world, order.origin)
    if not (world.options.trim_overflow and world.room(player, order.to)):
        yield from crowded(world, player, order.to, order.troops + world.weight(len(order.riders)))


def _give(world: World, player: str, order: o.Give) -> Refusals:
    if order.empty:
        yield Refusal("nothing_given", "Ce don ne contient rien.")
    yield from lacking(world, player, order)


def _use_item(world: World, player: str, order: o.UseItem) -> Refusals:
    realm = world.players[player]
    if order.item in realm.today.engines and order.item not in realm.engines:
        yield Refusal("engine_not_ready", f"L'arme de siège {quoted(order.item)} ne sera livrée que demain.")
    kind = "l'arme de siège" if order.item in world.scenario.siege else "l'objet"
    yield from not_owned(order.item, realm.items + realm.engines, kind)


def _use_ability(world: World, player: str, order: o.UseAbility) -> Refusals:
    realm = world.players[player]
    hired = [name for name, band in world.companies.items() if band.employer == player]
    held = [name for bearer in (realm.lord, *realm.knights, *hired) for name in world.scenario.abilities_of(bearer)]
    yield from not_owned(order.ability, held, "la capacité")


def _equip(world: World, player: str, order: o.Equip) -> Refusals:
    realm = world.players[player]
    yield from not_owned(order.item, realm.items, "l'objet")
    if order.knight and order.knight not in realm.knights:
        yield Refusal("not_your_knight", f"Vous n'avez pas de chevalier nommé {quoted(order.knight)} sous vos ordres.")


def _unequip(world: World, player: str, order: o.Unequip) -> Refusals:
    realm = world.players[player]
    if not (realm.equipped | realm.today.equipment).get(order.item):
        yield Refusal("not_equipped", f"Personne chez vous ne porte l'objet {quoted(order.item)}.")


def _fortify(world: World, player: str, order: o.Fortify) -> Refusals:
    yield from not_own_land(world, player, order.at)
    place = capitalised(w.place(world.scenario, order.at))
    if world.kind(order.at) != "citadelle":
        home = o.Fortify(at=world.players[player].citadel)
        yield Refusal("not_a_citadel", f"{place} n'est pas une citadelle : on ne consolide qu'une citadelle.", home)
    if world.level(order.at) >= MAX_LEVEL:
        yield Refusal("max_level", f"{place} est déjà au niveau {MAX_LEVEL}, le plus haut.")


def _dub(world: World, player: str, order: o.Dub) -> Refusals:
    realm, scenario = world.players[player], world.scenario
    if not world.troops(player, order.at):
        place = w.place(scenario, order.at)
        yield Refusal("no_army", f"Un chevalier adoubé rejoint une armée, et vous n'en avez pas sur {place}.")
    taken = (*realm.knights, realm.lord, *scenario.knights, *scenario.heroes, *scenario.lords, *scenario.companies)
    if order.name in taken:
        yield Refusal("name_taken", f"Le nom {quoted(str(order.name))} est déjà porté.")


def _build(world: World, player: str, order: o.Build) -> Refusals:
    site: tuple[str, ...] = o.banks(*order.between) if order.between else (order.at,) if order.at else ()
    if len(site) != (2 if order.building == "pont" else 1) or (order.at and order.between):
        yield Refusal("no_site", "Un pont se bâtit entre deux territoires, et tout autre bâtiment sur un seul.")
    places = listed(w.place(world.scenario, key) for key in site)
    if order.between and not world.scenario.river(*site):
        yield Refusal("no_river", f"Aucune rivière ne coule entre {places}.")
    if order.between and not world.unbridged(*site):
        yield Refusal("already_built", f"Un pont relie déjà {places}.")
    if not any(world.friendly(player, key) for key in site):
        where = "Un pont part d'une rive amie" if order.between else "On ne bâtit que sur un territoire ami"
        yield Refusal("not_your_territory", f"{where} : ni vous ni vos alliés ne tenez {places}.")
    if order.at and (kind := world.kind(order.at)) != "vierge":
        yield Refusal(
            "already_built", f"On ne bâtit que sur un territoire vierge : {places} a déjà {w.BUILDINGS[kind]}."
        )
    if any(work.site == site for name in world.side(player) for work in world.players[name].works):
        yield Refusal("already_built", f"Un chantier est déjà ouvert {'entre' if order.between else 'sur'} {places}.")


def _call_banners(world: World, player: str, order: o.CallBanners) -> Refusals:
    for at, troops in order.troops.items():
        if not world.friendly(player, at):
            place = w.place(world.scenario, at)
            yield Refusal(
                "not_your_territory", f"Le ban se lève en terre amie : ni vous ni vos alliés ne tenez {place}."
            )
        yield from crowded(world, player, at, troops)


def _plain(world: World, player: str, order: o.Plain) -> Refusals:
    current, realm = world.open_tournament, world.players[player]
    if order.type == "tournament" and current:
        yield Refusal("too_soon", f"Le tournoi {de(current.host)} n'est pas terminé.")
    if order.type == "join_tournament" and current and player in current.entrants:
        yield Refusal("already_done", "Vous participez déjà à ce tournoi.")
    if order.type == "leave_alliance" and realm.alliance is None:
        yield Refusal("not_allied", "Vous n'avez pas d'alliance publique.")


def _approach(world: World, player: str, order: o.Approach) -> Refusals:
    if order.type in ("inquire", "expose") and not world.allied(player, order.player):
        yield Refusal(
            "not_allied", f"Cet ordre ne vaut qu'entre alliés publics, et {order.player} n'est pas des vôtres."
        )
    if order.type == "end_secret_alliance" and order.player not in world.players[player].pacts:
        yield Refusal("not_allied", f"Vous n'avez pas déclaré d'alliance secrète avec {order.player}.")


def _undertake(world: World, player: str, order: o.Undertake) -> Refusals:
    offers, kind = world.on_offer(order.type), "quête" if order.type == "quest" else "action spéciale"
    names = listed(map(quoted, offers), "ou")
    recorded = order.type == "special" or world.scenario.quests or world.quests
    if recorded and not offers:
        yield Refusal("not_on_offer", f"Aucune {kind} n'est proposée aujourd'hui.")
    if recorded and order.name not in offers and (order.name or len(offers) > 1):
        yield Refusal("not_on_offer", f"Précisez une {kind} proposée aujourd'hui : {names}.")
    if economy.undertaking(world, order) in world.players[player].quests:
        yield Refusal("already_done", f"Vous avez déjà entrepris cette {kind}.")


def captive_named(world: World, player: str, knight: str) -> Captive | None:
    return next(
        (held for held in world.captives if held.knight == knight and player in (held.player, held.captor)), None
    )


def _ransom(world: World, player: str, order: o.Ransom) -> Refusals:
    if (held := captive_named(world, player, order.knight)) is None:
        yield Refusal(
            "no_captive", f"{quoted(order.knight)} n'est ni votre prisonnier ni un de vos chevaliers captifs."
        )
        return
    paying = held.player == player
    terms = (held.demand if paying else held.offer) if order.empty else order
    if terms is None:
        yield Refusal("no_terms", f"Aucune rançon n'a été proposée pour {order.knight} : indiquez un montant.")
    elif paying:
        yield from lacking(world, player, terms)


def _knight_order(world: World, player: str, order: o.KnightOrder) -> Refusals:
    held = captive_named(world, player, order.knight)
    if order.type == "release" and not (held and held.captor == player):
        yield Refusal("no_captive", f"{quoted(order.knight)} n'est pas dans vos geôles.")
    if order.type == "raise_knight" and order.knight not in world.players[player].fallen:
        yield Refusal("not_your_knight", f"{quoted(order.knight)} n'est pas un de vos chevaliers morts.")


def _settle(world: World, player: str, order: o.Settle) -> Refusals:
    if not world.preparing:
        yield Refusal("wrong_step", "Un accord se conclut une fois la bataille déclarée.")
    if order.at not in world.battles or player not in world.concerned(order.at):
        yield Refusal("no_battle", f"Vous ne livrez pas de bataille sur {w.place(world.scenario, order.at)}.")
    if order.payer in (None, player):
        yield from short_purse(world, player, order.gold, order.resources)


def _resurrect(world: World, player: str, order: o.Resurrect) -> Refusals:
    if world.kind(order.at) not in ("fortin", "citadelle"):
        yield Refusal("not_a_stronghold", "Il faut offrir au ressuscité un territoire doté au moins d'un fortin.")
    yield from lacking(world, player, revival_gift(world, player, order))


def revival_gift(world: World, player: str, order: o.Resurrect) -> o.Goods:
    """The troops are the garrison's when it has enough, and otherwise the Citadelle's."""
    source = order.at if world.troops(player, order.at) >= economy.REVIVAL.troops else None
    return economy.REVIVAL.changed(territory=order.at, at=source)


def _present(world: World, company: str) -> Refusals:
    if (back := world.companies[company].back) is not None:
        days = count(max(1, back - world.day), "journée")
        yield Refusal("company_away", f"La compagnie {company} est en déroute : elle revient dans {days}.")


def _hire(world: World, _: str, order: o.Hire) -> Refusals:
    yield from _present(world, order.company)


def command_obstacles(world: World, employer: str | None, order: o.Command) -> Refusals:
    band = world.companies[order.company]
    yield from _present(world, order.company)
    if band.employer != employer:
        state = "n'est pas à votre solde" if employer else "est sous contrat : elle obéit à son employeur"
        yield Refusal("not_hired", f"La compagnie {order.company} {state}.")
    yield from no_way(world, band.at, order.to)
    yield from pinned(world, band.at)
    yield from crowded(world, order.company, order.to, band.troops)


_CHECKS: dict[type, Callable[[World, str, Any], Refusals]] = {
    o.Move: _march,
    o.Reinforce: _march,
    o.Plain: _plain,
    o.Recruit: lambda world, player, _: not_own_land(world, player, world.players[player].citadel),
    o.Approach: _approach,
    o.Cast: lambda world, player, order: not_owned(order.spell, world.players[player].spells, "le sort"),
    o.UseItem: _use_item,
    o.UseAbility: _use_ability,
    o.Equip: _equip,
    o.Unequip: _unequip,
    o.Fortify: _fortify,
    o.Dub: _dub,
    o.Build: _build,
    o.CallBanners: _call_banners,
    o.Undertake: _undertake,
    o.Give: _give,
    o.Lend: lambda world, player, order: not_owned(order.item, world.players[player].items, "l'objet"),
    o.Exchange: lambda world, player, order: lacking(world, player, order.gives),
    o.Ransom: _ransom,
    o.KnightOrder: _knight_order,
    o.Settle: _settle,
    o.Resurrect: _resurrect,
    o.Hire: _hire,
    o.Command: command_obstacles,
}
