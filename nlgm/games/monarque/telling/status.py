"""A position in words and tables."""

from collections.abc import Iterator

from nlgm.french import capitalised, count, listed, number
from nlgm.games.base import Audience
from nlgm.games.monarque.orders import rank
from nlgm.games.monarque.position import MonarquePosition
from nlgm.games.monarque.rules import economy
from nlgm.games.monarque.rules.deaths import territories_to_win
from nlgm.games.monarque.rules.knights import RANSOM_DAYS
from nlgm.games.monarque.scenario import Power, Scenario
from nlgm.games.monarque.telling import words as w
from nlgm.games.monarque.telling.canonical import canonical
from nlgm.games.monarque.telling.narration import Teller
from nlgm.games.monarque.telling.prompts import step
from nlgm.games.monarque.world import TOURNAMENT_DAYS, World
from nlgm.report.document import Block, Bullets, Document, Heading, Paragraph, Table


def standings(position: MonarquePosition) -> Table:
    ranked = sorted(position.players.items(), key=lambda entry: (entry[1].dead, -len(entry[1].territories)))
    rows = [
        [player.lord, name, player.alliance or "aucune", "hors jeu" if player.dead else str(len(player.territories))]
        for name, player in ranked
    ]
    return Table(["Seigneur", "Joueur", "Alliance", "Territoires"], rows)


def status(position: MonarquePosition, audience: Audience) -> Document:
    blocks: list[Block] = [standings(position), Bullets(list(_public_lines(position)))]
    for name, player in position.players.items():
        if audience.mj and not player.dead:
            blocks += realm_blocks(position, name, f"{player.lord} ({name})")
        elif name == audience.player:
            blocks += realm_blocks(position, name)
    return Document(step(position).title, [*blocks, *_catalogue(position.scenario)])


def _public_lines(position: MonarquePosition) -> Iterator[str]:
    world, teller = World(position), Teller(position)
    total = len(world.scenario.graph)
    if position.winners:
        yield f"Victoire : {teller.all(position.winners)}."
    yield f"Pour l'emporter, un camp doit tenir {territories_to_win(total)} territoires sur {total}, ou rester seul."
    yield f"Cours du marché : {w.rate(position.rate)}."
    if world.tournament and world.jousting:
        end = world.tournament.day + TOURNAMENT_DAYS
        yield f"{teller.who(world.tournament.host)} donne un tournoi jusqu'à la journée {end}."
    for kind in ("quest", "special"):
        yield from (teller.offer(kind, name, offer) for name, offer in world.on_offer(kind).items())
    for name, band in world.companies.items():
        company = world.scenario.companies[name]
        price = "prix à négocier" if company.price is None else f"à partir de {w.gold(company.price)}"
        where = f"campe sur {teller.place(band.at)}" if band.back is None else "est dispersée"
        yield f"La compagnie {name} {where} (contrat de {count(company.days, 'journée')}, {price})."


def _catalogue(scenario: Scenario) -> list[Block]:
    def row(kind: str, name: str, power: Power) -> list[str]:
        price = "à négocier" if power.price is None else w.gold(power.price)
        return [name, kind, price, _what(power)]

    rows = [row("sort", name, spell) for name, spell in scenario.spells.items()]
    kinds = {"equipment": "équipement", "trigger": "objet à déclenchement", None: "objet"}
    rows += [row(kinds[item.kind], name, item) for name, item in scenario.items.items() if not item.relic]
    rows += [row("arme de siège", name, engine) for name, engine in scenario.siege.items()]
    return [Heading("À acheter"), Table(["Nom", "Genre", "Prix", "Effet"], rows)] if rows else []


def _what(power: Power) -> str:
    return w.effect(power.effect) if power.effect else power.text or "au jugement du MJ"


def realm_blocks(position: MonarquePosition, player: str, heading: str = "Votre domaine") -> list[Block]:
    """All that a player knows of their own affairs."""
    world = World(position, player)
    realm = world.players[player]
    if realm.dead:
        return [Paragraph("Votre seigneur n'est plus en jeu. Seule une résurrection pourrait le ramener.")]
    places = sorted({*realm.territories, *realm.armies, *realm.knights.values()}, key=rank)
    rows = [
        [_site(world, player, at), number(world.troops(player, at)), listed(world.riders(player, at))] for at in places
    ]
    lines = [f"{label} : {text}." for label, text in (*_means(world, player), *_ties(world, player)) if text]
    return [Heading(heading), Bullets(lines), Table(["Territoire", "Troupes", "Chevaliers"], rows)]


def _site(world: World, player: str, at: str) -> str:
    kind, special = world.kind(at), world.scenario.territories[at].special
    traits = [f"{kind} de niveau {world.level(at)}" if world.level(at) else kind] if kind != "vierge" else []
    if world.owners.get(at) != player:
        traits.append("terre alliée" if world.friendly(player, at) else "hors de vos terres")
    elif special:
        traits.append(w.effect(special))
    traits += ["bataille en attente"] if at in world.battles else []
    return ", ".join([capitalised(w.place(world.scenario, at).removeprefix("le ")), *traits])


def _means(world: World, player: str) -> Iterator[tuple[str, str]]:
    realm, scenario = world.players[player], world.scenario
    yield "Trésor", w.purse(realm.gold, realm.resources)
    yield "Revenus des terres", f"{w.purse(*economy.land_income(world, player))} par journée"
    unpaid = f", impayé depuis {count(realm.unpaid, 'journée')}" if realm.unpaid else ""
    yield "Entretien", f"{count(economy.upkeep(world, player), 'ressource')} par journée{unpaid}"
    yield "Sorts", listed(realm.spells)
    worn = {item: f" (porteur : {bearer})" for item, bearer in realm.equipped.items()}
    lent = {item: f" (prêteur : {lender})" for item, lender in realm.borrowed.items()}
    yield "Objets", listed(f"{item}{worn.pop(item, '')}{lent.pop(item, '')}" for item in realm.items)
    yield "Armes de siège du jour", listed(realm.engines)
    held = [name for bearer in (realm.lord, *realm.knights) for name in scenario.abilities_of(bearer)]
    yield "Capacités", listed(_ability(world, player, name) for name in held)
    sites = ((work, listed(w.place(scenario, at) for at in work.site)) for work in realm.works)
    yield "Chantiers", listed(f"{w.BUILDINGS[work.building]} pour la journée {work.ready}, {at}" for work, at in sites)
    yield (
        "Entreprises en cours",
        listed(f"{w.cited(name)} (issue à la journée {day})" for name, day in realm.quests.items()),
    )


def _ability(world: World, player: str, name: str) -> str:
    ability = world.scenario.abilities[name]
    left = max(0, (ability.uses or 0) - world.players[player].used.get(name, 0))
    use = f"sur ordre, encore {left} fois : " if ability.uses else "sur ordre : " if ability.active else ""
    return f"{name} ({use}{_what(ability).rstrip('.')})"


def _ties(world: World, player: str) -> Iterator[tuple[str, str]]:
    realm = world.players[player]
    yield "Alliances secrètes", listed(name for name in realm.pacts if world.in_pact(player, name))
    waiting = [*(name for name in realm.pacts if not world.in_pact(player, name)), *realm.pledges]
    yield "Alliances en attente de réponse", listed(waiting)
    hired = ((name, band) for name, band in world.companies.items() if band.employer == player)
    yield (
        "Mercenaires",
        listed(
            f"{name} ({w.troops(band.troops)} sur {w.place(world.scenario, band.at)}, jusqu'à la journée {band.until})"
            for name, band in hired
        ),
    )
    for held in world.captives:
        label = "Prisonnier dans vos geôles" if held.captor == player else f"Prisonnier chez {held.captor}"
        demand = f", rançon demandée : {w.goods(world.scenario, held.demand)}" if held.demand else ""
        yield label, f"{held.knight} (jusqu'à la journée {held.since + RANSOM_DAYS}{demand})"
    yield "Testament", " ; ".join(w.cited(canonical(world.scenario, bequest)) for bequest in realm.will)
