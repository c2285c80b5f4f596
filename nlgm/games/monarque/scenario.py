"""What the rules leave to the MJ as data (MG10): the map and all that can be played, bought, hired or won on it."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from nlgm.boards.checks import unknown
from nlgm.boards.model import Board, Territory
from nlgm.models import Model, labels

MAX_AMOUNT = 1_000_000_000
Amount = Annotated[int, Field(ge=0, le=MAX_AMOUNT)]
Signed = Annotated[int, Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT)]
Name = Annotated[str, Field(min_length=1, max_length=150, coerce_numbers_to_str=True)]
Text = Annotated[str, Field(max_length=1_000)]
Days = Annotated[int, Field(ge=1, le=1_000)]
Kind = Literal["vierge", "fortin", "citadelle", "caserne"]
KIND_LABELS = labels(vierge="Vierge", fortin="Fortin", citadelle="Citadelle", caserne="Caserne")


class Effect(Model):
    """All that the referee can apply by itself. Efficiency is counted in tenths."""

    efficiency: int = Field(0, title="Efficacité (en dixièmes)", ge=-50, le=50)
    enemy_efficiency: int = Field(0, title="Efficacité ennemie (en dixièmes)", ge=-50, le=50)
    kills: Amount = Field(0, title="Ennemis tués")
    frightens: Amount = Field(0, title="Ennemis apeurés")
    defence: Signed = Field(0, title="Défense")
    enemy_defence: Signed = Field(0, title="Défense ennemie")
    gold: Signed = Field(0, title="Revenu en PO")
    resources: Signed = Field(0, title="Revenu en ressources")
    moves: int = Field(0, title="Déplacements", ge=-10, le=10)

    @property
    def harms(self) -> bool:
        return bool(self.kills or self.frightens) or min(self.enemy_efficiency, self.enemy_defence) < 0

    @property
    def for_battle(self) -> bool:
        return self.harms or any((self.efficiency, self.enemy_efficiency, self.defence, self.enemy_defence))


NO_EFFECT = Effect()


class Power(Model):
    """Without an `effect`, the MJ is asked each time that it matters; without a `price`, at each purchase."""

    price: Amount | None = Field(None, title="Prix en PO")
    text: Text = Field("", title="Description")
    effect: Effect | None = Field(None, title="Effet")
    aliases: tuple[Name, ...] = Field((), title="Autres noms")
    consumed: bool = Field(False, title="Disparaît après usage")


class Spell(Power):
    consumed: bool = Field(True, title="Disparaît après usage")


class Item(Power):
    kind: Literal["equipment", "trigger"] | None = Field(
        None, title="Usage", json_schema_extra=labels(equipment="Équipement", trigger="À déclenchement")
    )
    relic: bool = Field(False, title="Relique (ne s'achète pas)")


class Ability(Power):
    active: bool = Field(False, title="Se joue sur ordre")
    uses: int | None = Field(None, title="Usages par partie", ge=1, le=100)


class Character(Model):
    """A chevalier or a Héros. Skills, traits and drawbacks are all abilities."""

    abilities: tuple[Name, ...] = Field((), title="Capacités et traits")
    text: Text = Field("", title="Description")


class Lord(Character):
    territories: tuple[Name, ...] = Field(title="Territoires de départ, la citadelle en tête", min_length=1)
    alliance: Name | None = Field(None, title="Alliance de départ")
    knight: Name | None = Field(None, title="Chevalier habituel")
    spells: tuple[Name, ...] = Field((), title="Sorts de départ")
    items: tuple[Name, ...] = Field((), title="Objets de départ")


class Company(Character):
    at: Name = Field(title="Territoire de départ")
    troops: Amount = Field(title="Troupes", gt=0)
    price: Amount | None = Field(None, title="Prix minimal d'un contrat")
    days: Days = Field(3, title="Durée d'un contrat")
    moves: int = Field(1, title="Déplacements par journée", ge=0, le=10)
    absence: Days = Field(3, title="Journées d'absence après une défaite")


class Reward(Model):
    """Gains or, below zero, losses. Troops come to or leave the Citadelle."""

    text: Text = Field("", title="Récit")
    gold: Signed = Field(0, title="PO")
    resources: Signed = Field(0, title="Ressources")
    troops: Signed = Field(0, title="Troupes")
    item: Name | None = Field(None, title="Objet")
    spell: Name | None = Field(None, title="Sort")


class Offer(Model):
    """A quest (M21) or a special action (M22). Without a `reward`, the MJ is asked what comes of it."""

    day: Amount = Field(title="Première journée")
    until: Amount | None = Field(None, title="Dernière journée")
    text: Text = Field("", title="Annonce")
    gold: Amount = Field(0, title="Coût en PO")
    resources: Amount = Field(0, title="Coût en ressources")
    days: Days = Field(1, title="Durée")
    chance: int = Field(100, title="Chances de succès (%)", ge=0, le=100)
    reward: Reward | None = Field(None, title="Récompense")

    def open_on(self, day: int) -> bool:
        return self.day <= day <= (self.until or self.day)


class Land(Territory):
    kind: Kind = Field("vierge", title="Type", json_schema_extra=KIND_LABELS)
    gold: Amount = Field(0, title="Revenu en PO")
    resources: Amount = Field(0, title="Revenu en ressources")
    special: Effect | None = Field(None, title="Bonus ou malus caché")


class Scenario(Board[Land]):
    rivers: tuple[tuple[Name, Name], ...] = Field((), title="Rivières")
    rivers_block: bool = Field(False, title="Une rivière ne se franchit que par un pont")
    river_penalty: int = Field(0, title="Efficacité perdue à attaquer sans pont (en dixièmes)", ge=0, le=10)
    buildings: dict[Kind, Effect] = Field({}, title="Effet de chaque type de territoire")
    starting_level: int = Field(0, title="Niveau de départ des citadelles", ge=0, le=6)
    barracks_days: Days = Field(1, title="Durée de construction d'une caserne")
    thief_price: Amount | None = Field(None, title="Prix d'un voleur")
    spells: dict[Name, Spell] = Field({}, title="Sorts")
    items: dict[Name, Item] = Field({}, title="Objets")
    siege: dict[Name, Power] = Field({}, title="Armes de siège")
    abilities: dict[Name, Ability] = Field({}, title="Capacités")
    lords: dict[Name, Lord] = Field({}, title="Seigneurs")
    knights: dict[Name, Character] = Field({}, title="Chevaliers")
    heroes: dict[Name, Character] = Field({}, title="Héros")
    companies: dict[Name, Company] = Field({}, title="Compagnies de l'Épée")
    tournament: tuple[Reward, ...] = Field((), title="Résultats de tournoi", max_length=100)
    quests: dict[Name, Offer] = Field({}, title="Quêtes")
    specials: dict[Name, Offer] = Field({}, title="Actions spéciales")

    def power(self, name: str) -> Power | None:
        return self.spells.get(name) or self.items.get(name) or self.siege.get(name) or self.abilities.get(name)

    def abilities_of(self, name: str) -> tuple[str, ...]:
        found = self.lords.get(name) or self.knights.get(name) or self.heroes.get(name) or self.companies.get(name)
        return found.abilities if found else ()

    def river(self, one: str, other: str) -> bool:
        return (one, other) in self.rivers or (other, one) in self.rivers

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if fault := next(self._strangers(), None) or next(self._contradictions(), None):
            raise ValueError(f"{fault}.")
        return self

    def _strangers(self) -> Iterator[str]:
        for key in (key for river in self.rivers for key in river):
            yield from _missing("une rivière", [key], self.territories)
        for name, lord in self.lords.items():
            yield from _missing(name, lord.territories, self.territories)
            yield from _missing(name, [lord.knight], self.knights)
            yield from _missing(name, lord.spells, self.spells)
            yield from _missing(name, lord.items, self.items)
        for name, company in self.companies.items():
            yield from _missing(name, [company.at], self.territories)
        for name in (*self.lords, *self.knights, *self.heroes, *self.companies):
            yield from _missing(name, self.abilities_of(name), self.abilities)
        offers = (*self.quests.values(), *self.specials.values())
        for reward in (*self.tournament, *(offer.reward for offer in offers if offer.reward)):
            yield from _missing("une récompense", [reward.item], self.items)
            yield from _missing("une récompense", [reward.spell], self.spells)

    def _contradictions(self) -> Iterator[str]:
        for one, other in self.rivers:
            if not self.touch(one, other):
                yield f"une rivière sépare « {one} » et « {other} », qui ne se touchent pas"
        for name, lord in self.lords.items():
            if self.territories[lord.territories[0]].kind != "citadelle":
                yield f"le premier territoire de « {name} » doit être une citadelle"
        powers = (*self.spells, *self.items, *self.siege, *self.abilities)
        for names in (powers, (*self.lords, *self.knights, *self.heroes, *self.companies)):
            seen: set[str] = set()
            for name in names:
                if name in seen:
                    yield f"le nom « {name} » sert deux fois"
                seen.add(name)


def _missing(where: str, names: tuple[str, ...] | list[str | None], known: Mapping[str, object]) -> Iterator[str]:
    for name in names:
        if name is not None and name not in known:
            yield f"{where} cite un nom inconnu, {unknown(name, known)}"
