"""A bug met in one post must not cost the others: it is logged, and what the post had begun is taken back."""

import logging
import os
from collections.abc import Callable
from functools import partial
from typing import Any

from nlgm.errors import InputError
from nlgm.models import Order
from nlgm.posts import Post, Span
from nlgm.resolver.draft import Draft, Rules
from nlgm.resolver.findings import Context, Finding

_LOG = logging.getLogger("nlgm")


def absorb(error: Exception, post: Post, *, strict: bool) -> None:
    """Log the error, without the post's text, which may be private. A refusal or a strict reading raises it again."""
    if strict or isinstance(error, InputError) or os.environ.get("NLGM_STRICT") == "1":
        raise error
    _LOG.error("Le message %r de %r n'a pas pu être lu.", post.id, post.author, exc_info=error)


class UndoableDraft(Draft):
    """A draft that can forget the last post: it starts afresh, and takes again all that came before."""

    def __init__(self, rules: Rules, position: Any, context: Context) -> None:
        self._start = partial(super().__init__, rules, position, context)
        self._steps: list[tuple[Post | None, Callable[[], None]]] = []
        self._start()

    def take(self, post: Post, finding: Finding) -> None:
        self._do(post, partial(super().take, post, finding))

    def impose(self, post: Post | None, span: Span, order: Order, *, overrule: bool) -> None:
        self._do(post, partial(super().impose, post, span, order, overrule=overrule))

    def forget(self, post: Post) -> None:
        if not self._steps or self._steps[-1][0] is not post:
            return
        self._steps = [(source, step) for source, step in self._steps if source is not post]
        self.context.orders.clear()
        self._start()
        for _, step in self._steps:
            step()

    def _do(self, post: Post | None, step: Callable[[], None]) -> None:
        self._steps.append((post, step))
        step()
