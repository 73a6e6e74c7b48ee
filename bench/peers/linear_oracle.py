"""Writes the scikit-learn and SciPy results that the tests of logistic regression and kernel ridge compare with."""

import json
from pathlib import Path

import numpy as np
from scipy import optimize, special
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import LogisticRegression
from sklearn.metrics.pairwise import rbf_kernel

random = np.random.default_rng(0)
features = random.normal(size=(30, 4)).round(2)
soft_targets = special.softmax(features[:, :3] + random.normal(size=(30, 3)), axis=1)
classes = soft_targets.argmax(1)
sample_weights = random.uniform(0, 3, 30).round(2)


def predict_logistic(l2, rows, labels, weights=None):
    return LogisticRegression(alpha=l2, tol=1e-12, solver="newton-cg").fit(rows, labels, weights).predict_proba(features)


def draw_choice(alternative_count):
    values = random.normal(size=(3, alternative_count)).round(2)
    return {"features": values, "target": int((np.array([1, -1, 0.5]) @ values + random.gumbel(size=alternative_count)).argmax())}


def fit_conditional_logit(lower_bounds, initial=np.array([1, 0.5, 0]), l2=4):
    def compute_loss(weights):
        likelihoods = (special.log_softmax(weights @ choice["features"])[choice["target"]] for choice in choices)
        return l2 * ((weights - initial) ** 2).sum() / 2 - sum(likelihoods)

    bounds = [(bound, None) for bound in lower_bounds]
    return {"lowerBounds": lower_bounds, "weights": optimize.minimize(compute_loss, initial, jac="3-point", bounds=bounds, tol=1e-14).x}


def fit_kernel_ridge(penalty, rows):
    """A noise variance v on the diagonal equals the sample weight penalty / (penalty + v)."""
    weights = penalty / (penalty + noise_variances[rows])
    return KernelRidge(alpha=penalty, kernel="precomputed").fit(kernel[np.ix_(rows, rows)], targets[rows], weights)


def compute_residuals(penalty):
    others = [np.delete(np.arange(len(kernel)), row) for row in range(len(kernel))]
    return np.array([targets[row] - fit_kernel_ridge(penalty, rows).predict(kernel[[row]][:, rows])[0] for row, rows in enumerate(others)])


choices = [draw_choice(2 + index % 4) for index in range(40)]
kernel, targets = rbf_kernel(features[:12], gamma=0.1), features[:12, :2] + random.normal(0, 0.5, (12, 2))
penalties, noise_variances = [0.001, 0.1, 10], random.uniform(0, 0.01, 12)
best_penalty = min(penalties, key=lambda penalty: (compute_residuals(penalty) ** 2).sum())
oracle = {
    "features": features,
    "classes": classes,
    "softTargets": soft_targets,
    "sampleWeights": sample_weights,
    "logistic": predict_logistic(2, features, classes),
    "weightedLogistic": predict_logistic(1, features, classes, sample_weights),
    # A soft target equals one weighted copy of the row per class.
    "softLogistic": predict_logistic(0, features.repeat(3, axis=0), np.tile(np.arange(3), 30), soft_targets.ravel()),
    "choices": choices,
    "conditionalLogit": [fit_conditional_logit(bounds) for bounds in ([None] * 3, [0.01, 0.01, None], [2, -0.1, 1])],
    "kernelRidge": {
        "kernel": kernel,
        "targets": targets.T,
        "penalties": penalties,
        "noiseVariances": noise_variances,
        "expected": {
            "penalty": best_penalty,
            "coefficients": fit_kernel_ridge(best_penalty, np.arange(12)).dual_coef_.T,
            "residuals": compute_residuals(best_penalty).T,
        },
    },
}
path = Path(__file__).parents[2] / "packages/core/src/classical/fixtures/linear.json"
path.write_text(json.dumps(oracle, default=np.ndarray.tolist, separators=(",", ":")) + "\n")
