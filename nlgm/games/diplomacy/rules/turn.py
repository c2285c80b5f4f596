"""One step from start to end: departures, the orders, then every following step in which nobody has a choice."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Generic

from nlgm.games.diplomacy.board import Unit
from nlgm.games.diplomacy.consistency import PositionT
from nlgm.games.diplomacy.events import Acted, Captured, Ended, Event, Left, Trapped, Voided, Voted
from nlgm.games.diplomacy.orders import AnyOrder, Build, Resign, UnitOrder, slot
from nlgm.games.diplomacy.position import LAST_YEAR
from nlgm.games.diplomacy.rules import adjustments, retreats
from nlgm.games.diplomacy.rules.legality import WAIVABLE, Fault, acting_power, fault
from nlgm.games.diplomacy.rules.movement import play_moves


class ExitsUndecidedError(Exception):
    """Dislodged units that have several exits and no order."""

    def __init__(self, units: Sequence[Unit]) -> None:
        self.units = units


Given = tuple[str, AnyOrder, bool]
"""An author, an order, and whether the MJ imposed it."""


class Turn(Generic[PositionT]):
    """`position` moves on as the step is played, and `events` tells how."""

    def __init__(self, position: PositionT) -> None:
        self.position = position
        self.events: list[Event] = []
        self._contenders = position.contenders

    def play(self, given: Sequence[Given], *, force: bool) -> None:
        phase = self.position.phase
        orders = self._sift(given)
        self._open(orders)
        if not self._is_decided():
            orders = self._without_departed(orders)
            every = (order for each in orders.values() for order in each)
            by_unit: dict[str, AnyOrder] = {order.unit: order for order in every if isinstance(order, UnitOrder)}
            if phase == "movement":
                self._move(by_unit)
            elif phase == "adjustment":
                self._adjust(orders)
            elif not force and (units := retreats.undecided(self.position, by_unit)):
                raise ExitsUndecidedError(units)
            else:
                self._retreat(by_unit)
            self._count_votes([power for power, each in orders.items() if "draw" in (order.type for order in each)])

    def expel(self, power: str) -> None:
        """Put a power out between two steps, as if its player had resigned."""
        phase = self.position.phase
        self._leave(Left(power, "resigned"))
        if not self._is_decided() and phase == "retreat" and not self.position.retreating:
            self._retreat({})

    def _sift(self, given: Sequence[Given]) -> dict[str, list[AnyOrder]]:
        """Each power's playable orders; of two for one unit, the later."""
        latest = {(author, slot(order)): (author, order, imposed) for author, order, imposed in given}
        orders: dict[str, list[AnyOrder]] = {}
        for author, order, imposed in latest.values():
            power = acting_power(self.position, author, order) or author
            found = fault(self.position, author, orders.get(power, ()), order)
            if found is None or (imposed and found.code in WAIVABLE):
                orders.setdefault(power, []).append(order)
            else:
                self.events.append(Voided(power, order, found))
        return orders

    def _open(self, orders: dict[str, list[AnyOrder]]) -> None:
        """Those who leave do so before anything is played."""
        position = self.position
        for power in position.powers:
            if "resign" in (order.type for order in orders.get(power, ())):
                self._leave(Left(power, "resigned"))
            elif position.rules.unplayed == "removed" and power not in position.player_of and position.on_map(power):
                self._leave(Left(power, "unplayed"))
        if position.phase == "adjustment":
            self._eliminate()

    def _without_departed(self, orders: dict[str, list[AnyOrder]]) -> dict[str, list[AnyOrder]]:
        """Void the orders of those who have just left, and the supports and convoys for their units."""
        departed = {event.power for event in self.events if isinstance(event, Left)}
        if not departed:
            return orders
        kept: dict[str, list[AnyOrder]] = {}
        for power, each in orders.items():
            for order in each:
                helped = getattr(order, "of", None)
                if power in departed:
                    self.events += [] if isinstance(order, Resign) else [Voided(power, order, Fault("eliminated"))]
                elif helped and helped not in self.position.standing:
                    self.events.append(Voided(power, order, Fault("helped_unit_left", helped)))
                else:
                    kept.setdefault(power, []).append(order)
        return kept

    def _change(self, **changes: object) -> None:
        self.position = self.position.changed(**changes)

    def _listed(self, units: Iterable[Unit]) -> dict[str, tuple[str, ...]]:
        listing: dict[str, list[str]] = {power: [] for power in self.position.units}
        for unit in units:
            listing.setdefault(unit.power, []).append(self.position.unit_text(unit))
        return {power: tuple(texts) for power, texts in listing.items()}

    def _leave(self, left: Left) -> None:
        position, power = self.position, left.power
        stays = left.reason == "resigned" and not position.homes_are_vital and position.rules.unplayed == "holds"
        self.events.append(replace(left, stays=stays))
        self._change(eliminated=tuple(dict.fromkeys((*position.eliminated, power))))
        for field in () if stays else ("units", "centres", "dislodged"):
            self._change(**{field: {key: held for key, held in getattr(position, field).items() if key != power}})

    def _move(self, orders: dict[str, AnyOrder]) -> None:
        season = play_moves(self.position, orders)
        self.events += [*season.deeds, *season.dislodged]
        dislodged: dict[str, dict[str, str]] = {}
        for event in season.dislodged:
            dislodged.setdefault(event.unit.power, {})[self.position.unit_text(event.unit)] = event.by.at
        landings = tuple(event.unit.at for event in season.dislodged if event.convoyed)
        self._set_retreats(self._listed(season.units), dislodged, tuple(season.standoffs), landings)
        if retreats.anyone_chooses(self.position):
            self._destroy_trapped()
        else:
            self._retreat({})

    def _set_retreats(
        self,
        units: dict[str, tuple[str, ...]],
        dislodged: dict[str, dict[str, str]],
        standoffs: tuple[str, ...] = (),
        landings: tuple[str, ...] = (),
    ) -> None:
        by_sea = {"landings": landings} if self.position.naval else {}
        self._change(units=units, dislodged=dislodged, standoffs=standoffs, **by_sea)

    def _destroy_trapped(self) -> None:
        position = self.position
        trapped = [unit for unit in position.retreating.values() if not position.exits(unit)]
        if not trapped:
            return
        self.events += map(Trapped, trapped)
        gone = {position.unit_text(unit) for unit in trapped}
        left = {power: {t: by for t, by in each.items() if t not in gone} for power, each in position.dislodged.items()}
        self._change(dislodged={power: each for power, each in left.items() if each})

    def _retreat(self, orders: dict[str, AnyOrder]) -> None:
        position = self.position
        escaped, events = retreats.play_retreats(position, orders)
        self.events += events
        self._set_retreats(self._listed((*position.standing.values(), *escaped)) if escaped else position.units, {})
        if position.season == position.seasons[0]:
            self._change(season=position.seasons[1])
        else:
            self._count()

    def _count(self) -> None:
        """Centres change hands, powers fall and a winner is named, in that order and only after the retreats."""
        position = self.position
        owners = dict(position.owners)
        for at, unit in position.standing.items():
            if at in position.all_centres and owners.get(at) != unit.power:
                self.events.append(Captured(unit.power, at, owners.pop(at, None)))
                owners[at] = unit.power
        powers = dict.fromkeys((*position.centres, *owners.values()))
        centres = {power: tuple(at for at in owners if owners[at] == power) for power in powers}
        self._change(centres=centres, season=position.seasons[2])
        self._eliminate()
        if self._is_decided() or self._is_won():
            return
        if not any(adjustments.has_choice(self.position, power) for power in self.position.powers):
            self._adjust({})

    def _eliminate(self) -> None:
        position = self.position
        for power in position.powers:
            homes = position.board.homes(power)
            if not homes or (power in position.eliminated and not position.on_map(power)):
                continue
            if not position.homes_are_vital:
                if not position.centres.get(power):
                    self._leave(Left(power, "no_centre"))
            elif not any(position.owners.get(home) == power for home in homes):
                self._leave(Left(power, "no_home"))

    def _adjust(self, orders: dict[str, list[AnyOrder]]) -> None:
        position = self.position
        units = dict(position.standing)
        for power in position.powers:
            for event in adjustments.adjust(position, power, orders.get(power, ())):
                if isinstance(event, Acted) and not isinstance(event.order, Build):
                    del units[event.unit.at]
                elif isinstance(event, Acted) and units.setdefault(event.unit.at, event.unit) is not event.unit:
                    self.events.append(Voided(power, event.order, Fault("site_occupied", event.unit.at)))
                    continue
                self.events.append(event)
        year = min(position.year + 1, LAST_YEAR)
        self._change(units=self._listed(units.values()), season=position.seasons[0], year=year)

    def _end(self, ended: Ended) -> bool:
        self.events.append(ended)
        self._change(winners=ended.winners)
        if not ended.winners:
            self._change(eliminated=tuple(dict.fromkeys((*self.position.eliminated, *self.position.player_of))))
        return True

    def _is_decided(self) -> bool:
        """Ends the game if this step has left a single player, or none."""
        fallen = any(isinstance(event, Left) and event.power in self._contenders for event in self.events)
        left = self.position.contenders
        return fallen and len(left) < 2 and self._end(Ended(left, "last_standing" if left else "nobody_left"))

    def _is_won(self) -> bool:
        """Ends the game if one power leads with enough centres."""
        position = self.position
        sizes = {power: len(position.centres.get(power, ())) for power in position.contenders}
        best = max(sizes.values(), default=0)
        leaders = tuple(power for power, size in sizes.items() if size == best)
        goal = position.victory_centres
        return goal is not None and best >= goal and len(leaders) == 1 and self._end(Ended(leaders, "centres"))

    def _count_votes(self, voters: Sequence[str]) -> None:
        left = self.position.contenders
        if self.position.over or not (votes := tuple(power for power in left if power in voters)):
            return
        if votes == left:
            self._end(Ended(left, "draw"))
        else:
            self.events.append(Voted(votes))
