from tests.stored import home, table, time  # noqa: F401
