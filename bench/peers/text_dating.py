"""Dates papyri with ridge regression on binary tf-idf vectors in scikit-learn: the peer of the job `text-dating`.

The features are those of the text dater: words, word bigrams and character 5-grams of the unrestored, unaccented text,
or names and their character 4-grams. The model is fitted to the training papyri before the clock starts.
"""

import json
import re
import unicodedata

import numpy as np
from measure import directory, score, size, time
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline, make_union

RESTORATION = re.compile(r"\[[^\]]*\]")
ACCENTS_AND_SIGNS = re.compile(r"[\u0300-\u036f()<>{}\\/]")


def fold(text):
    return ACCENTS_AND_SIGNS.sub("", unicodedata.normalize("NFD", text.lower()))


def get_text(document):
    return fold(RESTORATION.sub(" ", document.get("text", "")))


def get_names(document):
    return fold(" ".join(document["persons"] + document["places"]))


def get_midpoints(documents):
    bounds = np.array([[document["date"]["from"], document["date"]["to"]] for document in documents])
    return (bounds + (bounds < 0)).mean(axis=1)  # There is no year 0.


def fit_model(strings, years, ngram_length):
    options = {"binary": True, "lowercase": False, "min_df": 2, "dtype": np.float32}
    words = TfidfVectorizer(token_pattern=r"\w+", ngram_range=(1, 2), **options)
    ngrams = TfidfVectorizer(analyzer="char_wb", ngram_range=(ngram_length, ngram_length), **options)
    return make_pipeline(make_union(words, ngrams), Ridge()).fit(strings, years)


training = json.loads((directory / "training.json").read_text())
documents = json.loads((directory / f"{size}.json").read_text())
for basis, get_string, ngram_length in [("text", get_text, 5), ("names", get_names, 4)]:
    model = fit_model(list(map(get_string, training)), get_midpoints(training), ngram_length)
    years = time(f"from {basis}", lambda: model.predict(list(map(get_string, documents))), once=True)
    score(f"MAE from {basis}", np.abs(years - get_midpoints(documents)).mean())
