"""The settings of an event: all that the rules leave open (TG1 to TG16)."""

from typing import Annotated, Literal

from pydantic import Field

from nlgm.models import Model, labels

MAX_ROUNDS = 5

Scenario = Annotated[
    Literal["objectives", "snots", "battle_line"],
    Field(
        json_schema_extra=labels(
            objectives="Trois objectifs", snots="Capture des snots", battle_line="Lignes de bataille"
        )
    ),
]
TieBreak = Annotated[
    Literal["battle", "games", "opponents"],
    Field(
        json_schema_extra=labels(
            battle="Points de bataille", games="Somme des scores de partie", opponents="Points des adversaires"
        )
    ),
]
Points = Annotated[float, Field(ge=0, le=20, multiple_of=0.5)]


class Options(Model):
    scenarios: tuple[Scenario, ...] = Field(
        ("objectives", "objectives", "objectives", "snots", "battle_line"),
        title="Scénario de chaque ronde",
        min_length=1,
        max_length=MAX_ROUNDS,
    )
    first_day: str = Field("samedi", title="Premier jour", min_length=1, max_length=60)
    second_day: str = Field("dimanche", title="Second jour", min_length=1, max_length=60)
    first_round: Literal["lot", "listed"] = Field(
        "lot",
        title="Appariement de la première ronde",
        json_schema_extra=labels(lot="Par tirage au sort", listed="Dans l'ordre d'inscription"),
    )
    bye_points: int = Field(13, title="Points d'une équipe exempte", ge=0, le=20)
    forfeit_winner: Points = Field(20, title="Score d'une partie gagnée par forfait")
    forfeit_loser: Points = Field(5, title="Score d'une partie perdue par forfait")
    halves: Literal["up", "down", "even"] = Field(
        "up",
        title="Arrondi d'une moyenne à un demi-point",
        json_schema_extra=labels(up="Au-dessus", down="Au-dessous", even="À l'entier pair"),
    )
    tie_breaks: tuple[TieBreak, ...] = Field(
        ("battle", "games", "opponents"), title="Départages, dans l'ordre", max_length=3
    )
    secret_picks: bool = Field(True, title="Le dernier choix des capitaines est secret et simultané")
    capture: Literal["control", "rout"] = Field(
        "control",
        title="Objectif que le dé appelle « capture »",
        json_schema_extra=labels(control="Contrôle de la table", rout="Déroute"),
    )
    breaks_at: int = Field(3, title="Bravoure à laquelle une armée est en déroute", ge=0, le=10)
    small_unit_cost: int = Field(70, title="Coût sous lequel une petite unité ne rapporte rien", ge=0, le=500)
    anyone_contests: bool = Field(False, title="Une unité sans bannière peut contester un pion")
    fleeing_destroyed: bool = Field(False, title="Une unité en fuite à la fin compte comme détruite")
    several_snots: bool = Field(True, title="Une unité peut porter plusieurs snots")
