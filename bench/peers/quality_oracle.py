"""Writes packages/gan/src/metrics/fixtures/oracle.json: KID, FID, precision, recall and nearest neighbours."""

import json
from pathlib import Path

import numpy as np
from scipy import linalg
from scipy.spatial.distance import cdist
from sklearn.metrics.pairwise import polynomial_kernel

random = np.random.default_rng(0)
real = (random.normal(size=(60, 6)) @ random.normal(size=(6, 6)) / 2 + 1).round(3)
synthetic = (random.normal(size=(45, 6)) * 0.7 + 1.2).round(3)


def compute_mean_kernel(rows):
    return polynomial_kernel(rows)[~np.eye(len(rows), dtype=bool)].mean()


def compute_fid(first, second):
    a, b = np.cov(first.T), np.cov(second.T)
    return ((first.mean(0) - second.mean(0)) ** 2).sum() + np.trace(a + b - 2 * linalg.sqrtm(a @ b).real)


def compute_coverage(rows, references):
    radii = np.sort(cdist(references, references), axis=1)[:, 3]
    return (cdist(rows, references) <= radii).any(axis=1).mean()


oracle = {
    "real": real.tolist(),
    "synthetic": synthetic.tolist(),
    "kid": compute_mean_kernel(real) + compute_mean_kernel(synthetic) - 2 * polynomial_kernel(real, synthetic).mean(),
    "fid": compute_fid(real, synthetic),
    "fidOfFourRows": compute_fid(real[:4], synthetic),
    "precision": compute_coverage(synthetic, real),
    "recall": compute_coverage(real, synthetic),
    "nearest": cdist(synthetic, real).argmin(axis=1).tolist(),
    "distances": cdist(synthetic, real).min(axis=1).round(8).tolist(),
}
path = Path(__file__).parents[2] / "packages/gan/src/metrics/fixtures/oracle.json"
path.write_text(json.dumps(oracle) + "\n")
