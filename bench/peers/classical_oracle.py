"""Writes the scikit-learn, XGBoost and LightGBM results that the tests of @kalamos/core/classical compare with."""

import json
from pathlib import Path

import numpy as np
from lightgbm import LGBMClassifier, LGBMRegressor
from scipy.special import softmax
from sklearn.decomposition import PCA, TruncatedSVD
from sklearn.ensemble import ExtraTreesRegressor, RandomForestClassifier, RandomForestRegressor
from sklearn.feature_selection import VarianceThreshold
from sklearn.linear_model import Lasso, LogisticRegression, Ridge
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVR
from xgboost import XGBClassifier, XGBRegressor

random = np.random.default_rng(0)
# Few distinct values, so that every library's bins contain one each. A third of the elements are zero.
x = random.integers(-9, 10, (700, 6)) * (random.random((700, 6)) < 0.7) * np.array([1, 1, 1, 2, 3, 4])
y = (3 * x[:, 0] + x[:, 1] * x[:, 2] + 8 * np.sin(x[:, 3] / 4) + random.normal(0, 4, 700)).round(2)
TEST_ROWS = 40  # results are stored for the first rows
WIDE_ROWS = 4  # fewer rows than the columns
HELD_OUT_ROWS = 200  # forests are scored on the first rows


def to_rounded_list(values):
    return np.asarray(values, float).round(6).tolist()


def run_regressor(settings, peer, row_count=len(x)):
    return {"settings": settings, "rowCount": row_count, "expected": to_rounded_list(peer.fit(x[:row_count], y[:row_count]).predict(x[:TEST_ROWS]))}


def run_classifier(settings, peer, boundaries):
    probabilities = peer.fit(x, np.digitize(y, boundaries)).predict_proba(x[:TEST_ROWS])
    return {"settings": settings, "boundaries": boundaries, "expected": to_rounded_list(probabilities.ravel())}


def create_xgboost_classifier(boundaries, **settings):
    """For more than two classes, sets the hessian 2 p (1 − p) that Kalamos uses. XGBoost 3.5 has another default."""
    if len(boundaries) == 1:
        return XGBClassifier(**settings)

    def compute_derivatives(classes, logits):
        probabilities = softmax(logits, axis=1)
        return probabilities - np.eye(logits.shape[1])[classes.astype(int)], 2 * probabilities * (1 - probabilities)

    log_priors = np.log(np.bincount(np.digitize(y, boundaries)) / len(y))
    return XGBClassifier(**settings, objective=compute_derivatives, base_score=log_priors.tolist())


def run_decomposition(peer):
    return {
        "transformed": to_rounded_list(peer.fit(x.astype(float)).transform(x[:TEST_ROWS]).ravel()),
        "explainedVariance": to_rounded_list(peer.explained_variance_ratio_),
        "singularValues": to_rounded_list(peer.singular_values_),
    }


def compute_forest_error(peer):
    """The mean over ten seeds, since the error varies by 2% between seeds."""
    forests = (peer(200, random_state=seed).fit(x[HELD_OUT_ROWS:], y[HELD_OUT_ROWS:]) for seed in range(10))
    return float(np.mean([np.abs(forest.predict(x[:HELD_OUT_ROWS]) - y[:HELD_OUT_ROWS]).mean() for forest in forests]))


one_tree = {"model": "random-forest", "trees": 1, "bootstrap": False, "maxDepth": 4, "maxFeatures": 1, "minSamplesLeaf": 15}
one_peer_tree = {"n_estimators": 1, "bootstrap": False, "max_depth": 4, "max_features": None, "min_samples_leaf": 15, "random_state": 0}
lightgbm = {"n_estimators": 8, "min_data_in_bin": 1, "verbose": -1}
oracle = {
    "x": x.tolist(),
    "y": y.tolist(),
    "regressions": [
        run_regressor(one_tree, RandomForestRegressor(**one_peer_tree)),
        run_regressor({"model": "xgboost", "trees": 8}, XGBRegressor(n_estimators=8)),
        run_regressor(
            {"model": "xgboost", "trees": 8, "l1": 30, "l2": 5, "minChildWeight": 6, "minGain": 200},
            XGBRegressor(n_estimators=8, reg_alpha=30, reg_lambda=5, min_child_weight=6, gamma=200),
        ),
        run_regressor({"model": "lightgbm", "trees": 8, "maxLeaves": 12}, LGBMRegressor(**lightgbm, num_leaves=12)),
        *[run_regressor({"model": "ridge", "alphas": [50]}, Ridge(50), row_count) for row_count in (len(x), WIDE_ROWS)],
        *[run_regressor({"model": "lasso", "alphas": [3]}, Lasso(3, tol=1e-10), row_count) for row_count in (len(x), WIDE_ROWS)],
        run_regressor({"model": "svr", "cost": 50, "epsilon": 1}, SVR(C=50, epsilon=1)),
    ],
    "classifications": [
        case
        for boundaries in ([0], [-10, 15])
        for case in (
            run_classifier(one_tree, RandomForestClassifier(**one_peer_tree), boundaries),
            run_classifier({"model": "xgboost", "trees": 8, "maxDepth": 3}, create_xgboost_classifier(boundaries, n_estimators=8, max_depth=3), boundaries),
            # LightGBM rounds its estimate of a leaf's rows bin by bin, so that limit is disabled here.
            run_classifier(
                {"model": "lightgbm", "trees": 8, "maxLeaves": 6, "minSamplesLeaf": 1},
                LGBMClassifier(**lightgbm, num_leaves=6, min_child_samples=0),
                boundaries,
            ),
            run_classifier({"model": "logistic", "l2": 200}, LogisticRegression(alpha=200, tol=1e-10), boundaries),
        )
    ],
    "importances": to_rounded_list(RandomForestRegressor(**one_peer_tree).fit(x, y).feature_importances_),
    "forestErrors": {"random-forest": compute_forest_error(RandomForestRegressor), "extra-trees": compute_forest_error(ExtraTreesRegressor)},
    "svd": run_decomposition(TruncatedSVD(3, algorithm="arpack")),
    "pca": run_decomposition(PCA(3, svd_solver="full")),
    "scaled": to_rounded_list(StandardScaler().fit(x).transform(x[:TEST_ROWS]).ravel()),
    "keptAbove50": VarianceThreshold(50).fit(x).get_support(indices=True).tolist(),
}
path = Path(__file__).parents[2] / "packages/core/src/classical/fixtures/oracle.json"
path.write_text(json.dumps(oracle, separators=(",", ":")) + "\n")
