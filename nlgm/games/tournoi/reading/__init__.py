"""Reading a tournament post: small frames give facts, and the facts of a post are put together as orders."""
