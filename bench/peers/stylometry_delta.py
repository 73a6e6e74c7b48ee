"""Burrows's Delta with faststylometry, from files to the table of distances."""

import re

from faststylometry import Corpus, calculate_burrows_delta
from measure import directory, request, score, size, time

WORD_PATTERN = re.compile(r"\w+’?")


def read_corpus(part):
    corpus = Corpus()
    for path in sorted((directory / str(size) / part).iterdir()):
        corpus.add_book(*path.stem.split("_", 1), path.read_text(encoding="utf-8"))
    corpus.tokenise(lambda text: WORD_PATTERN.findall(text.lower()))
    return corpus


corpora = time("reading", lambda: [read_corpus("candidates"), read_corpus("questioned")])
# The default token pattern matches only a to z.
options = {"vocab_size": request["words"], "tok_match_pattern": None}
score("mean Delta", time("distances", lambda: calculate_burrows_delta(*corpora, **options)).values.mean())
