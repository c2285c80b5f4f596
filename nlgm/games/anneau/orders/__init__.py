"""What players and the MJ may say. An empty `troops` means the whole army; a missing `die`, the plainest that fits."""

from typing import Annotated

from pydantic import Field, TypeAdapter

from nlgm.games.anneau.orders.parts import Action, Count, Figures, Ruling
from nlgm.games.anneau.orders.players import (
    Ability,
    Advance,
    Allocate,
    Attack,
    Balrog,
    Cancel,
    Card,
    Declare,
    Deploy,
    Describe,
    Discard,
    Done,
    Draw,
    EnterMordor,
    ExtendSiege,
    Guide,
    Hide,
    HuntLoss,
    Keep,
    KeeperRing,
    Losses,
    Move,
    MoveCharacters,
    MoveFellowship,
    NoCard,
    Odds,
    Pass,
    Politics,
    PressOn,
    Recruit,
    Resign,
    Retreat,
    Ring,
    Rolled,
    Separate,
    Stay,
    Stop,
    Summon,
    Withdraw,
)
from nlgm.games.anneau.orders.rulings import (
    TRACKS,
    Adjust,
    NoEffect,
    SetCharacter,
    SetControl,
    SetDie,
    SetFellowship,
    SetPolitics,
    SetTile,
    SetTroops,
    SpecialFace,
    Track,
)
from nlgm.models import Order

__all__ = [
    "ORDERS", "TRACKS", "Ability", "Action", "Adjust", "Advance", "Allocate", "AnyOrder", "Attack", "Balrog",
    "Cancel", "Card", "Count", "Declare", "Deploy", "Describe", "Discard", "Done", "Draw", "EnterMordor",
    "ExtendSiege", "Figures", "Guide", "Hide", "HuntLoss", "Keep", "KeeperRing", "Losses", "Move", "MoveCharacters",
    "MoveFellowship", "NoCard", "NoEffect", "Odds", "Pass", "Politics", "PressOn", "Recruit", "Resign", "Retreat",
    "Ring", "Rolled", "Ruling", "Separate", "SetCharacter", "SetControl", "SetDie", "SetFellowship", "SetPolitics",
    "SetTile", "SetTroops", "SpecialFace", "Stay", "Stop", "Summon", "Track", "Withdraw",
]  # fmt: skip

AnyOrder = Annotated[
    Guide | Declare | EnterMordor | Done | Allocate | Pass | Ring | Rolled
    | Discard | MoveFellowship | Hide | Separate | MoveCharacters | Move | Attack | Politics | Recruit | Summon
    | Draw | Card | HuntLoss | Ability | NoCard | Stay | Withdraw | Retreat | Losses | PressOn | ExtendSiege | Stop
    | Advance | Keep | KeeperRing | Balrog | Describe | Deploy | Cancel | Odds | Resign
    | Adjust | SetTroops | SetPolitics | SetCharacter | SetFellowship | SetTile | SetDie | SetControl | SpecialFace
    | NoEffect,
    Field(discriminator="type"),
]  # fmt: skip
ORDERS: TypeAdapter[Order] = TypeAdapter(AnyOrder, config={"defer_build": True})
