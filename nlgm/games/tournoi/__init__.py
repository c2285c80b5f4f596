"""A Warhammer Battle team tournament: games are played on real tables, and we pair, score and rank."""
