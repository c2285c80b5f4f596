"""What a player may order. Territories are the map's keys, players their forum names.

An order is well formed whatever it names: `admit` says what the rules refuse.
"""

from nlgm.games.monarque.orders.armies import Command, Hire, March, Move, Reinforce
from nlgm.games.monarque.orders.dealings import (
    Approach,
    Exchange,
    Give,
    Goods,
    KnightOrder,
    Lend,
    PublicAlliance,
    Ransom,
    Resurrect,
    Settle,
    Share,
    Will,
)
from nlgm.games.monarque.orders.realm import (
    BUILDING_LABELS,
    Assassinate,
    Build,
    Building,
    Buy,
    BuySpell,
    CallBanners,
    Cast,
    Dub,
    Equip,
    Fortify,
    Plain,
    Recruit,
    Steal,
    Trade,
    Undertake,
    Unequip,
    Use,
    UseAbility,
    UseItem,
    Watch,
    banks,
    power_of,
    rank,
)

__all__ = [
    "ACTIONS",
    "BUILDING_LABELS",
    "PREPARATIONS",
    "Approach",
    "Assassinate",
    "Build",
    "Building",
    "Buy",
    "BuySpell",
    "CallBanners",
    "Cast",
    "Command",
    "Dub",
    "Equip",
    "Exchange",
    "Fortify",
    "Give",
    "Goods",
    "Hire",
    "KnightOrder",
    "Lend",
    "March",
    "Move",
    "Plain",
    "PlayerOrder",
    "PublicAlliance",
    "Ransom",
    "Recruit",
    "Reinforce",
    "Resurrect",
    "Settle",
    "Share",
    "Steal",
    "Trade",
    "Undertake",
    "Unequip",
    "Use",
    "UseAbility",
    "UseItem",
    "Watch",
    "Will",
    "banks",
    "power_of",
    "rank",
]

PlayerOrder = (
    Move
    | Reinforce
    | Plain
    | Recruit
    | Watch
    | Approach
    | PublicAlliance
    | BuySpell
    | Buy
    | Cast
    | UseItem
    | UseAbility
    | Equip
    | Unequip
    | Steal
    | Assassinate
    | Fortify
    | Dub
    | Build
    | CallBanners
    | Undertake
    | Trade
    | Give
    | Lend
    | Exchange
    | Ransom
    | KnightOrder
    | Settle
    | Will
    | Resurrect
    | Hire
    | Command
)

ACTIONS = frozenset(
    {"spy_field", "spy_court", "scout", "buy_spell", "steal", "assassinate", "recruit", "tax", "harvest", "fortify"}
    | {"build", "tournament", "buy_siege", "call_banners", "dub", "buy_item", "quest", "special"}
)
"""The types that use one of the day's Développer actions."""
PREPARATIONS = frozenset(
    {"reinforce", "cast", "use_item", "use_ability", "settle", "hire", "command", "buy_resources", "sell_resources"}
    | {"give", "lend", "exchange", "will", "skip_upkeep", "ransom", "release", "inquire", "equip", "unequip", "resign"}
    | {"secret_alliance", "end_secret_alliance"}
)
"""The types that may still be given once battles are declared."""
