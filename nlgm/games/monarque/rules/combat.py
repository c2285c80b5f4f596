"""The arithmetic of one fight (M39 to M44, MG1 to MG6, MG11, MG12). Efficiency and values are in tenths."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from nlgm.games.monarque.options import Options

ROUT_PERCENT = 70


@dataclass(slots=True)
class Force:
    party: str
    start: int
    knights: list[str] = field(default_factory=list)
    heroes: list[str] = field(default_factory=list)
    efficiency: int = 10
    killed: int = 0
    terrified: int = 0
    afraid: int = 0

    @property
    def standing(self) -> int:
        return self.start - self.killed - self.terrified - self.afraid


@dataclass(slots=True)
class Camp:
    """`keeper` is the owner, when the camp holds the territory."""

    forces: list[Force]
    keeper: str | None = None
    walls: int = 0

    @property
    def parties(self) -> list[str]:
        return [force.party for force in self.forces] or [str(self.keeper)]

    @property
    def start(self) -> int:
        return sum(force.start for force in self.forces)

    @property
    def guarded(self) -> bool:
        """Whether a chevalier shields it from Peur and Terreur (M46); a Héros does not (M57)."""
        return any(force.knights for force in self.forces)

    @property
    def routed(self) -> bool:
        return self.start > 0 and 100 * sum(force.killed for force in self.forces) >= ROUT_PERCENT * self.start

    @property
    def efficiency(self) -> int:
        """That of its largest army."""
        return max(0, max(self.forces, key=lambda force: force.start).efficiency) if self.forces else 10


def value(camp: Camp, options: Options) -> int:
    total = camp.walls * (camp.efficiency if options.efficiency_on_walls else 10)
    for force in camp.forces:
        riders = len(force.knights) + len(force.heroes) if camp.start else 0
        if not camp.start and options.lone_knight_conquers:
            riders = len(force.knights)
        total += max(0, force.efficiency) * (force.standing + riders * options.knight_worth)
    return total


def spread(amount: int, weights: Sequence[int]) -> list[int]:
    """Share pro rata, nobody getting more than their weight; what rounding leaves goes to the largest."""
    total = sum(weights)
    amount = min(amount, total)
    shares = [amount * weight // total if total else 0 for weight in weights]
    return _top_up(shares, amount, weights)


def _top_up(shares: list[int], amount: int, weights: Sequence[int]) -> list[int]:
    for index in sorted(range(len(weights)), key=lambda index: -weights[index]):
        shares[index] += min(amount - sum(shares), weights[index] - shares[index])
    return shares


def rounded(troops: int, options: Options) -> int:
    """M44: a total that is not a multiple of 5 drops to the ten below."""
    if options.rounding == "five" or troops % 5 == 0:
        return troops - troops % 5
    return troops - troops % 10


def survivors(winner: Camp, loser: Camp, options: Options, *, hammer: bool) -> list[int]:
    """What each of the winner's armies keeps."""
    standing = [force.standing for force in winner.forces]
    if hammer:
        kept = [left - loss for left, loss in zip(standing, _hammer_losses(winner, loser.start), strict=True)]
    else:
        gap = value(winner, options) - value(loser, options)
        left = min(sum(standing), gap // (max(1, winner.efficiency) if options.divide_by_efficiency else 10))
        kept = _top_up([0] * len(standing), left, standing) if options.survivors_to_largest else spread(left, standing)
    return [_recovered(force, left, options) for force, left in zip(winner.forces, kept, strict=True)]


def _hammer_losses(winner: Camp, losses: int) -> list[int]:
    standing = [force.standing for force in winner.forces]
    if len(standing) != 2:
        return spread(losses, standing)
    larger = min(losses, 10 * -(-losses // 20))
    first, second = winner.forces
    asked = (larger, losses - larger) if first.start >= second.start else (losses - larger, larger)
    return _top_up([min(pair) for pair in zip(asked, standing, strict=True)], min(losses, sum(standing)), standing)


def _recovered(force: Force, left: int, options: Options) -> int:
    riders = len(force.knights) + len(force.heroes) if options.knights_are_troops and force.start else 0
    total = rounded(left + (force.start + riders * options.knight_worth) // 10 + force.afraid, options)
    return min(total, force.start) if options.cap_survivors else total
