"""The working copy of a position, and the questions that every rule asks of it."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, TypeVar

from nlgm.games.monarque.events import Change, Event, News
from nlgm.games.monarque.position import Band, Battle, MonarquePosition, Player, Record, Tournament
from nlgm.games.monarque.scenario import MAX_AMOUNT, Effect, Kind, Offer

RecordT = TypeVar("RecordT", bound=Record)
TOURNAMENT_DAYS = 2
FORUM_QUEST = "Quête annoncée sur le forum"
"""The only quest of a game that records none: the MJ announces theirs by hand, and rules what comes of each."""


def copied(record: RecordT) -> RecordT:
    return record.model_validate(record.model_dump())


@cache
def _defaults() -> dict[str, Any]:
    """Given outright, they spare pydantic a deep copy of each."""
    return Player(lord="?", citadel="?").model_dump()


class World:
    """A party is a player or a company. With a `viewer`, the world holds only what that player may know."""

    def __init__(self, position: MonarquePosition, viewer: str | None = None) -> None:
        self.position = position
        self.scenario = position.scenario
        self.options = position.options
        self.day = position.day
        self.rate, self.next_rate = position.rate, position.next_rate
        self.buildings = dict(position.buildings)
        self.bridges = list(position.bridges)
        self.tournament = position.tournament and copied(position.tournament)
        self.quests, self.specials = dict(position.quests), dict(position.specials)
        self.winners = list(position.winners)
        self.preparing = bool(position.battles)
        self.events: list[Event] = []
        self.strides: dict[tuple[str, str], tuple[str, int]] = {}
        """Where each chevalier has just made a first step (M46), and with how many troops."""
        self.rested_heroes: set[str] = set()
        self.testators: set[str] = set()
        self.owners = {key: name for name, player in position.players.items() for key in player.territories}
        self.companies = {
            name: copied(position.companies[name]) if name in position.companies else self.first_band(name)
            for name in self.scenario.companies
        }
        self.players = {
            name: copied(player) if viewer in (None, name) else self._public(name, str(viewer))
            for name, player in position.players.items()
        }
        self.battles = {battle.at: copied(battle) for battle in position.battles}
        self.captives = [copied(held) for held in position.captives if viewer in (None, held.player, held.captor)]
        self.levels, self.effects = dict(position.levels), dict(position.effects)
        if viewer is not None:
            self._narrow(viewer)

    def first_band(self, name: str) -> Band:
        return Band(at=self.scenario.companies[name].at, troops=self.scenario.companies[name].troops)

    def _public(self, name: str, viewer: str) -> Player:
        player, own = self.position.players[name], self.position.players.get(viewer)
        known = {field: getattr(player, field) for field in ("lord", "alliance", "citadel", "territories", "dead")}
        known["pacts"] = [viewer] if own and viewer in player.pacts and name in own.pacts else []
        return Player.model_validate(_defaults() | known)

    def _narrow(self, viewer: str) -> None:
        for name, band in self.companies.items():
            if band.employer != viewer:
                troops = self.scenario.companies[name].troops
                self.companies[name] = Band(at=band.at, troops=troops, back=band.back)
        self.battles = {at: Battle(at=at) for at in self.battles if viewer in self.concerned(at)}
        self.levels = {at: level for at, level in self.levels.items() if self.owners.get(at) == viewer}
        own = {"fortin", "citadelle", "caserne", *self.lasting(viewer), *self.players[viewer].used}
        self.effects = {name: effect for name, effect in self.effects.items() if name in own}

    def frozen(self) -> MonarquePosition:
        same = ("day", "rate", "next_rate", "players", "buildings", "levels", "bridges", "captives", "tournament")
        update = {name: getattr(self, name) for name in (*same, "quests", "specials", "effects", "winners")}
        update["battles"] = list(self.battles.values())
        update["companies"] = {name: band for name, band in self.companies.items() if band != self.first_band(name)}
        return self.position.changed(**update)

    # Events

    def change(
        self, player: str, reason: str, gold: int = 0, resources: int = 0, troops: int = 0, at: str = "", name: str = ""
    ) -> Change:
        """Add or take what can be, and record it. Troops are on `at`, or else on the Citadelle."""
        realm = self.players[player]
        at = at or (realm.citadel if troops else "")
        there = realm.armies.get(at, 0)
        gold, resources, troops = _within(realm.gold, gold), _within(realm.resources, resources), _within(there, troops)
        realm.gold += gold
        realm.resources += resources
        if there + troops:
            realm.armies[at] = there + troops
        else:
            realm.armies.pop(at, None)
        change = Change(player, reason, gold, resources, troops, at, name)
        if gold or resources or troops:
            self.events.append(change)
        return change

    def announce(self, type: str, **details: Any) -> None:
        self.events.append(News(type, None, **details))

    def tell(self, players: str | Iterable[str], type: str, **details: Any) -> None:
        told = [players] if isinstance(players, str) else players
        self.events.append(News(type, tuple(dict.fromkeys(name for name in told if name in self.players)), **details))

    # Sides

    @property
    def living(self) -> list[str]:
        return [name for name, player in self.players.items() if not player.dead]

    def master(self, party: str) -> str:
        """The player for whom a party fights; an unhired company is its own master."""
        return (self.companies[party].employer or party) if party in self.companies else party

    def allied(self, one: str | None, other: str | None) -> bool:
        if one is None or other is None:
            return False
        first, second = self.players.get(self.master(one)), self.players.get(self.master(other))
        if first is None or second is None:
            return one == other
        return first is second or (first.alliance is not None and first.alliance == second.alliance)

    def hostile(self, one: str, other: str) -> bool:
        one, other = self.master(one), self.master(other)
        if one in self.companies or other in self.companies:
            return any(a in self.companies and b in self.companies[a].hostile for a, b in ((one, other), (other, one)))
        return not self.allied(one, other)

    def side(self, player: str) -> list[str]:
        return [name for name in self.living if self.allied(player, name)]

    def in_pact(self, one: str, other: str) -> bool:
        return other in self.players[one].pacts and one in self.players[other].pacts

    # Land

    def friendly(self, player: str, at: str) -> bool:
        return self.allied(player, self.owners.get(at))

    def kind(self, at: str) -> Kind:
        return self.buildings.get(at) or self.scenario.territories[at].kind

    def level(self, at: str) -> int:
        return self.levels.get(at, self.scenario.starting_level) if self.kind(at) == "citadelle" else 0

    def ground(self, at: str) -> list[Effect]:
        """What a territory's type and its hidden bonus give to whoever holds it."""
        kind = self.kind(at)
        effects = (self.effects.get(kind) or self.scenario.buildings.get(kind), self.scenario.territories[at].special)
        return [effect for effect in effects if effect]

    def unbridged(self, one: str, other: str) -> bool:
        return self.scenario.river(one, other) and not {(one, other), (other, one)} & set(self.bridges)

    def hand_over(self, at: str, player: str | None) -> None:
        if (former := self.owners.pop(at, None)) is not None:
            self.players[former].territories.remove(at)
        if player is not None:
            self.owners[at] = player
            self.players[player].territories.append(at)

    # Forces

    def troops(self, party: str, at: str) -> int:
        if band := self.companies.get(party):
            return band.troops if band.at == at and band.back is None else 0
        return self.players[party].armies.get(at, 0)

    def riders(self, party: str, at: str) -> list[str]:
        """The chevaliers and Héros of a party on a territory."""
        return [name for name, key in self.players[party].knights.items() if key == at] if party in self.players else []

    def parties(self, at: str) -> list[str]:
        return [party for party in (*self.players, *self.companies) if self.troops(party, at) or self.riders(party, at)]

    def concerned(self, at: str) -> list[str]:
        """The players who learn of a battle: those who have forces there, and the owner."""
        names = (*map(self.master, self.parties(at)), self.owners.get(at))
        return [name for name in self.players if name in names]

    def room(self, player: str, at: str) -> int:
        """How many more troops of this player's side the territory takes (M32, MG22)."""
        if self.kind(at) == "citadelle":
            return MAX_AMOUNT
        side = [party for party in self.parties(at) if self.allied(player, party)]
        taken = sum(self.troops(party, at) + self.weight(len(self.riders(party, at))) for party in side)
        return max(0, self.options.capacity - taken)

    def weight(self, knights: int) -> int:
        """What chevaliers add to a headcount (MG6)."""
        return knights * self.options.knight_worth if self.options.knights_are_troops else 0

    # Powers

    def effect(self, name: str) -> Effect | None:
        power = self.scenario.power(name)
        return self.effects.get(name) or (power.effect if power else None)

    def lasting(self, party: str, at: str | None = None) -> Iterator[str]:
        """Passive abilities and equipment: the seigneur's, and those of the chevaliers on `at` or anywhere."""
        realm = self.players.get(party)
        bearers = [party] if realm is None else [realm.lord, *(self.riders(party, at) if at else realm.knights)]
        for bearer in bearers:
            yield from (name for name in self.scenario.abilities_of(bearer) if not self.scenario.abilities[name].active)
        if realm:
            yield from (item for item, bearer in realm.equipped.items() if bearer in bearers)

    def bonuses(self, party: str, at: str | None = None) -> list[Effect]:
        return [effect for name in self.lasting(party, at) if (effect := self.effect(name))]

    def offers(self, kind: str) -> dict[str, Offer]:
        """Every quest, or every special action, whether or not it is on offer today."""
        if kind == "quest":
            return self.scenario.quests | self.quests | {FORUM_QUEST: Offer(day=0)}
        return self.scenario.specials | self.specials

    def on_offer(self, kind: str) -> dict[str, Offer]:
        return {name: offer for name, offer in self.offers(kind).items() if offer.open_on(self.day)}

    @property
    def open_tournament(self) -> Tournament | None:
        """The tournament that may be entered today."""
        held = self.tournament
        return held if held and (self.jousting or held.day == self.day) else None

    @property
    def jousting(self) -> bool:
        """Whether a tournament is being held today; it starts the day after it is announced (MG18)."""
        return self.tournament is not None and 0 < self.day - self.tournament.day <= TOURNAMENT_DAYS


def _within(held: int, change: int) -> int:
    return max(-held, min(change, MAX_AMOUNT - held))
