"""A switch for each group of rules, then the readings that a table may choose where the rules are silent."""

from typing import Annotated

from pydantic import Field

from nlgm.games.cent_ans.terms import Year
from nlgm.models import Called, Model

Sums = Annotated[tuple[Annotated[int, Field(ge=2, le=12), Called("Somme des dés")], ...], Field(max_length=11)]


class Options(Model):
    historical_entry: bool = Field(True, title="Entrée historique des grands chefs, et maréchaux")
    jeanne: bool = Field(True, title="Jeanne d'Arc")
    guesclin: bool = Field(True, title="Valeur militaire variable de du Guesclin")
    vienne: bool = Field(True, title="Jean de Vienne et la supériorité navale")
    slow_reform: bool = Field(True, title="Trois défaites majeures avant l'État centralisé")
    impetuosity: bool = Field(True, title="Impétuosité de la chevalerie française")
    plague: bool = Field(True, title="Peste noire")
    evasion: bool = Field(True, title="Esquive")
    interception: bool = Field(True, title="Interception")
    superiority: bool = Field(True, title="Supériorité tactique à chaque round")
    royal_army: bool = Field(True, title="Armée royale")
    escape: bool = Field(True, title="Évasion des prisonniers")
    random_activation: bool = Field(True, title="Activation aléatoire")
    hold_op: bool = Field(False, title="Points d'opération gardés pour plus tard")

    reported_dice: bool = Field(False, title="Les joueurs lancent leurs propres dés")
    first_year: Year = Field(1337, title="Année du premier tour")
    years_per_turn: int = Field(1, title="Années par tour", ge=1, le=25)
    attack_cost: int = Field(1, title="Coût d'une attaque ou d'un siège, en PO", ge=1, le=9)
    summer_on: Sums = Field((3, 7, 11), title="Sommes qui amènent l'été")
    autumn_on: Sums = Field((4, 7, 10), title="Sommes qui amènent l'automne")
    winter_on: Sums = Field((5, 7, 9), title="Sommes qui amènent l'hiver")

    last_roll_counts: bool = Field(True, title="Le jet qui amène l'hiver donne encore ses activations")
    event_first: bool = Field(True, title="L'événement précède les activations du même jet")
    jeanne_replaces_marshal: bool = Field(True, title="Jeanne d'Arc vient à la place du maréchal")
    levels_round_up: bool = Field(True, title="Les seuils de démoralisation sont arrondis au-dessus")
    income_rounds_up: bool = Field(False, title="Le revenu réduit par la peste est arrondi au-dessus")
    guesclin_always_evades: bool = Field(True, title="Du Guesclin esquive aussi avec plus de 5 PF")
    vienne_must_be_present: bool = Field(False, title="Jean de Vienne doit prendre part à la bataille navale")
    any_defeat_counts: bool = Field(False, title="Sièges et batailles navales comptent comme défaites majeures")
    escape_retries: bool = Field(False, title="Plusieurs tentatives d'évasion par prisonnier et par tour")
    intercepted_may_evade: bool = Field(False, title="Une armée interceptée peut esquiver")
    besieged_may_intercept: bool = Field(False, title="Une armée assiégée peut intercepter")
    negative_dp: bool = Field(True, title="Les points diplomatiques peuvent être négatifs")
