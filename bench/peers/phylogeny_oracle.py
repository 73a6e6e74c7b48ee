"""Writes the cophenetic distances of SciPy's dendrograms, for the tests of core/phylogeny."""

import json
from pathlib import Path

import numpy as np
from scipy.cluster.hierarchy import cophenet, linkage
from scipy.spatial.distance import pdist, squareform

distances = pdist(np.random.default_rng(0).normal(size=(9, 3))).round(4)
oracle = {method: squareform(cophenet(linkage(distances, method))).tolist() for method in ("average", "ward")}
oracle["distances"] = squareform(distances).tolist()
target = Path(__file__).parents[2] / "packages/core/src/phylogeny/fixtures/scipy.json"
target.write_text(json.dumps(oracle) + "\n")
