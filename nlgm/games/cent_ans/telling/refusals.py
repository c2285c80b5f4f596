"""Why an order is refused, in French."""

from nlgm.french import listed
from nlgm.games.cent_ans.events import Event
from nlgm.games.cent_ans.position import Campaign
from nlgm.games.cent_ans.rules.waiting import Due
from nlgm.games.cent_ans.telling.words import fill, realm

_AWAITED = {
    "income": "la fin de la phase de revenus et dépenses",
    "diplomacy": "la fin de la phase de diplomatie",
    "administration": "que le MJ ouvre le tour suivant",
    "roll": "le jet d'activation",
    "event": "que le MJ annonce l'événement",
    "op": "les points d'opération de l'armée activée",
    "test": "le dé d'impétuosité",
    "target": "que le MJ désigne la cible de la charge",
    "orders": "les opérations de {}",
    "intercept": "que {} dise si elle intercepte",
    "evade": "que {} dise si elle esquive",
    "withdraw": "que {} dise si elle s'enferme dans une forteresse",
    "rating": "que le MJ donne la valeur militaire d'un chef",
    "contest": "les dés du jet opposé",
    "battle": "que le MJ donne le résultat du combat",
    "escape_roll": "les dés de l'évasion",
    "fate_roll": "les dés du sort de Jeanne d'Arc",
}
REASONS = {
    "game_over": "La partie est terminée.",
    "mj_only": "Seul le MJ annonce les résultats du jeu de base.",
    "not_a_player": "Cet ordre revient à un joueur.",
    "france_only": "Seule la France passe de l'État féodal à l'État centralisé.",
    "switched_off": "La règle {switch:switch} n'est pas en vigueur dans cette partie.",
    "too_many": "La limite de {limit} est atteinte.",
    "out_of_range": "Ce compte doit rester entre 0 et 999.",
    "not_now": "Ce n'est pas le moment : on attend {due}.",
    "wrong_phase": "Cela se fait pendant la {phase:phase}, et nous en sommes à la {now:phase}.",
    "same_phase": "Nous en sommes déjà à la {phase:phase}.",
    "past_phase": "La {phase:phase} est passée : annoncez d'abord un nouveau tour.",
    "escape_pending": "Une tentative d'évasion attend encore ses dés.",
    "encounter_pending": "Une rencontre est en cours : donnez-en d'abord le résultat.",
    "own_dice": "Dans cette partie, c'est nlgm qui lance les dés : un résultat annoncé ne compte pas.",
    "no_roll_due": "Aucun dé n'est à lancer : on attend {due}.",
    "wrong_dice": "Ce jet se fait avec {dice:#dé}.",
    "die_known": "Le dé de {side:realm} est déjà connu.",
    "unknown_force": "Aucune armée ne répond au nom {name:of}.",
    "unknown_leader": "Aucun chef de ce camp ne s'appelle {name:quoted}.",
    "unknown_province": "{name:quoted} n'est pas une province de la carte.",
    "unknown_fortress": "{name:quoted} n'est pas une forteresse de la partie.",
    "leader_to_come": "{leader:Name} n'est pas encore en jeu : c'est au MJ d'annoncer son armée.",
    "leader_unplaced": "{leader:Name} n'est dans aucune armée : c'est au MJ de lui en donner une.",
    "leader_captive": "{leader:Name} est en captivité.",
    "leader_dead": "{leader:Name} n'est plus en jeu.",
    "not_yours": "{force:Army} appartient à l'autre camp.",
    "own_force": "{force:Army} est de votre camp.",
    "which_force": "Précisez l'armée : {forces:armies}.",
    "too_poor": "Cela coûte {cost} TP, et {side:realm} en a {tp}.",
    "royal_truce": "Il n'y a pas d'armée royale pendant une trêve.",
    "royal_named": "{force:Army} est déjà l'armée royale de ce tour.",
    "royal_leader": "L'armée royale doit être celle d'un chef de premier rang : {forces:armies}.",
    "no_royal_army": "{side:Realm} n'a pas d'armée royale ce tour-ci.",
    "abroad": "L'armée royale est {province:in}, hors du territoire national : les recrues ne la rejoignent pas.",
    "levy_short": "Il reste {troops:troops} dans la levée.",
    "more_knights": "Il ne peut y avoir plus de chevaliers que de points de force.",
    "not_a_prisoner": "{leader:Name} n'est pas un de vos chefs captifs.",
    "only_great_leaders": "Seuls les grands chefs peuvent s'évader.",
    "already_tried": "L'évasion {leader:of} a déjà été tentée ce tour-ci.",
    "odd_bribe": "Les TP d'une évasion se dépensent deux par deux.",
    "already_centralised": "La France est déjà un État centralisé.",
    "too_few_defeats": "Il faut 3 défaites majeures pour passer à l'État centralisé, et la France en compte {defeats}.",
    "no_activation_left": "{side:Realm} n'a plus d'activation : il faut un nouveau jet.",
    "already_active": "{force:Army} est déjà activée.",
    "already_operated": "{force:Army} a déjà opéré ce tour-ci.",
    "stopped": "Battue après une interception, {force:army} n'opère plus jusqu'au tour suivant.",
    "no_active_force": "Aucune armée n'est activée.",
    "op_known": "{force:Army} a {op} PO : seul le MJ peut changer ce nombre.",
    "op_left": "Il reste {op} PO à {force:army}.",
    "too_few_op": "Cela coûte {cost} PO, et il en reste {op} à {force:army}.",
    "not_there": "{force:Army} se trouve {province:in}.",
    "already_there": "{force:Army} est déjà {province:in}.",
    "no_way": "Aucun chemin ne mène {province:in}.",
    "several_ways": "Plusieurs chemins mènent {province:in}, et l'ennemi en tient un. Précisez : {ways:ways}.",
    "besieged": "{force:Army} est assiégée.",
    "out_of_reach": "{force:Army} est {province:in} : il faut d'abord y marcher.",
    "land_and_sea": "Une armée et une flotte ne se combattent pas.",
    "own_fortress": "Votre camp tient déjà {fortress}.",
    "enemy_fortress": "L'ennemi tient {fortress}.",
    "far_fortress": "{fortress:Name} est {province:in}, et l'armée n'y est pas.",
    "must_charge": "{force:Army} est emportée par son impétuosité : elle doit marcher sur {leader} au plus court.",
    "charging_on": "{force:Army} est en pleine charge.",
    "no_charge": "Aucune armée n'est en train de charger.",
    "bad_target": "{name:quoted} n'est pas un chef anglais en campagne.",
    "too_proud": "{force:Army} ne peut pas esquiver : la France est féodale, et cette armée compte des chevaliers.",
    "intercepted": "Une armée interceptée ne peut pas esquiver.",
    "not_concerned": "Cela ne correspond pas à la rencontre en cours, qui se joue {province:in}.",
    "nothing_to_answer": (
        "Aucune {what:choice} n'est possible pour l'instant. Pour la prévoir, commencez la phrase par « si »."
    ),
    "engaged": "{force:Army} est engagée dans une rencontre, dont il faut d'abord le résultat.",
    "apart": "{force:Army} et {other:army} doivent être deux armées d'une même province.",
    "too_weak": "{force:Army} n'a que {sp} PF, dont {knights} de chevaliers.",
    "no_battle": "Aucune bataille n'est en cours.",
    "other_battle": "Le combat attendu se livre {province:in} : donnez d'abord son résultat.",
    "superiority_settled": "Dans cette partie, la supériorité tactique ne se détermine qu'au premier round.",
    "whose_event": "Précisez le camp : « événement français » ou « événement anglais ».",
    "force_incomplete": "Pour créer l'armée {name:of}, il faut son camp et sa province.",
    "leader_incomplete": "Précisez le camp {name:of} : « chef français » ou « chef anglais ».",
    "other_side": "{name:Name} est du camp de {side:realm}.",
    "name_taken": "Une armée sans chef porte déjà le nom {name:of}.",
}


def _awaited(due: Due) -> str:
    return _AWAITED[due.stage].format(listed(map(realm, due.sides)))


def explain(war: Campaign, cause: Event) -> str:
    facts = {**cause.facts, **({"due": _awaited(cause.facts["due"])} if "due" in cause.facts else {})}
    return fill(war, REASONS[cause.type], facts)
