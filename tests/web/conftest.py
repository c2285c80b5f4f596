from tests.stored import home, table, time  # noqa: F401
from tests.web.roles import web  # noqa: F401
