"""Every sentence that nlgm writes for an order reads back as that order."""

import pytest

from nlgm.games.cent_ans import orders as o
from nlgm.games.cent_ans.game import GAME
from nlgm.games.cent_ans.options import Options
from tests.games.cent_ans.campaigns import EN, FR, MJ, War
from tests.support import ROOT, read

JEANNE, PRINCE, GUESCLIN = "Jeanne d'Arc", "le Prince noir", "du Guesclin"
SAMPLES = {
    ("jet", FR): [
        o.RollActivation(),
        o.Rolled(dice=(3, 5)),
        o.Rolled(dice=(4,)),
        o.Rolled(dice=(4,), side="Angleterre"),
        o.Evade(standing=True),
        o.Evade(standing=True, leader="Jean II", against=PRINCE, province="Touraine"),
        o.Intercept(standing=True, force="Philippe VI", province="Île-de-France"),
        o.Intercept(standing=True, leader="Jean II", against="Édouard III"),
        o.Withdraw(standing=True, fortress="Paris", force="Philippe VI"),
        o.Decline(standing=True, what="evade", force="Jean II"),
        o.Decline(standing=True, what="intercept", province="Touraine"),
        o.Decline(standing=True, what="withdraw"),
        o.Cancel(),
        o.Resign(),
    ],
    ("angleterre", EN): [
        o.Activate(force="Édouard III"),
        o.Activate(force="Chandos", op=4),
        o.CollectOp(force="Chandos", op=4),
        o.Move(force=PRINCE, to="Poitou"),
        o.Move(force="Chandos", to="Maine", op=2),
        o.Move(force="Édouard III", origin="Kent", to="Île-de-France", via=("Manche", "Picardie")),
        o.Attack(force=PRINCE, target="Jean II"),
        o.Siege(force=PRINCE, fortress="Poitiers"),
        o.Raid(force=PRINCE),
        o.Raid(force=PRINCE, op=2),
        o.HoldOp(),
        o.HoldOp(op=3),
        o.Withdraw(fortress="Bordeaux"),
        o.Stop(),
        o.Pass(),
        o.Merge(force="Chandos", into=PRINCE),
    ],
    ("esquive", FR): [
        o.Evade(),
        o.Evade(leader=GUESCLIN),
        o.Evade(force=GUESCLIN, against=PRINCE, province="Orléanais"),
        o.Withdraw(fortress="Orléans", standing=True),
        o.Decline(what="evade"),
        o.Decline(what="evade", force=GUESCLIN),
        o.Detach(leader="Clisson", sp=3, knights=1),
    ],
    ("interception", EN): [
        o.Intercept(),
        o.Intercept(force="Bedford", against="Dunois", province="Normandie"),
        o.Decline(what="intercept"),
    ],
    ("revenus", EN): [o.RoyalArmy(force="Édouard III"), o.RoyalArmy(force=PRINCE)],
    ("levee", FR): [o.AssignRecruits(), o.AssignRecruits(sp=2), o.AssignRecruits(sp=3, knights=2)],
    ("diplomatie", FR): [
        o.Escape(leader="Jean II", tp=6),
        o.Escape(leader="Jean II", tp=0),
        o.Centralise(),
        o.Move(force="Jean de Vienne", to="Normandie"),
    ],
    ("bataille", MJ): [
        o.BattleResult(loser=None),
        o.BattleResult(loser="France", province="Picardie", knights_lost=6),
        o.BattleResult(loser="France", force="Philippe VI", french_losses=7, knights_lost=5, english_losses=2),
        o.BattleResult(loser="Angleterre", force="Philippe VI", siege=True),
        o.BattleResult(loser=None, siege=True, english_losses=1),
        o.Superiority(france=3, england=5),
        o.Troops(force="Philippe VI", sp=-3, knights=-1),
        o.Troops(force=PRINCE, sp=2),
        o.Target(leader=PRINCE),
        o.Target(leader=None),
        o.Disband(force="Chandos"),
        o.Victory(side="France"),
        o.CollectOp(force="Jean II", op=3),
        o.RollActivation(),
        o.Rolled(dice=(3, 5)),
        o.Centralise(),
        o.Merge(force="Chandos", into=PRINCE),
    ],
    ("evenement", MJ): [
        o.RandomEvent(),
        o.RandomEvent(number=25),
        *(o.RandomEvent(name=name) for name in o.HAPPENINGS),
        o.RandomEvent(number=12, name="leader_dies", side="Angleterre", leader="Talbot"),
        *(
            o.SetLeader(leader=JEANNE, status=status)
            for status in ("waiting", "arriving", "active", "captured", "dead")
        ),
        o.SetLeader(leader=JEANNE, force="Dunois"),
        o.SetLeader(leader="Hawkwood", side="Angleterre", military=2, political=0),
        o.SetLeader(leader="Charles VII", military=1, entry=1430),
        o.SetForce(force="Talbot", sp=5),
        o.SetForce(force="Talbot", knights=2),
        o.SetForce(force="Talbot", province="Maine"),
        o.SetForce(force="Richemont", province="Bretagne", sp=5, knights=2),
        o.SetForce(force="Kent", side="Angleterre", province="Manche", sp=3, naval=True),
        o.Detach(leader="La Hire", sp=2),
        o.Truce(on=True),
        o.Truce(on=False),
        *(o.NextPhase(phase=phase) for phase in (None, "income", "diplomacy", "administration")),
        o.SetYear(year=1429),
        *(o.Ledger(side="France", account=name, amount=3) for name in o.ACCOUNTS if name != "provinces"),
        *(
            o.Ledger(side="Angleterre", account=name, amount=-1, change=True)
            for name in ("tp", "dp", "income", "provinces")
        ),
        o.Ledger(side="Angleterre", account="levy", amount=4, knights=1),
        o.Ledger(side="Angleterre", account="provinces", amount=5),
        o.Ledger(side="France", account="dp", amount=-2),
        o.Ledger(side="France", account="tp", amount=2, change=True),
    ],
}


@pytest.mark.parametrize(("name", "author"), SAMPLES)
def test_canonical_sentences_read_back(name, author):
    war, misread = War(name).now, {}
    for order in SAMPLES[name, author]:
        sentence = GAME.canonical(war, order)
        reading = read(GAME, war, (author, sentence))
        understood = [line.order for line in (*reading.orders, *(line.understood for line in reading.rejected)) if line]
        if understood != [order] or reading.questions:
            misread[sentence] = [order.to_json() for order in understood], [asked.code for asked in reading.questions]
    assert misread == {}


def test_the_samples_and_the_manual_have_every_order_and_the_manual_every_option():
    manual = (ROOT / "docs" / "games" / "cent-ans.md").read_text("utf-8")
    types = set(o.ORDERS.json_schema()["discriminator"]["mapping"])
    assert types == {order.type for orders in SAMPLES.values() for order in orders}
    assert [key for key in (*types, *Options.model_fields) if f"`{key}`" not in manual] == []
