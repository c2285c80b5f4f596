"""The corpus's posts, of all six games."""

import json
import random
from functools import cache

from tests.support import ROOT, position_data

position_named = cache(position_data)


def corpus():
    """Distinct texts, in a seeded order."""
    files = sorted((ROOT / "corpus").glob("*.jsonl"))
    cases = [json.loads(line) for file in files for line in file.read_text("utf-8").split("\n") if line.strip()]
    distinct = list({case["text"]: case for case in cases}.values())
    return random.Random(1).sample(distinct, len(distinct))
