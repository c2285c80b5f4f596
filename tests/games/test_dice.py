import hmac
from collections import Counter

from nlgm.games.dice import Dice, Roll, commitment


def test_a_roll_follows_the_published_formula():
    digests = [hmac.digest(b"secret", f"Siège|1|{die}".encode(), "sha256") for die in (1, 2, 3)]
    assert Dice("secret").roll("Siège", 20, 3) == tuple(int.from_bytes(digest) % 20 + 1 for digest in digests)


def test_the_commitment_is_the_sha256_of_the_secret():
    assert commitment("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_a_roll_does_not_depend_on_what_else_is_rolled():
    busy = Dice("secret")
    busy.roll("Météo")
    busy.roll("Siège", seen_by=[])
    assert busy.roll("Siège", 1_000, 4) == Dice("secret").roll("Siège", 1_000, 4)


def test_the_same_purpose_is_drawn_afresh():
    dice = Dice("secret")
    assert dice.roll("Siège", 1_000, 4) != dice.roll("Siège", 1_000, 4)
    assert [roll.draw for roll in dice.rolls] == [1, 2]


def test_the_public_secret_tells_nothing_of_a_hidden_roll():
    dice = Dice("public", "hidden")
    faces = dice.roll("Espion", 1_000, 4, seen_by={"Bea", "Ana"})
    assert faces == Dice("hidden").roll("Espion", 1_000, 4) != Dice("public").roll("Espion", 1_000, 4)
    assert dice.rolls == [Roll("Espion", 1_000, faces, 1, ("Ana", "Bea"))]


def test_every_face_comes_about_as_often():
    seen = Counter(Dice("secret").roll("Essai", 6, 6_000))
    assert sorted(seen) == [1, 2, 3, 4, 5, 6]
    assert all(900 < times < 1_100 for times in seen.values())
