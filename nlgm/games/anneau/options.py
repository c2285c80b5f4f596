"""House rules. The French play aid is the default; the preset `officiel` follows the published rulebook."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from nlgm.boards.checks import unknown
from nlgm.games.anneau.terms import CHARACTERS, FACES, FREE, GREY, KEEPER, SHADOW, STRIDER, TILES, Face, TileCode
from nlgm.models import Called, Model, labels

Switch = Literal["leadership", "minions_die", "free_losses_final", "natural_one", "refill", "no_mordor_separation"]


class Rating(Model):
    level: int = Field(title="Niveau", ge=0, le=9)
    leadership: int = Field(title="Commandement", ge=0, le=9)


class Options(Model):
    """A switch left empty follows the preset."""

    preset: Literal["aide", "officiel"] = Field(
        "aide", title="Règles", json_schema_extra=labels(aide="Aide de jeu", officiel="Livret officiel")
    )
    leadership: bool | None = Field(None, title="Les relances viennent du Commandement, non du niveau")
    minions_die: bool | None = Field(None, title="Un Serviteur éliminé ne revient pas")
    free_losses_final: bool | None = Field(None, title="Les unités perdues par les Peuples Libres ne reviennent pas")
    natural_one: bool | None = Field(None, title="Un 1 naturel échoue toujours")
    refill: bool | None = Field(None, title="La réserve de tuiles vide est reconstituée en Mordor aussi")
    no_mordor_separation: bool | None = Field(None, title="Aucune séparation volontaire en Mordor")
    first_guide: Literal["Gandalf le Gris", "Grand-Pas", "Gandalf Gardien de Narya"] = Field(
        "Gandalf le Gris", title="Guide de départ"
    )
    reported_dice: bool = Field(False, title="La table lance ses dés et annonce les résultats")
    combat_cards: bool = Field(True, title="Demander les cartes de combat à chaque round")
    lords: bool = Field(False, title="Extension Seigneurs de la Terre du Milieu")
    erebor: bool = Field(False, title="Extension Destin d'Erebor")
    erebor_cities: bool = Field(False, title="Destin d'Erebor : Cités à Ered Luin et au Rhûn Méridional")
    gimli_start: Literal["Monts de Fer", "Ered Luin"] | None = Field(None, title="Destin d'Erebor : départ de Gimli")
    free_faces: tuple[Face, ...] = Field(
        FACES[FREE], title="Faces du dé des Peuples Libres", min_length=6, max_length=6
    )
    shadow_faces: tuple[Face, ...] = Field(FACES[SHADOW], title="Faces du dé de l'Ombre", min_length=6, max_length=6)
    tiles: tuple[TileCode, ...] = Field(TILES, title="Tuiles standard", min_length=1, max_length=40)
    ratings: dict[Annotated[str, Called("Personnage", "characters")], Rating] = Field(
        {}, title="Niveau et Commandement des personnages"
    )

    def has(self, switch: Switch) -> bool:
        chosen: bool | None = getattr(self, switch)
        return self.preset == "officiel" if chosen is None else chosen

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.first_guide == STRIDER and self.preset == "officiel":
            raise ValueError(f"avec les règles officielles, le Guide de départ est {GREY}.")
        if self.first_guide == KEEPER and not self.lords:
            raise ValueError(f"{KEEPER} demande l'extension Seigneurs de la Terre du Milieu.")
        if (self.erebor_cities or self.gimli_start) and not self.erebor:
            raise ValueError("les Cités en plus et le départ de Gimli demandent l'extension Destin d'Erebor.")
        for name in self.ratings.keys() - CHARACTERS.keys():
            raise ValueError(f"personnage inconnu : {unknown(name, CHARACTERS)}.")
        return self
