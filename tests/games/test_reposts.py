"""The MJ may write a ruling, then paste a summary under it."""

import pytest

import nlgm
from tests.support import position_data


@pytest.mark.parametrize(
    ("name", "ruling"), [("cent-ans-france", "La France gagne 2 TP."), ("anneau-actions", "Corruption +1")]
)
def test_the_ruling_is_played_and_the_summary_is_set_aside_with_a_word(name, ruling):
    position = position_data(name)
    summary = nlgm.adjudicate(position, [nlgm.Post("1", position["mj"], ruling)], force=True)["summary"]["bbcode"]
    reading = nlgm.parse(position, [nlgm.Post("1", position["mj"], f"{ruling}\n\n{summary}")])
    assert (len(reading["orders"]), [line["code"] for line in reading["ignored"]]) == (1, ["summary"])
