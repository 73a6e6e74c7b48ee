"""Writes scikit-learn's Ledoit-Wolf Mahalanobis distances, for the tests of @kalamos/core/out-of-domain."""

import json
from pathlib import Path

import numpy as np
from sklearn.covariance import LedoitWolf

random = np.random.default_rng(0)


def create_case(name, sample_count, mixing):
    samples, queries = ((5 + random.normal(size=(count, len(mixing))) @ mixing).round(2) for count in (sample_count, 4))
    distances = np.sqrt(LedoitWolf().fit(samples).mahalanobis(queries))
    return {"name": name, "samples": samples.tolist(), "queries": queries.tolist(), "distances": distances.tolist()}


cases = [
    create_case("correlated features", 40, random.normal(size=(4, 4))),
    create_case("fewer samples than features", 6, random.normal(size=(10, 10))),
    create_case("isotropic features", 12, np.eye(3)),
]
path = Path(__file__).parents[2] / "packages/core/src/out-of-domain/fixtures/ledoit-wolf.json"
path.write_text(json.dumps(cases) + "\n")
