"""The schema. JSON is kept as ASCII text, which every database takes whatever users typed."""

from sqlalchemy import Column, ForeignKey, Index, Integer, MetaData, String, Table, Text, UniqueConstraint

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("length", Integer, nullable=False),
    Column("state", Text, nullable=False),
)
"""`length` counts the game's entries. Every change adds one at least, so it is also the game's version."""

entries = Table(
    "entries",
    metadata,
    Column("game_id", String(32), ForeignKey("games.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("turn", Integer, nullable=False),
    Column("kind", String(32), nullable=False),
    Column("key", String(64), nullable=False),
    Column("once", String(64)),
    Column("data", Text, nullable=False),
    UniqueConstraint("game_id", "once", name="entries_once"),
    Index("entries_by_turn", "game_id", "kind", "turn"),
    Index("entries_by_key", "game_id", "kind", "key"),
)
"""`key` finds an entry from any turn. `once` names what may happen only once, such as the resolution of a turn."""
