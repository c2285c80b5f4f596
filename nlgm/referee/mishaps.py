"""A bug met in one post must not cost the others: it is logged, and what the post had begun is taken back."""

import logging
import os
from typing import Any

from nlgm.errors import InputError
from nlgm.models import Order
from nlgm.posts import Post, Span
from nlgm.resolver.draft import Draft, Rules
from nlgm.resolver.findings import Context, Finding

_LOG = logging.getLogger("nlgm")
_Taken = tuple[Post, Finding]
_Imposed = tuple[Post | None, Span, Order, bool]


def absorb(error: Exception, post: Post, *, strict: bool) -> None:
    """Log the error, without the post's text, which may be private. A refusal or a strict reading raises it again."""
    if strict or isinstance(error, InputError) or os.environ.get("NLGM_STRICT") == "1":
        raise error
    _LOG.error("Le message %r de %r n'a pas pu être lu.", post.id, post.author, exc_info=error)


class UndoableDraft(Draft):
    """A draft that can forget the last post: it starts afresh, and takes again all that came before."""

    def __init__(self, rules: Rules, position: Any, context: Context) -> None:
        super().__init__(rules, position, context)
        self._steps: list[_Taken | _Imposed] = []

    def take(self, post: Post, finding: Finding) -> None:
        self._steps.append((post, finding))
        super().take(post, finding)

    def impose(self, post: Post | None, span: Span, order: Order, *, overrule: bool) -> None:
        self._steps.append((post, span, order, overrule))
        super().impose(post, span, order, overrule=overrule)

    def forget(self, post: Post) -> None:
        if not self._steps or self._steps[-1][0] is not post:
            return
        kept, self._steps = [step for step in self._steps if step[0] is not post], []
        self.context.orders.clear()
        super().__init__(self._rules, self.position, self.context)
        for step in kept:
            if len(step) == 2:
                self.take(*step)
            else:
                self.impose(*step[:3], overrule=step[3])
