"""House rules. Each one left unset follows the preset."""

from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Literal

from pydantic import Field

from nlgm.games.diplomacy.board import CodeSet
from nlgm.models import Model, labels

Preset = Literal["halle", "classique"]
_PRESET_LABELS = labels(halle="Règles de la halle", classique="Règles du jeu de plateau")


@dataclass(frozen=True, slots=True)
class HouseRules:
    """The options once the preset has filled their gaps."""

    attack_from_target: str = "cuts"
    retreat_to_standoff: str = "allowed"
    unequal_clash: str = "stronger_wins"
    missing_retreat: str = "retreats"
    unplayed: str = "holds"
    build_sites: str = "homes"


_PRESETS = {
    "halle": HouseRules(),
    "classique": HouseRules("cuts_if_dislodges", retreat_to_standoff="forbidden", missing_retreat="destroyed"),
}


class Options(Model):
    preset: Preset = Field("halle", title="Règles de base", json_schema_extra=_PRESET_LABELS)
    attack_from_target: Literal["cuts", "cuts_if_dislodges"] | None = Field(
        None,
        title="Attaque venue du territoire que vise le soutien",
        json_schema_extra=labels(
            cuts="Elle coupe le soutien (halle)", cuts_if_dislodges="Elle ne le coupe qu'en délogeant (plateau)"
        ),
    )
    retreat_to_standoff: Literal["allowed", "forbidden"] | None = Field(
        None,
        title="Repli sur un territoire laissé vide par un blocage",
        json_schema_extra=labels(allowed="Permis (halle)", forbidden="Interdit (plateau)"),
    )
    unequal_clash: Literal["stronger_wins", "standoff"] | None = Field(
        None,
        title="Échange de places ou même destination, à forces inégales",
        json_schema_extra=labels(stronger_wins="Le plus fort l'emporte (par défaut)", standoff="Personne ne bouge"),
    )
    missing_retreat: Literal["retreats", "destroyed"] | None = Field(
        None,
        title="Unité délogée sans ordre de repli",
        json_schema_extra=labels(
            retreats="Elle prend sa seule issue ; s'il y en a plusieurs, le MJ choisit (halle)",
            destroyed="Elle est détruite (plateau)",
        ),
    )
    unplayed: Literal["holds", "removed"] | None = Field(
        None,
        title="Camp que personne ne joue",
        json_schema_extra=labels(
            holds="Ses unités restent sur place (par défaut)", removed="Il est retiré de la carte"
        ),
    )
    build_sites: Literal["homes", "centres"] | None = Field(
        None,
        title="Lieu des renforts",
        json_schema_extra=labels(
            homes="Un centre de départ libre et possédé (par défaut)", centres="Tout centre libre et possédé"
        ),
    )
    victory_centres: int | None = Field(None, title="Nombre de centres qui donne la victoire", ge=1, le=2_000)

    @cached_property
    def rules(self) -> HouseRules:
        chosen = {rule.name: value for rule in fields(HouseRules) if (value := getattr(self, rule.name))}
        return replace(_PRESETS[self.preset], **chosen)


class ClassicOptions(Options):
    preset: Preset = Field("classique", title="Règles de base", json_schema_extra=_PRESET_LABELS)
    codes: CodeSet = Field(
        "diplomania",
        title="Abréviations des provinces",
        json_schema_extra=labels(diplomania="Diplomania (Mar : Marseille)", descartes="Descartes (Mar : Maroc)"),
    )
