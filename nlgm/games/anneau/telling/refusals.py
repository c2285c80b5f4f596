"""Why an order is refused, in French. The key is the refusal's stable code."""

from collections.abc import Callable
from dataclasses import replace

from nlgm.boards.checks import unknown
from nlgm.french import capitalised, count, de, listed, quoted, à
from nlgm.games.anneau import land
from nlgm.games.anneau.events import Event
from nlgm.games.anneau.position import War
from nlgm.games.anneau.telling import words as w
from nlgm.games.anneau.telling.words import camp, character, does, nation_does, troops
from nlgm.games.anneau.terms import CHARACTERS, FREE, enemy

_TASKS = {
    "fellowship": "jouer la phase de la Communauté (Guide, déclaration)",
    "allocation": "mettre des dés en Traque",
    "keep_die": "choisir le dé spécial à garder",
    "guide": "choisir le nouveau Guide",
    "action": "jouer un dé d'action",
    "ongoing": "terminer l'action en cours",
    "damage": "répondre aux dégâts de la Traque",
    "reveal": "dire où se trouve la Communauté révélée",
    "stand": "accepter ou refuser le combat",
    "cards": "jouer ou non une carte de combat",
    "losses": "choisir les pertes",
    "press": "poursuivre ou cesser l'attaque",
    "advance": "avancer ou non",
    "excess": "retirer les unités en trop",
    "tile": "annoncer la tuile tirée",
}


def waiting_for(event: Event) -> str:
    """`event.reason` is the stage that the game stands at."""
    if event.reason in ("ruling", "special_face"):
        return "on attend l'arbitrage du MJ"
    if event.reason == "describe":
        return f"on attend que la région {quoted(event.region)} soit déclarée"
    task = _TASKS.get(event.reason, "annoncer le résultat des dés")
    return f"c'est {à(camp(event.side))} {de(task)}"


def explain(war: War, event: Event) -> str:
    if event.type == "unknown_region":
        regions = [land.label(war, key) for key in land.known(war)]
        return f"La région {unknown(event.name, regions)} n'est pas sur la carte."
    named = replace(event, region=land.label(war, event.region), origin=land.label(war, event.origin))
    reason = _REASONS[event.type]
    return reason if isinstance(reason, str) else capitalised(reason(named))


def _remaining(e: Event) -> str:
    return f"Dés restants : {w.dice(e.names) or 'aucun'}."


_REASONS: dict[str, str | Callable[[Event], str]] = {
    "out_of_turn": lambda e: f"Ce n'est pas votre tour : {waiting_for(e)}.",
    "not_now": lambda e: f"Ce n'est pas le moment : {waiting_for(e)}.",
    "game_over": "La partie est terminée.",
    "mj_only": "Seul le MJ peut décider de cet effet : jouez la carte, il l'arbitrera.",
    "not_a_player": "Cet ordre revient à un joueur, pas au MJ.",
    "wrong_side": lambda e: f"Cet ordre revient {à(camp(enemy(e.side)))}.",
    "too_many_orders": lambda e: f"Pas plus de {e.total} ordres par personne et par étape.",
    "own_dice": "Dans cette partie, c'est l'arbitre qui lance les dés : un résultat annoncé ne compte pas.",
    "wrong_count": lambda e: f"Il faut le résultat de {count(e.amount, 'dé')} {de(camp(e.side))}.",
    "not_a_face": "Un dé donne un nombre de 1 à 6.",
    "tile_expected": "On attend la tuile tirée, par exemple « Je tire la tuile 2 Révélation ».",
    "tile_not_in_pool": lambda e: f"La tuile {w.tile(e.name)} n'est pas dans la réserve.",
    "nothing_held": "Vous n'avez aucun ordre en attente, et un ordre déjà joué ne s'annule pas.",
    "nothing_to_rule": "Aucune carte n'attend d'arbitrage.",
    "no_such_die": lambda e: f"Il ne reste pas de dé {e.name} {à(camp(e.side))}. {_remaining(e)}",
    "wrong_die": lambda e: f"Un dé {e.name} ne permet pas cette action : il faut un dé {listed(e.names, 'ou')}.",
    "no_fitting_die": lambda e: f"Il faut un dé {listed(e.names, 'ou')}, et il n'en reste pas {à(camp(e.side))}.",
    "which_die": lambda e: f"Précisez le dé utilisé. {_remaining(e)}",
    "no_dice_yet": "Les dés d'action ne sont pas encore lancés.",
    "cannot_pass": lambda e: (
        f"On ne passe qu'avec moins de dés que l'adversaire ({e.amount} contre {e.total}) : jouez ou défaussez un dé."
    ),
    "allocation": lambda e: (
        f"L'Ombre doit mettre {f'de {e.amount} à ' if e.amount < e.total else ''}{count(e.total, 'dé')} en Traque."
    ),
    "no_ring": lambda e: f"Il ne reste aucun Anneau des Elfes {à(camp(e.side))}.",
    "ring_used": "Un seul Anneau des Elfes par tour.",
    "ring_eye": "Un Anneau des Elfes ne change pas un Œil.",
    "ring_will": "Un Anneau des Elfes ne donne pas la Volonté de l'Ouest.",
    "ring_face": lambda e: f"Ce dé ne peut pas donner {e.name}.",
    "empty_deck": lambda e: f"Le paquet {e.name} est épuisé, et il n'est jamais remélangé.",
    "empty_hand": lambda e: f"Il ne reste aucune carte en main {à(camp(e.side))}.",
    "impassable": lambda e: f"La région {quoted(e.region)} est infranchissable.",
    "undescribed": lambda e: f"Décrivez d'abord cette région, par exemple « {e.name} est une ville du Gondor ».",
    "undeployed": lambda e: f"Déclarez d'abord ses troupes, par exemple « Il y a 2 régulières {à(e.region)} ».",
    "described_already": lambda e: f"La région {quoted(e.region)} est déjà décrite : seul le MJ peut la corriger.",
    "deployed_already": lambda e: f"Les troupes {de(e.region)} sont déjà connues : seul le MJ peut les corriger.",
    "too_many_regions": lambda e: f"Pas plus de {e.total} régions par partie.",
    "siege_needs_walls": "Cette région est assiégée : elle doit rester une Forteresse.",
    "shared": lambda e: f"Les deux camps ne peuvent pas avoir des unités {à(e.region)}, qui n'a pas de Forteresse.",
    "erebor_empty": lambda e: (
        f"Avec Destin d'Erebor, aucune troupe {de(w.nation(e.nation))} ne commence {à(e.region)}."
    ),
    "overstacked": lambda e: f"Trop d'unités {à(e.region)} : une région en accueille 10.",
    "not_enough": lambda e: f"Ces troupes ne sont pas disponibles {à(e.region)}. Disponible : {troops(e.force)}.",
    "which_figures": lambda e: (
        f"Précisez le type et la nation des figurines. {capitalised(à(e.region))} : {troops(e.force)}."
    ),
    "which_kind": "Précisez s'il s'agit de régulières ou d'élites.",
    "which_nation": "Précisez la nation.",
    "which_side": "Précisez le camp : les Peuples Libres ou l'Ombre.",
    "which_origin": "Précisez d'où partent les Nazgûl.",
    "which_region": lambda e: f"Précisez où {character(e.name)} entre en jeu.",
    "which_battle": "Précisez la région attaquée et la région de départ, ou un nombre de dés.",
    "nobody": "Cet ordre ne désigne aucune figurine.",
    "no_captains": "L'Ombre n'a pas de Capitaines, seulement des Nazgûl.",
    "no_reserve": lambda e: f"Cette figurine manque dans les Renforts {de(w.nation(e.nation))}.",
    "enemy_nation": lambda e: f"{nation_does(e.nation, 'appartient', 'appartiennent')} à l'autre camp.",
    "already_at_war": lambda e: f"{nation_does(e.nation, 'est', 'sont')} déjà En Guerre.",
    "passive_nation": lambda e: f"La nation {de(w.nation(e.nation))} est passive : elle ne peut pas entrer En Guerre.",
    "not_at_war": lambda e: f"La nation {de(w.nation(e.nation))} n'est pas En Guerre : elle n'attaque ni ne recrute.",
    "border": lambda e: f"La nation {de(w.nation(e.nation))} n'est pas En Guerre : elle n'entre pas chez une autre.",
    "no_leader": "Un dé Personnage ne commande qu'une armée menée par un Capitaine, un Nazgûl ou un personnage.",
    "no_army": lambda e: f"Il n'y a pas d'armée {de(camp(e.side))} {à(e.region)}.",
    "no_armies": lambda e: f"Il faut une armée {à(e.origin)} et une armée ennemie {à(e.region)}.",
    "no_enemy": lambda e: f"Il n'y a pas d'armée ennemie {à(e.region)} : un déplacement suffit.",
    "enemy_there": lambda e: f"Une armée ennemie occupe {e.region} : on n'y entre qu'en attaquant.",
    "join_siege": lambda e: f"Le siège {de(e.region)} est déjà mis : rejoignez-le par un déplacement.",
    "not_adjacent": lambda e: f"{e.origin} et {e.region} ne sont pas des régions voisines.",
    "moved_already": lambda e: (
        f"L'armée arrivée {à(e.region)} a déjà bougé : un dé Armée déplace deux armées différentes."
    ),
    "shut_in": lambda e: f"La Forteresse {de(e.region)} est assiégée : on n'en sort que par une sortie.",
    "no_settlement": lambda e: f"Il n'y a ni Ville, ni Cité, ni Forteresse {à(e.region)}.",
    "enemy_settlement": lambda e: f"La colonie {de(e.region)} est à une nation de l'autre camp.",
    "foreign_settlement": lambda e: (
        f"{nation_does(e.nation, 'ne recrute')} pas {à(e.region)}, colonie d'une autre nation."
    ),
    "settlement_not_free": lambda e: f"La colonie {de(e.region)} est conquise, occupée ou assiégée par l'ennemi.",
    "held_already": lambda e: f"{does(e.side, 'contrôle')} déjà {e.region}.",
    "one_per_region": "Un dé Mobilisation recrute une seule figurine par région.",
    "elite_alone": "Une élite se recrute seule, avec un dé Mobilisation entier.",
    "nazgul_home": "Les Nazgûl ne se recrutent que dans les Forteresses de Sauron.",
    "lone_captain": lambda e: f"Un Capitaine ne reste pas seul, et il n'y a pas d'armée {à(e.region)}.",
    "unknown_character": lambda e: f"Personnage inconnu : {unknown(e.name, CHARACTERS)}.",
    "expansion_off": "Cette partie se joue sans l'extension Seigneurs de la Terre du Milieu.",
    "enemy_character": lambda e: f"{quoted(e.name)} appartient à l'autre camp.",
    "not_there": lambda e: f"{character(e.name)} ne se trouve pas avec vos troupes {à(e.region)}.",
    "not_in_play": lambda e: f"{character(e.name)} n'est pas sur la carte.",
    "in_play": lambda e: f"{character(e.name)} est déjà en jeu.",
    "fallen": lambda e: f"{character(e.name)} a quitté le jeu pour de bon.",
    "not_summoned": lambda e: f"{character(e.name)} n'entre pas en jeu par un dé.",
    "immobile": lambda e: f"{character(e.name)} est de niveau 0 et ne se déplace pas.",
    "character_moved": lambda e: f"{character(e.name)} a déjà bougé avec ce dé.",
    "not_a_companion": lambda e: f"{character(e.name)} ne fait pas partie de la Communauté.",
    "still_a_companion": lambda e: f"{e.name} fait encore partie de la Communauté : il faut d'abord l'en séparer.",
    "stronghold_closed": lambda e: (
        f"Un personnage des Peuples Libres n'entre pas dans la Forteresse assiégée {de(e.region)}."
        if e.side == FREE
        else f"L'Ombre n'envoie personne {à(e.region)} tant que cette Forteresse n'est pas assiégée."
    ),
    "too_far": lambda e: f"{e.region} est hors de portée depuis {e.origin} : {count(e.amount, 'région')} au plus.",
    "mordor_separation": "Avec les règles officielles, aucun Compagnon ne quitte la Communauté en Mordor.",
    "guide_level": lambda e: f"Le Guide est le Compagnon du plus haut niveau : {listed(e.names, 'ou')}.",
    "in_mordor": "La Communauté est déjà sur la piste du Mordor.",
    "not_in_mordor": "La Communauté n'est pas sur la piste du Mordor.",
    "not_at_gate": lambda e: f"On entre en Mordor par Minas Morgul ou Morannon, et la Communauté est {à(e.region)}.",
    "revealed_already": "La Communauté est révélée : seule une Communauté cachée se déclare.",
    "declared_already": "La Communauté a déjà été déclarée ce tour-ci.",
    "hidden_already": "La Communauté est déjà cachée.",
    "must_hide": "La Communauté est révélée : il faut la cacher avant de la déplacer.",
    "revealed_in_haven": lambda e: (
        f"Révélée, la Communauté ne peut pas finir {à(e.region)}, Cité ou Forteresse des Peuples Libres."
    ),
    "reduction_order": "Une réduction de chaque sorte, dans l'ordre : carte, capacité du Guide, Compagnon.",
    "no_companion": "Il ne reste aucun Compagnon à sacrifier.",
    "no_drawn_tile": "Aucune tuile ne vient d'être tirée.",
    "hunt_under_way": "Une Traque est déjà en cours.",
    "pool_empty": "La réserve de tuiles est vide.",
    "too_many_tiles": "Il y a déjà trop de tuiles spéciales.",
    "no_battle": "Aucun round de combat n'est en cours.",
    "card_chosen": "Vous avez déjà fait votre choix de carte pour ce round.",
    "no_combat_cards": "Cette partie se joue sans cartes de combat.",
    "no_stronghold": lambda e: f"Vous n'avez pas de Forteresse où vous replier {à(e.region)}.",
    "retreat_too_early": "On ne bat en retraite qu'après un round de combat.",
    "only_units": "On ne retire que des unités, et on ne rétrograde que des élites.",
    "wrong_losses": lambda e: f"Ces pertes valent {count(e.amount, 'touche')}, et il en reste {e.total} à subir.",
    "wrong_excess": lambda e: f"Il faut retirer {count(e.amount, 'unité')} {à(e.region)}.",
    "siege_costs": "Un round de siège de plus coûte une élite rétrogradée.",
    "not_a_siege": "Hors d'un assaut, poursuivre l'attaque ne coûte pas d'élite.",
    "no_special_die": lambda e: f"Aucun dé {de(character(e.name))} n'est en attente.",
    "keeper_ring_spent": lambda e: f"{e.name} a déjà servi.",
    "no_used_die": "Aucun dé ne vient d'être joué.",
    "vilya_exception": "L'aide de jeu ne dit pas si Vilya rend une Volonté de l'Ouest : c'est au MJ de l'accorder.",
    "narya_timing": "Narya s'utilise à votre tour, avec un dé d'action.",
    "narya_place": lambda e: f"Gandalf doit être dans une colonie libre des Peuples Libres, et il est {à(e.region)}.",
    "balrog_already": lambda e: f"Le Balrog est déjà {'actif' if e.amount else 'inactif'}.",
}
