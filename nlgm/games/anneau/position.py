"""The state of a game, with whatever is pending: it alone says whose move it is."""

from typing import Annotated, Literal

from pydantic import Field

from nlgm.boards.model import Board, Territory
from nlgm.games.anneau.options import Options
from nlgm.games.anneau.orders import Count
from nlgm.games.anneau.terms import (
    COMPANIONS,
    CRACK_OF_DOOM,
    FREE,
    GREY,
    MAX_CORRUPTION,
    OPENING_POLITICS,
    RIVENDELL,
    Face,
    Name,
    Nation,
    Settlement,
    Side,
    TileCode,
)
from nlgm.games.base import Position
from nlgm.models import Called, Json, Model, labels

MAX_REGIONS = 300
MAX_HELD = 20
MAX_POOL = 30
MAX_TILES = 100

_Region = Annotated[Name, Called("Région", "regions")]
_Character = Annotated[Name, Called("Personnage", "characters")]
_Nation = Annotated[Nation, Called("Nation")]


class Stock(Model):
    regular: Count = Field(0, title="Régulières")
    elite: Count = Field(0, title="Élites")
    leaders: Count = Field(0, title="Capitaines")
    nazgul: Count = Field(0, title="Nazgûl")


class Contingent(Stock):
    nation: Nation = Field(title="Nation")


class Army(Contingent):
    """One nation's figures in one region. A Forteresse that holds both sides' units is besieged."""

    region: _Region = Field(title="Région")


class Region(Model):
    nation: Nation | None = Field(None, title="Nation")
    settlement: Settlement | None = Field(None, title="Colonie")


class Land(Territory, Region):
    troops: tuple[Contingent, ...] = Field((), title="Troupes de départ", max_length=8)


class Map(Board[Land]):
    pass


class Stance(Model):
    steps: int = Field(title="Crans avant la guerre", ge=0, le=9)
    active: bool = Field(title="Active")


class Camp(Model):
    dice: tuple[Face, ...] = Field((), title="Dés d'action", max_length=MAX_POOL)
    boxed: Count = Field(0, title="Dés en Traque")
    last_die: Face | None = Field(None, title="Dernier dé joué")
    rings: int = Field(0, title="Anneaux des Elfes", ge=0, le=3)
    ring_used: bool = Field(False, title="A utilisé un Anneau ce tour-ci")
    hand: Count | None = Field(None, title="Cartes en main (vide : non comptées)")
    character_deck: Count = Field(24, title="Cartes du paquet Personnage")
    strategy_deck: Count = Field(24, title="Cartes du paquet Stratégie")
    points: int = Field(0, title="Points de victoire hors conquêtes", ge=-99, le=99)


class FreeCamp(Camp):
    rings: int = Field(3, title="Anneaux des Elfes", ge=0, le=3)


class Fellowship(Model):
    region: _Region = Field(RIVENDELL, title="Dernière position connue")
    progress: Count = Field(0, title="Progression")
    revealed: bool = Field(False, title="Révélée")
    corruption: int = Field(0, title="Corruption", ge=0, le=MAX_CORRUPTION)
    companions: tuple[_Character, ...] = Field(COMPANIONS, title="Compagnons", max_length=10)
    guide: _Character | None = Field(GREY, title="Guide (vide : à choisir)")
    step: int | None = Field(None, title="Étape du Mordor", ge=0, le=CRACK_OF_DOOM)
    declared: bool = Field(False, title="Déclarée ce tour-ci")
    stirred: bool = Field(False, title="Déplacée ou cachée ce tour-ci")
    hunted: bool = Field(False, title="Un dé des Peuples Libres est revenu de la Traque")


HuntStage = Literal["hunt_roll", "hunt_reroll", "tile", "tile_die", "damage", "lot", "reveal", "hunt_end"]


class Hunt(Model):
    stage: HuntStage = Field(
        title="Étape",
        json_schema_extra=labels(
            hunt_roll="Jet",
            hunt_reroll="Relance",
            tile="Tirage d'une tuile",
            tile_die="Dé de la tuile",
            damage="Dégâts",
            lot="Compagnon tiré au sort",
            reveal="Révélation",
            hunt_end="Fin",
        ),
    )
    moving: bool = Field(True, title="Causée par un déplacement")
    successes: Count = Field(0, title="Succès")
    tile: TileCode | None = Field(None, title="Tuile tirée")
    damage: int = Field(0, title="Dégâts", ge=-99, le=999)
    reduced: int = Field(0, title="Réductions passées (1 : carte, 2 : capacité)", ge=0, le=2)
    extra_tiles: Count = Field(0, title="Tuiles encore à tirer")


class Fighter(Model):
    """One side's part in the current round."""

    card: str | None = Field(None, title="Carte de combat", max_length=300)
    ready: bool = Field(False, title="A choisi sa carte")
    hits: int = Field(0, title="Touches infligées", ge=-99, le=99)
    misses: Count = Field(0, title="Dés ratés")
    combat: int = Field(0, title="Bonus au jet de combat", ge=-99, le=99)
    reroll: int = Field(0, title="Bonus au jet de relance", ge=-99, le=99)
    rerolls: int = Field(0, title="Commandement en plus", ge=-99, le=99)


BattleStage = Literal[
    "stand", "cards", "attack_roll", "attack_reroll", "defence_roll", "defence_reroll", "losses", "press", "advance"
]


class Battle(Model):
    side: Side = Field(title="Attaquant")
    origin: _Region = Field(title="Région de départ")
    target: _Region = Field(title="Région attaquée")
    stage: BattleStage = Field(
        "stand",
        title="Étape",
        json_schema_extra=labels(
            stand="Choix du défenseur",
            cards="Cartes de combat",
            attack_roll="Jet de l'attaquant",
            attack_reroll="Relance de l'attaquant",
            defence_roll="Jet du défenseur",
            defence_reroll="Relance du défenseur",
            losses="Pertes",
            press="Poursuite",
            advance="Avance",
        ),
    )
    round: int = Field(1, title="Round", ge=1)
    rearguard: tuple[Contingent, ...] = Field((), title="Arrière-garde", max_length=8)
    bystanders: tuple[_Character, ...] = Field((), title="Personnages de l'arrière-garde", max_length=20)
    attacker: Fighter = Field(Fighter(), title="Round de l'attaquant")
    defender: Fighter = Field(Fighter(), title="Round du défenseur")


class Ongoing(Model):
    """A die that may still move a second army, recruit a second figure or move more characters."""

    side: Side = Field(title="Camp")
    action: Literal["move", "recruit", "move_characters"] = Field(
        title="Action", json_schema_extra=labels(move="Armées", recruit="Recrutement", move_characters="Personnages")
    )
    region: _Region = Field(title="Région atteinte")
    troops: tuple[Contingent, ...] = Field((), title="Troupes déjà déplacées", max_length=8)
    characters: tuple[_Character, ...] = Field((), title="Personnages déjà déplacés", max_length=20)


class Held(Model):
    """Orders that wait for a region to be declared."""

    side: Side = Field(title="Camp")
    region: _Region = Field(title="Région à déclarer")
    orders: tuple[Json, ...] = Field(title="Ordres en attente", min_length=1, max_length=MAX_HELD)


class Played(Model):
    """A card or an ability whose effect the MJ gives."""

    side: Side = Field(title="Camp")
    kind: Literal["card", "ability", "balrog"] = Field(
        "card", title="Nature", json_schema_extra=labels(card="Carte", ability="Capacité du Guide", balrog="Balrog")
    )
    title: str = Field("", title="Titre", max_length=300)


class SpecialDie(Model):
    character: _Character = Field(title="Personnage")
    number: int = Field(title="Numéro de la face", ge=1, le=6)
    face: Face | None = Field(None, title="Face (vide : à demander au MJ)")
    fragile: bool = Field(False, title="Porte le symbole de retrait")


class Lords(Model):
    """The dice and tokens of Seigneurs de la Terre du Milieu."""

    rolled: tuple[SpecialDie, ...] = Field((), title="Dés spéciaux lancés", max_length=10)
    faces: tuple[SpecialDie, ...] = Field((), title="Faces connues", max_length=60)
    doomed: tuple[_Character, ...] = Field((), title="Dés gardés sur le symbole de retrait", max_length=10)
    lost: tuple[_Character, ...] = Field((), title="Dés spéciaux perdus", max_length=10)
    spent_rings: tuple[Literal["Vilya", "Nenya", "Narya"], ...] = Field((), title="Anneaux utilisés", max_length=3)
    removed_tiles: tuple[TileCode, ...] = Field((), title="Tuiles retirées par Nenya", max_length=MAX_TILES)
    balrog_active: bool = Field(False, title="Balrog actif")
    we_shall_get_it: bool = Field(False, title="Carte « Nous l'aurons » en jeu")


Phase = Literal["draw", "fellowship", "allocation", "free_roll", "shadow_roll", "special_roll", "special", "actions"]


class War(Position):
    game: Literal["anneau"] = Field("anneau", title="Jeu")
    players: dict[Annotated[Name, Called("Pseudo")], Annotated[Side, Called("Camp")]] = Field(
        title="Joueurs", min_length=2, max_length=4
    )
    map: str | Json | None = Field(None, title="Carte")
    options: Options = Field(Options(), title="Règles maison")
    turn: int = Field(1, title="Tour", ge=1)
    phase: Phase = Field(
        "fellowship",
        title="Phase",
        json_schema_extra=labels(
            draw="Pioche",
            fellowship="Communauté",
            allocation="Allocation de la Traque",
            free_roll="Jet des Peuples Libres",
            shadow_roll="Jet de l'Ombre",
            special_roll="Jet des dés spéciaux",
            special="Choix des dés spéciaux",
            actions="Actions",
        ),
    )
    to_act: Side = Field(FREE, title="Camp qui a la main")
    free: FreeCamp = Field(FreeCamp(), title="Peuples Libres")
    shadow: Camp = Field(Camp(), title="Ombre")
    fellowship: Fellowship = Field(Fellowship(), title="Communauté")
    nations: dict[_Nation, Stance] = Field({}, title="Piste politique (les autres nations sont à leur départ)")
    regions: dict[Annotated[Name, Called("Région")], Region] = Field(
        {}, title="Régions déclarées", max_length=MAX_REGIONS
    )
    undeclared: tuple[_Region, ...] = Field((), title="Régions dont les troupes sont à déclarer", max_length=2_000)
    captured: tuple[_Region, ...] = Field((), title="Colonies conquises", max_length=2_000)
    armies: tuple[Army, ...] = Field((), title="Armées", max_length=2_000)
    reserves: dict[_Nation, Stock] = Field({}, title="Renforts (sans limite pour les autres nations)")
    casualties: dict[_Nation, Count] = Field({}, title="Régulières hors jeu")
    characters: dict[_Character, _Region] = Field({}, title="Personnages sur la carte")
    fallen: tuple[_Character, ...] = Field((), title="Personnages éliminés", max_length=30)
    pool: tuple[TileCode, ...] | None = Field(
        None, title="Réserve de tuiles, si elle est entamée", max_length=MAX_TILES
    )
    drawn: tuple[TileCode, ...] = Field((), title="Tuiles tirées hors du Mordor", max_length=MAX_TILES)
    special_tiles: tuple[TileCode, ...] = Field((), title="Tuiles spéciales en attente", max_length=20)
    lords: Lords = Field(Lords(), title="Seigneurs de la Terre du Milieu")
    hunt: Hunt | None = Field(None, title="Traque en cours")
    battle: Battle | None = Field(None, title="Bataille en cours")
    ongoing: Ongoing | None = Field(None, title="Action en cours")
    held: Held | None = Field(None, title="Ordres en attente d'une déclaration")
    played: tuple[Played, ...] = Field((), title="Effets à arbitrer", max_length=2)
    ruled: bool = Field(False, title="Le MJ a commencé à arbitrer les effets en attente")
    winner: Side | None = Field(None, title="Vainqueur")

    def camp(self, side: Side) -> Camp:
        return self.free if side == FREE else self.shadow

    def stance(self, nation: Nation) -> Stance:
        return self.nations.get(nation) or Stance.model_validate(OPENING_POLITICS[nation])

    def at_war(self, nation: Nation) -> bool:
        return self.stance(nation).steps == 0

    @property
    def tiles(self) -> tuple[str, ...]:
        return self.options.tiles if self.pool is None else self.pool
