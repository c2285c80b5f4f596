from typing import Literal

import pytest
from pydantic import Field, field_validator

from nlgm.models import Model, Order, validate
from tests.stored import refused


class March(Order):
    type: Literal["march"] = "march"
    start: str = Field(alias="from", min_length=1, max_length=8)
    to: str | None
    troops: int = Field(1, ge=1, le=9)
    pace: Literal["slow", "forced"] = "slow"

    @field_validator("to")
    @classmethod
    def _open(cls, to):
        if to == "Paris":
            raise ValueError("nul n'entre à Paris.")
        return to


class Plan(Model):
    marches: list[March] = Field([], max_length=2)
    share: float = 0


MARCH = {"type": "march", "from": "Tours", "to": None}


def test_an_order_keeps_its_type_and_its_nulls_but_not_its_defaults():
    assert validate(March, MARCH | {"troops": 1}, "Ordre").to_json() == MARCH


@pytest.mark.parametrize(
    ("data", "told"),
    [
        ([], "le contenu doit être un objet entre accolades."),
        ({"marchs": []}, "« marchs » n'est pas un champ connu."),
        ({"marches": 3}, "« marches » doit être une liste."),
        ({"marches": [MARCH] * 3}, "« marches » a trop d'éléments (au plus 2)."),
        ({"share": float("nan")}, "« share » doit être un nombre."),
        ({"marches": [{"from": "Tours"}]}, "« marches › 0 › to » manque."),
        ({"marches": [MARCH | {"troops": "deux"}]}, "« marches › 0 › troops » doit être un nombre entier."),
        ({"marches": [MARCH | {"troops": 10}]}, "« marches › 0 › troops » doit valoir au plus 9."),
        ({"marches": [MARCH | {"from": ""}]}, "« marches › 0 › from » ne peut pas être vide."),
        ({"marches": [MARCH | {"pace": "vif"}]}, "« marches › 0 › pace » doit valoir 'slow' ou 'forced'."),
        ({"marches": [MARCH | {"to": "Paris"}]}, "nul n'entre à Paris."),
    ],
)
def test_a_fault_is_placed_and_told_in_french(data, told):
    assert refused("invalid_input", validate, Plan, data, "Plan invalide").message == f"Plan invalide : {told}"
