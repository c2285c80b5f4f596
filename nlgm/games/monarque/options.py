"""House rules: every gap of the rules that a game may settle its own way."""

from typing import Literal

from pydantic import Field

from nlgm.models import Model, labels


class Options(Model):
    rounding: Literal["literal", "five"] = Field(
        "literal",
        title="Arrondi des survivants",
        json_schema_extra=labels(literal="À la dizaine inférieure, sauf multiple de 5", five="Au multiple de 5"),
    )
    cap_survivors: bool = Field(True, title="Jamais plus de survivants que de troupes engagées")
    divide_by_efficiency: bool = Field(False, title="Diviser l'écart par l'efficacité du vainqueur")
    knight_worth: int = Field(50, title="Valeur d'un chevalier, en troupes", ge=0, le=1_000)
    knights_are_troops: bool = Field(False, title="Les chevaliers comptent dans l'entretien, la capacité et les 10 %")
    efficiency_on_walls: bool = Field(False, title="L'efficacité multiplie aussi le bonus de défense")
    empty_walls_defend: bool = Field(True, title="Une place forte vide se défend avec son seul bonus")
    hammer_alone: bool = Field(False, title="Marteau et enclume pour un seul joueur venu de deux côtés")
    land_to_first: bool = Field(False, title="Entre alliés, la conquête va au premier arrivé, pas au plus nombreux")
    survivors_to_largest: bool = Field(False, title="Entre alliés, les survivants vont d'abord à la plus grosse armée")
    loser_retreats: bool = Field(False, title="Le vaincu sauve 10 % de ses troupes, qui se replient")
    tie_captures: bool = Field(False, title="En cas d'égalité, les chevaliers risquent la capture")
    lone_knight_conquers: bool = Field(False, title="Un chevalier seul garde sa valeur et peut conquérir")
    random_sequence: bool = Field(False, title="Tirer au sort l'ordre des joueurs au lieu de suivre celui des messages")
    battle_step: bool = Field(True, title="Laisser une étape pour préparer les batailles")
    first_day_income: bool = Field(False, title="Revenus et entretien dès la première journée")
    reinforcing_costs_move: bool = Field(False, title="Un renfort coûte un déplacement")
    forced_march_tires_all: bool = Field(True, title="La marche forcée fatigue aussi les armées immobiles")
    stride_ends_anywhere: bool = Field(False, title="Le second pas d'un chevalier peut sortir des terres alliées")
    desertion_percent: int | None = Field(None, title="Désertion par journée (%), sinon au MJ", ge=0, le=100)
    levy_delay: int = Field(3, title="Journées entre deux impôts ou deux moissons", ge=1, le=100)
    tournament_delay: int = Field(10, title="Journées entre deux tournois", ge=1, le=100)
    tournament_delay_per_player: bool = Field(False, title="Le délai entre tournois vaut par joueur")
    tournament_freezes_all: bool = Field(True, title="Un tournoi immobilise tout le monde, pas seulement son hôte")
    repeat_actions: bool = Field(True, title="La même action peut être prise deux fois par journée")
    recruits_at_once: bool = Field(True, title="Les recrues arrivent le jour même")
    assassin_cap: int | None = Field(None, title="Mise maximale sur un assassin (PO)", ge=50, le=10_000)
    assassin_refund: bool = Field(False, title="Un assassin qui échoue rend la mise")
    failure_names_payer: bool = Field(False, title="Un assassin ou un voleur qui échoue dénonce son commanditaire")
    last_citadel_fatal: bool = Field(False, title="Un seigneur ne meurt qu'avec sa dernière citadelle")
    intestate_to_killer: bool = Field(False, title="Ce qui n'est pas légué va au vainqueur")
    loot_neutral: bool = Field(False, title="Un territoire neutre rapporte un butin")
    loot_by_mercenaries: bool = Field(False, title="Des mercenaires seuls rapportent un butin")
    capacity: int = Field(1_000, title="Troupes par territoire, hors citadelle", ge=50, le=1_000_000)
    trim_overflow: bool = Field(False, title="Laisser sur place les troupes en trop au lieu de refuser le déplacement")
    alliance_needs_all: bool = Field(True, title="Entrer dans une alliance demande l'accord de tous ses membres")
