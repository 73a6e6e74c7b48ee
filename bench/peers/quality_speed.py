"""The metrics of bench/speed/jobs/sample-quality.ts, as they are usually computed with scikit-learn and SciPy."""

import numpy as np
from measure import directory, request, score, size, time
from scipy import linalg
from sklearn.metrics.pairwise import euclidean_distances, polynomial_kernel
from sklearn.neighbors import NearestNeighbors

real, synthetic = (np.fromfile(directory / name, np.float32).reshape(-1, request["width"])[:size] for name in ("real", "synthetic"))


def compute_mean_kernel(rows):
    kernel = polynomial_kernel(rows)
    return (kernel.sum(dtype=float) - kernel.trace(dtype=float)) / size / (size - 1)


def compute_fid():
    a, b = np.cov(real.T), np.cov(synthetic.T)
    return ((real.mean(0) - synthetic.mean(0)) ** 2).sum() + np.trace(a + b - 2 * linalg.sqrtm(a @ b).real)


def compute_precision_recall():
    radii = [NearestNeighbors(n_neighbors=4).fit(rows).kneighbors(rows)[0][:, 3] for rows in (real, synthetic)]
    distances = euclidean_distances(synthetic, real)
    return (distances <= radii[0]).any(1).mean(), (distances.T <= radii[1]).any(1).mean()


score("KID", time("KID", lambda: compute_mean_kernel(real) + compute_mean_kernel(synthetic) - 2 * polynomial_kernel(real, synthetic).mean(dtype=float)))
score("FID", time("FID", compute_fid))
time("precision and recall", compute_precision_recall)
time("nearest neighbours", lambda: NearestNeighbors(n_neighbors=1).fit(real).kneighbors(synthetic))
