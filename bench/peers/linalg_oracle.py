"""Writes the SciPy and scikit-learn results that the tests of @kalamos/core/linalg compare with."""

import json
from pathlib import Path

import numpy as np
from scipy import linalg
from sklearn.decomposition import PCA
from sklearn.neighbors import NearestNeighbors

random = np.random.default_rng(0)
tall, other, wide = (random.normal(size=shape).round(2) for shape in ((12, 5), (9, 5), (4, 9)))
covariance, other_covariance = np.cov(tall.T), np.cov(other.T)
singular_covariance = np.cov(other[:3].T)


def fit_pca(rows):
    pca = PCA(2, svd_solver="full")
    coordinates = pca.fit_transform(rows)
    return {"rows": rows, "coordinates": coordinates, "loadings": pca.components_, "explainedVariance": pca.explained_variance_ratio_}


distances, indices = NearestNeighbors(n_neighbors=3).fit(tall).kneighbors(other)
oracle = {
    "tall": tall,
    "other": other,
    "covariance": covariance,
    "cholesky": linalg.cholesky(covariance, lower=True),
    "inverseCholesky": linalg.inv(linalg.cholesky(covariance, lower=True)),
    "solution": linalg.solve(covariance, other[0]),
    "eigenvalues": linalg.eigvalsh(covariance)[::-1],
    "singularValues": linalg.svdvals(tall),
    "rootProducts": [
        {"matrix": matrix, "trace": np.sqrt(linalg.eigvals(matrix @ covariance).real.clip(0)).sum()}
        for matrix in (other_covariance, singular_covariance)
    ],
    "neighbors": {"indices": indices, "distances": distances},
    "pca": [fit_pca(tall), fit_pca(wide)],
}
path = Path(__file__).parents[2] / "packages/core/src/linalg/fixtures/scipy.json"
path.write_text(json.dumps(oracle, default=np.ndarray.tolist) + "\n")
