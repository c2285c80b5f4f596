"""A game of Monarque between two steps."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from nlgm.boards.loading import load_board
from nlgm.games.base import Position
from nlgm.games.monarque.options import Options
from nlgm.games.monarque.orders import BUILDING_LABELS, Building, Goods, Will
from nlgm.games.monarque.orders.rulings import Desertion, Rate
from nlgm.games.monarque.scenario import KIND_LABELS, Amount, Effect, Kind, Name, Offer, Scenario, Signed, Text
from nlgm.models import Called, Json, Model, labels

LAST_DAY = 100_000
MAX_PLAYERS = 50
MAX_LEVEL = 6

_Place = Annotated[Name, Called("Territoire", "places")]
_Who = Annotated[Name, Called("Joueur", "players")]
_Knight = Annotated[Name, Called("Chevalier ou héros", "knights")]
_Item = Annotated[Name, Called("Objet", "items")]
_Engine = Annotated[Name, Called("Arme de siège", "engines")]
_Troops = Annotated[Amount, Called("Troupes")]
_Day = Annotated[Amount, Called("Journée")]


class Record(Model):
    """The parts that the rules update, always in a `World`'s own copy."""

    model_config = ConfigDict(frozen=False)


class Work(Model):
    building: Building = Field(title="Bâtiment", json_schema_extra=BUILDING_LABELS)
    site: tuple[_Place, ...] = Field(title="Territoire, ou rives d'un pont", min_length=1, max_length=2)
    ready: Amount = Field(title="Journée de livraison")


class Play(Model):
    """A spell, an item, an engine or an ability played today."""

    name: Name = Field(title="Nom")
    target: Name | None = Field(None, title="Cible")
    effect: Effect = Field(Effect(), title="Effet")


class Plot(Model):
    player: _Who = Field(title="Joueur visé")
    gold: Amount = Field(title="Mise")
    knight: _Knight | None = Field(None, title="Chevalier visé")


class Today(Record):
    """What a player's day has used and set going. It is wiped when the next day opens."""

    moves: Amount = Field(0, title="Déplacements faits")
    extra_moves: Signed = Field(0, title="Déplacements en plus")
    refunded_moves: Amount = Field(0, title="Déplacements rendus pour demain")
    actions: list[Name] = Field([], title="Actions prises")
    forced: bool = Field(False, title="Marche forcée")
    reached: list[_Place] = Field([], title="Territoires atteints")
    skip_upkeep: bool = Field(False, title="Ne paiera pas l'entretien")
    recruits: Amount = Field(0, title="Recrues attendues")
    engines: list[_Engine] = Field([], title="Armes de siège commandées")
    equipment: dict[_Item, Annotated[Name | None, Called("Porteur")]] = Field({}, title="Changements d'équipement")
    plays: list[Play] = Field([], title="Sorts, objets et capacités joués")
    watches: list[_Place] = Field([], title="Territoires espionnés")
    courts: dict[_Who, list[str]] = Field({}, title="Notes des espions de cour")
    plots: list[Plot] = Field([], title="Assassins engagés")
    fear: dict[_Place, _Troops] = Field({}, title="Troupes frappées de Peur")
    terror: dict[_Place, _Troops] = Field({}, title="Troupes frappées de Terreur")
    desertion: Desertion | None = Field(None, title="Désertion fixée par le MJ")


class Player(Record):
    lord: Annotated[Name, Called("Seigneur", "lords")] = Field(title="Seigneur")
    alliance: Name | None = Field(None, title="Alliance publique")
    citadel: _Place = Field(title="Citadelle de départ")
    gold: Amount = Field(0, title="PO")
    resources: Amount = Field(0, title="Ressources")
    territories: list[_Place] = Field([], title="Territoires")
    armies: dict[_Place, _Troops] = Field({}, title="Troupes par territoire")
    knights: dict[_Knight, _Place] = Field({}, title="Chevaliers et héros, avec leur territoire")
    spells: list[Annotated[Name, Called("Sort", "spells")]] = Field([], title="Sorts")
    items: list[_Item] = Field([], title="Objets")
    equipped: dict[_Item, Annotated[Name, Called("Porteur")]] = Field({}, title="Objets équipés, avec leur porteur")
    borrowed: dict[_Item, _Who] = Field({}, title="Objets empruntés, avec leur prêteur")
    engines: list[_Engine] = Field([], title="Armes de siège du jour")
    works: list[Work] = Field([], title="Chantiers")
    quests: dict[Annotated[Name, Called("Quête", "quests")], _Day] = Field(
        {}, title="Quêtes en cours, avec la journée du retour"
    )
    unpaid: Amount = Field(0, title="Journées sans entretien")
    last: dict[Name, _Day] = Field({}, title="Dernière journée des actions à délai")
    used: dict[Name, Amount] = Field({}, title="Usages des actions et capacités limitées")
    pacts: list[_Who] = Field([], title="Alliances secrètes déclarées")
    pledges: list[_Who] = Field([], title="Alliances publiques proposées")
    bound: list[_Who] = Field([], title="Alliés indéfectibles")
    will: list[Will] = Field([], title="Testament")
    fallen: list[_Knight] = Field([], title="Chevaliers morts")
    sightings: dict[_Place, _Troops] = Field({}, title="Troupes vues ce matin, par territoire")
    dead: bool = Field(False, title="Éliminé")
    today: Today = Field(default_factory=Today, title="Journée en cours")


class Arrival(Model):
    """Who entered a battle, and from where."""

    party: Name = Field(title="Joueur ou compagnie")
    origin: _Place = Field(title="Provenance")
    troops: Amount = Field(0, title="Troupes")
    kind: Literal["move", "reinforce"] = Field(
        "move", title="Ordre", json_schema_extra=labels(move="Déplacement", reinforce="Renfort")
    )


class Battle(Record):
    """The armies of both sides stand on `at` until it is fought."""

    at: _Place = Field(title="Territoire")
    arrivals: list[Arrival] = Field([], title="Arrivées")


class Band(Record):
    """Where a company stands. While it is away, `back` is the day on which it returns."""

    at: _Place = Field(title="Territoire")
    troops: Amount = Field(title="Troupes")
    employer: _Who | None = Field(None, title="Employeur")
    pay: Amount = Field(0, title="Solde du contrat")
    until: Amount = Field(0, title="Dernière journée du contrat")
    back: Amount | None = Field(None, title="Journée du retour")
    moves: Amount = Field(0, title="Déplacements faits")
    hostile: list[_Who] = Field([], title="Joueurs ouvertement hostiles")


class Captive(Record):
    knight: _Knight = Field(title="Chevalier")
    player: _Who = Field(title="Son joueur")
    captor: _Who = Field(title="Geôlier")
    since: Amount = Field(title="Journée de la capture")
    demand: Goods | None = Field(None, title="Rançon demandée")
    offer: Goods | None = Field(None, title="Rançon offerte")


class Tournament(Record):
    host: _Who = Field(title="Hôte")
    day: Amount = Field(title="Journée de l'annonce")
    entrants: list[_Who] = Field([], title="Participants")


class MonarquePosition(Position):
    game: Literal["monarque"] = "monarque"
    map: str | Json = Field(title="Carte")
    options: Options = Field(Options(), title="Règles de la partie")
    day: int = Field(1, title="Journée", ge=1, le=LAST_DAY)
    players: dict[Annotated[Name, Called("Pseudo")], Player] = Field(
        title="Joueurs", min_length=1, max_length=MAX_PLAYERS
    )
    rate: Rate = Field(0.5, title="Cours d'une ressource, en PO")
    next_rate: Rate | None = Field(None, title="Cours de demain")
    buildings: dict[_Place, Annotated[Kind, Called("Bâtiment")]] = Field(
        {}, title="Territoires bâtis", json_schema_extra=KIND_LABELS
    )
    levels: dict[_Place, Annotated[Amount, Called("Niveau")]] = Field({}, title="Niveau des citadelles")
    bridges: list[tuple[_Place, _Place]] = Field([], title="Ponts")
    battles: list[Battle] = Field([], title="Batailles déclarées")
    companies: dict[Annotated[Name, Called("Compagnie", "companies")], Band] = Field({}, title="Compagnies")
    captives: list[Captive] = Field([], title="Prisonniers")
    tournament: Tournament | None = Field(None, title="Dernier tournoi")
    quests: dict[Name, Offer] = Field({}, title="Quêtes annoncées par le MJ")
    specials: dict[Name, Offer] = Field({}, title="Actions spéciales annoncées par le MJ")
    effects: dict[Name, Effect] = Field({}, title="Effets fixés par le MJ")
    winners: list[Annotated[Text, Called("Joueur", "players")]] = Field([], title="Vainqueurs")

    @property
    def scenario(self) -> Scenario:
        return load_board(Scenario, self.map)

    @property
    def over(self) -> bool:
        return bool(self.winners) or self.day >= LAST_DAY or all(player.dead for player in self.players.values())
