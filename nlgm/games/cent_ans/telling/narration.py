"""Events in French."""

from nlgm.french import quoted
from nlgm.games.cent_ans.events import Event
from nlgm.games.cent_ans.position import Campaign
from nlgm.games.cent_ans.telling.canonical import canonical
from nlgm.games.cent_ans.telling.refusals import explain
from nlgm.games.cent_ans.telling.words import fill

_ROLL = "Jet d'activation : {english} au dé anglais, {french} au dé français"
_TEST = "Impétuosité de {force:army} : {total} (dé {die}{modifier:signed})"
_ESCAPE = "Évasion {leader:of}, pour {tp} TP : {dice:dice} aux dés"
_PENALTY = "{side:Realm} perd 1 PD."
_SPENT = "({cost} PO, il en reste {op})"
_ROUND = "Round {round}, France {french}, Angleterre {english}"
_FATE = "Sort de Jeanne d'Arc : {dice:dice}"
_CLOSED = "La phase d'activation s'achève"
SENTENCES = {
    # The turn
    "turn": "Le tour {turn} commence, en {year}.",
    "phase": "La {phase:phase} commence.",
    "ready": "{side:Realm} en a fini avec cette phase.",
    "income": "{side:Realm} perçoit {tp} TP.",
    "halved_income": "{side:Realm} ne perçoit que {tp} TP sur {full}, à cause de la peste noire.",
    "upkeep": "{side:Realm} paie {tp} TP pour l'entretien de {marshals:#maréchal|maréchaux}.",
    "victory": "{side:Realm} gagne la partie.",
    # The crown
    "royal_army": "{side:Realm} paie {tp} TP : {force:army} devient son armée royale.",
    "royal_lost": "Avec la trêve, {force:army} cesse d'être une armée royale.",
    "levy_promised": "{side:Realm} destine toute sa levée à son armée royale : le MJ en donnera l'effectif.",
    "recruits": "{force:Army} reçoit {troops:troops}.",
    "escaped": f"{_ESCAPE}, {{total}} en tout. L'évasion réussit.",
    "escape_failed": f"{_ESCAPE}, {{total}} en tout, alors qu'il fallait 10. {_PENALTY}",
    "escape_botched": f"{_ESCAPE}, ce qui échoue toujours. {_PENALTY}",
    "centralised": "La France devient un État centralisé : ses chevaliers obéissent et peuvent esquiver.",
    # Activation
    "activation_roll": f"{_ROLL}. {{side:Realm}} peut activer {{groups:#groupe}}.",
    "void_roll": f"{_ROLL}. L'hiver arrive, et ce jet ne donne rien.",
    "summer": "L'été arrive.",
    "autumn": "L'automne arrive.",
    "winter": "L'hiver arrive : ce sont les dernières activations du tour.",
    "event_due": "Un événement survient pour {side:realm}.",
    "no_second_event": "{side:Realm} a déjà eu son événement ce tour-ci.",
    "passed": "{side:Realm} passe.",
    "finished": "{side:Realm} a terminé.",
    "activations_lost": "{side:Realm} renonce à {groups:#activation}.",
    "nobody_to_activate": "{side:Realm} n'a plus d'armée à activer.",
    "closed_by_winter": f"{_CLOSED} avec l'hiver.",
    "closed_by_passes": f"{_CLOSED} : les deux camps ont passé l'un après l'autre.",
    "closed_by_exhaustion": f"{_CLOSED} : toutes les armées ont opéré.",
    # Operations
    "activated": "{side:Realm} active {force:army}.",
    "next_in_line": "{force:Army} sera activée par son premier ordre, après les opérations de {other:army}.",
    "op": "{force:Army} dispose de {op} PO.",
    "op_held": "{force:Army} garde {op} PO pour une autre activation.",
    "segment_over": "{force:Army} a fini d'opérer.",
    "moved": f"{{force:Army}} passe {{origin:of}} {{province:in}} {_SPENT}.",
    "attacks": f"{{force:Army}} attaque {{other:army}} {_SPENT}.",
    "besieges": f"{{force:Army}} assiège {{fortress}} {_SPENT}.",
    "raids": f"{{force:Army}} se livre au pillage {{province:in}} {_SPENT} : le MJ en dira les effets.",
    "detached": "{leader:Name} forme sa propre armée, avec {troops:troops}.",
    "merged": "{force:Army} se fond dans {other:army}.",
    "impetuous": f"{_TEST}. Les chevaliers veulent charger.",
    "in_hand": f"{_TEST}. Les chevaliers obéissent.",
    "no_target": "Aucun chef anglais n'est à portée : la France garde le contrôle de {force:army}.",
    "charge": "{force:Army} doit marcher sur {leader}, {province:in}, et l'attaquer.",
    "charge_broken": "Battue, {force:army} cesse de charger.",
    # Encounters
    "tries_to_intercept": "{force:Army} tente une interception.",
    "tries_to_evade": "{force:Army} tente d'esquiver.",
    "die": "{side:Realm} a fait {die}.",
    "intercept_won": "L'interception réussit : {score:score} contre {other:score}.",
    "intercept_lost": "L'interception échoue : {score:score} contre {other:score}.",
    "evade_won": "L'esquive réussit : {score:score} contre {other:score}. Il n'y a pas de combat.",
    "evade_lost": "L'esquive échoue : {score:score} contre {other:score}.",
    "cannot_evade": "{force:Army} ne peut pas esquiver : sa chevalerie féodale s'y refuse.",
    "stands": "{force:Army} accepte le combat.",
    "lets_pass": "{side:Realm} n'intercepte pas.",
    "stays_out": "{force:Army} reste en rase campagne.",
    "withdrawn": "{force:Army} s'enferme dans {fortress}.",
    # Battles
    "battle": "Bataille {province:in} : {force:army} contre {other:army}.",
    "levels": "Seuils de démoralisation : {french} PF pour la France, {english} PF pour l'Angleterre.",
    "guesclin": "Du Guesclin combat avec une valeur militaire de {value}.",
    "english_seas": "Sur mer, l'Angleterre a +1 pour la supériorité tactique.",
    "french_seas": "Grâce à Jean de Vienne, la France a +1 pour la supériorité tactique et pour le combat naval.",
    "superiority": f"{_ROUND} : {{side:realm}} a la supériorité tactique.",
    "simultaneous": f"{_ROUND} : égalité, les pertes sont simultanées.",
    "superiority_again": f"{_ROUND} : égalité, il faut relancer.",
    "demoralised": "{force:Army} a atteint son seuil de démoralisation.",
    "destroyed": "{force:Army} n'a plus de troupes.",
    "losses_unplaced": "Aucune armée de {side:realm} ne se trouve là : ses pertes n'ont été retirées d'aucune.",
    "major_defeat": "C'est une défaite majeure : la France en compte {defeats}.",
    "may_centralise": "La France peut passer à l'État centralisé.",
    "royal_defeat": "L'armée royale est battue : {side:realm} perd {dp} PD de plus, et {other:realm} en gagne {dp}.",
    "stopped": "Battue après une interception, {force:army} n'opère plus jusqu'au tour suivant.",
    "fortress_taken": "{side:Realm} prend {fortress}.",
    # Leaders and events
    "arrives": "{leader:Name} entre en jeu.",
    "dies": "{leader:Name} meurt.",
    "marshal": "{side:Realm} reçoit un maréchal gratuit, dont l'entretien reste dû.",
    "drawn_among": "Le sort choisit, dans cet ordre, parmi {leaders:list}.",
    "nobody_to_draw": "Aucun grand chef n'est concerné.",
    "jeanne_too_early": "Jeanne d'Arc ne peut pas apparaître avant {year}.",
    "jeanne_not_needed": (
        "Jeanne d'Arc n'apparaît pas : l'Angleterre tient {provinces:#province française|provinces françaises}, "
        "et il en faut {needed}."
    ),
    "jeanne_victorious": "Jeanne d'Arc a vaincu : face à elle, les Anglais se démoraliseront au quart de leurs forces.",
    "jeanne_spared": f"{_FATE}. Elle est indemne.",
    "jeanne_captured": f"{_FATE}. Elle est capturée.",
    "jeanne_killed": f"{_FATE}. Elle est tuée.",
    "plague": "La peste noire frappe : tous les revenus seront réduits de moitié pendant les trois prochains tours.",
    "disease": "La peste noire a déjà frappé : cet événement est une maladie, que règle le jeu de base.",
    "pope": "Le pape intervient : toutes les opérations cessent jusqu'à la fin du tour.",
    # Orders
    "ruling": "{sentence}.",
    "default": "Faute de réponse du MJ, le choix par défaut s'applique.",
    "postponed": "{order} attend son tour.",
    "instruction": "Consigne notée jusqu'à la fin du tour : {order}.",
    "cancelled": "Les consignes et les ordres en attente sont annulés.",
    "no_withdrawal": "Faute d'esquive, {order} reste sans effet.",
    "nothing_to_decline": "{order} reste sans effet : la question ne se posait pas.",
    "plans_dropped": "Les ordres que {side:realm} avait donnés d'avance tombent.",
    "plan_dropped": "{order} n'est pas joué.",
    "unplayed": "Un ordre de {side:realm} n'a pas pu être joué ; son rapport privé dit pourquoi.",
    "refused": "{order} n'est pas joué. {cause}",
}


def narrate(war: Campaign, event: Event) -> str:
    facts = dict(event.facts)
    if "order" in facts:
        facts["sentence"] = canonical(war, facts["order"])
        facts["order"] = quoted(facts["sentence"], 200)
    if "cause" in facts:
        facts["cause"] = explain(war, facts["cause"])
    return fill(war, SENTENCES[event.type], facts)
