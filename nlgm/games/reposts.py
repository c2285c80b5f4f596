"""A summary that the MJ posts back tells what was played, and rules nothing."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from nlgm.grammar.masking import mask
from nlgm.posts import Post
from nlgm.resolver.findings import Chatter, Context, Finding


def above_summary(
    title: re.Pattern[str], post: Post, context: Context, read: Callable[[Post], Iterable[Finding]]
) -> Iterator[Finding]:
    """Read what stands above the summary's title, or the whole post when there is none."""
    summary = title.search(mask(post.text)) if context.is_mj else None
    yield from read(replace(post, text=post.text[: summary.start()]) if summary else post)
    if summary:
        yield Chatter((summary.start(), len(post.text)), "summary", "Ce résumé a déjà été joué : il n'est pas relu.")
