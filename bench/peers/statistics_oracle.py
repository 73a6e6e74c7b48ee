"""Writes the NumPy and SciPy results that the tests of @kalamos/core/statistics compare with."""

import json
from pathlib import Path

import numpy as np
from scipy import stats

random = np.random.default_rng(0)
x = random.normal(0.3, 1, 40).round(1)  # rounded, so that there are ties
y = (x + random.normal(0, 2, 40)).round(1)
small_x, small_y = [0.4, 0.5, 0.6, 0.8, 0.8, 0.8, 1.0], [0.34, -0.2, 0.33, 0.74, 0.48, 1.25, 0.79]


def bootstrap_mean(values):
    return list(stats.bootstrap((values,), np.mean, method="percentile", n_resamples=200_000, rng=0).confidence_interval)


t_test = stats.ttest_1samp(x, 0)
permutation_test = stats.permutation_test(
    (small_y,), lambda permuted: abs(stats.spearmanr(small_x, permuted).statistic), permutation_type="pairings", alternative="greater"
)
oracle = {
    "x": x.tolist(),
    "y": y.tolist(),
    "mean": x.mean(),
    "variance": [x.var(), x.var(ddof=1)],
    "quantiles": [[probability, np.quantile(x, probability)] for probability in (0, 0.05, 0.5, 0.9, 1)],
    "ranks": stats.rankdata(x).tolist(),
    "pearson": stats.pearsonr(x, y).statistic,
    "spearman": list(stats.spearmanr(x, y)),
    "bootstrap": bootstrap_mean(x),
    "pairedBootstrap": bootstrap_mean(x - y),
    "tTest": [t_test.statistic, t_test.pvalue, *t_test.confidence_interval()],
    "cohensD": (x.mean() - y[:25].mean()) / np.sqrt((x.var(ddof=1) + y[:25].var(ddof=1)) / 2),
    "small": {"x": small_x, "y": small_y, "exactP": permutation_test.pvalue},
    "student": [{"t": t, "degreesOfFreedom": df, "tail": stats.t.sf(t, df)} for df in (1, 2.7, 40, 100_000) for t in (-1.5, 0.3, 2, 25)],
    "proportions": [
        {"successes": successes, "count": count, "bounds": list(stats.binomtest(successes, count).proportion_ci())}
        for successes, count in ((0, 1), (20, 20), (7, 10), (49_000, 50_000))
    ],
}
path = Path(__file__).parents[2] / "packages/core/src/statistics/fixtures/scipy.json"
path.write_text(json.dumps(oracle) + "\n")
