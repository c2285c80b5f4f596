"""Warnings on legal orders. They look at the author's own orders alone, so none can betray a rival's."""

from collections.abc import Iterator, Sequence

from nlgm.french import agree, count, listed
from nlgm.games.diplomacy.board import Unit
from nlgm.games.diplomacy.orders import AnyOrder, Build, Convoy, Draw, Move, Retreat, Support, UnitOrder
from nlgm.games.diplomacy.position import WarPosition
from nlgm.games.diplomacy.rules.adjustments import removal_order
from nlgm.games.diplomacy.rules.routes import ferries
from nlgm.games.diplomacy.telling.words import Words
from nlgm.lazy import lazy
from nlgm.resolver.verdicts import Note


def notes(position: WarPosition, author: str, orders: Sequence[AnyOrder], order: AnyOrder) -> list[Note]:
    return [] if order.type == "hold" else list(_Adviser(position, author, orders).notes(order))


def remarks(position: WarPosition, author: str, orders: Sequence[AnyOrder]) -> list[Note]:
    if position.over or position.players.get(author) not in position.player_of:
        return []
    if "resign" in [order.type for order in orders]:
        return []
    return list(_Adviser(position, author, orders).remarks())


class _Adviser:
    def __init__(self, position: WarPosition, author: str, orders: Sequence[AnyOrder]) -> None:
        self.position, self.board = position, position.board
        self.power, self.orders = position.players.get(author, ""), orders

    @lazy
    def words(self) -> Words:
        return Words(self.position)

    @lazy
    def by_unit(self) -> dict[str, AnyOrder]:
        return {order.unit: order for order in self.orders if isinstance(order, UnitOrder)}

    def notes(self, order: AnyOrder) -> Iterator[Note]:
        match order:
            case Support() | Convoy():
                yield from self._help(order)
            case Move():
                yield from self._clashes(order)
                yield from self._crossing(order)
            case Retreat() if self._shares_target(order):
                yield Note(
                    "same_target",
                    f"Un autre de vos replis mène {self.words.at(order.to)} : les deux y seraient perdus.",
                )
            case Build() if (unused := self._unused_builds()) > 0:
                yield Note("fewer_builds", f"Vous avez encore droit à {count(unused, 'renfort')}.")
            case Draw():
                yield Note("draw_vote", "La partie est nulle si tous les joueurs en lice la votent pendant ce tour.")

    def _own(self, province: str) -> Unit | None:
        unit = self.position.standing.get(province)
        return unit if unit and unit.power == self.power else None

    def _target(self, province: str) -> str | None:
        order = self.by_unit.get(province)
        return self.board.province(order.to) if isinstance(order, Move | Retreat) else None

    def _shares_target(self, order: Move | Retreat) -> bool:
        target = self.board.province(order.to)
        aims = [other.to for other in self.orders if isinstance(other, (Move, Retreat)) and other.unit != order.unit]
        return target in map(self.board.province, aims)

    def _help(self, order: Support | Convoy) -> Iterator[Note]:
        helped = self._own(order.of)
        aim = self.board.province(order.to) if order.to else None
        if helped and self._is_mismatch(order, aim):
            kind = "soutien" if isinstance(order, Support) else "convoi"
            own = self.by_unit.get(order.of)
            if isinstance(own, Move):
                cause = f"va {self.words.at(own.to)}"
            else:
                cause = f"n'a pas reçu l'ordre d'aller {self.words.at(order.to or '')}"
            yield Note(f"{order.type}_unmatched", f"Ce {kind} sera sans effet : {self.words.unit(helped)} {cause}.")
        elif aim and isinstance(order, Support) and (held := self._own(aim)) and not self._target(aim):
            message = f"Ce soutien ne peut pas servir à déloger {self.words.unit(held)}, qui est à vous."
            yield Note("support_against_own", message)

    def _is_mismatch(self, order: Support | Convoy, aim: str | None) -> bool:
        own = self.by_unit.get(order.of)
        if self._target(order.of) != aim:
            return True
        if not (order.to and isinstance(own, Move) and self.position.standing[order.of].kind == "F"):
            return False
        return len({self.board.split(order.to)[1], self.board.split(own.to)[1]} - {""}) > 1

    def _clashes(self, order: Move) -> Iterator[Note]:
        target = self.board.province(order.to)
        held = self._own(target)
        if held and not self._target(target):
            yield Note(
                "own_unit_stays",
                f"Ce mouvement échouera : {self.words.unit(held)} est à vous et ne quitte pas la place.",
            )
        elif held and self._target(target) == order.unit and not self._swaps_by_sea(order, target):
            yield Note("own_swap", f"Ce mouvement échouera : on n'échange pas sa place avec {self.words.unit(held)}.")
        elif self._shares_target(order):
            message = f"Un autre de vos mouvements mène {self.words.at(target)} : à forces égales, aucun ne passera."
            yield Note("same_target", message)

    def _swaps_by_sea(self, order: Move, target: str) -> bool:
        convoyed = {other.of for other in self.orders if isinstance(other, Convoy)}
        convoyed |= {other.unit for other in self.orders if isinstance(other, Move) and other.via_convoy}
        return bool(convoyed & {order.unit, target}) or not self.board.touch(order.unit, target)

    def _crossing(self, order: Move) -> Iterator[Note]:
        unit, target = self._own(order.unit), self.board.province(order.to)
        if unit is None or unit.kind == "F" or target not in self.board.territories or not self.position.naval:
            return
        convoys = (other for other in self.orders if isinstance(other, Convoy) and other.of == unit.at)
        fleets = [convoy.unit for convoy in convoys if self.board.province(convoy.to) == target]
        sails = order.via_convoy or not self.board.landings(unit, target)
        if sails and not ferries(self.board, unit.at, target, fleets):
            yield Note(
                "convoy_needed", "Vos ordres ne suffisent pas à ce convoi : sans l'aide d'autres flottes, il échouera."
            )

    def _unused_builds(self) -> int:
        return self.position.builds_allowed(self.power) - sum(isinstance(order, Build) for order in self.orders)

    def remarks(self) -> Iterator[Note]:
        position, words = self.position, self.words
        idle = [unit for unit in position.orderable(self.power) if unit.at not in self.by_unit]
        if position.phase == "adjustment":
            yield from self._adjustments()
        elif position.phase == "retreat":
            yield from (Note("no_retreat", self._default_retreat(unit)) for unit in idle)
        elif idle:
            verb = agree(len(idle), "reste", "restent")
            yield Note("no_order", f"Sans ordre, {listed(map(words.unit, idle))} {verb} sur place.")

    def _default_retreat(self, unit: Unit) -> str:
        words, exits = self.words, self.position.exits(unit)
        if not exits or self.position.rules.missing_retreat == "destroyed":
            fate = f"sera {words.terms.destroyed}"
        else:
            fate = f"se repliera {words.at(exits[0]) if len(exits) == 1 else 'là où le MJ en décidera'}"
        return f"Sans ordre de repli, {words.unit(unit)} {fate}."

    def _adjustments(self) -> Iterator[Note]:
        position, words = self.position, self.words
        if (unused := self._unused_builds()) > 0:
            built = {self.board.province(order.at) for order in self.orders if isinstance(order, Build)}
            sites = [site for site in position.build_sites(self.power) if site not in built]
            yield Note("fewer_builds", f"Il vous reste {count(unused, 'renfort')} à placer, {words.choice(sites)}.")
        if (missing := position.removals_owed(self.power) - len(self.by_unit)) > 0:
            doomed = [unit for unit in removal_order(position, self.power) if unit.at not in self.by_unit][:missing]
            names = listed(map(words.unit, doomed))
            fate = f"Sinon, {names} {agree(missing, 'partira', 'partiront')} d'office."
            yield Note("removals_missing", f"Il vous reste {words.units(missing)} à retirer. {fate}")
