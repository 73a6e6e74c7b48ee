"""The jobs of bench/speed/jobs/classical.ts in scikit-learn, XGBoost and LightGBM, at the same settings."""

import numpy as np
from measure import directory, request, score, size, time
from scipy.sparse import csr_matrix
from sklearn.base import is_classifier
from sklearn.decomposition import TruncatedSVD
from sklearn.ensemble import ExtraTreesRegressor, RandomForestClassifier, RandomForestRegressor
from sklearn.feature_selection import VarianceThreshold
from sklearn.linear_model import LassoCV, LogisticRegression, RidgeCV
from sklearn.model_selection import GridSearchCV, KFold
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVR

years = np.fromfile(directory / "years", np.float32)
if request["format"] == "dense":
    matrix = np.fromfile(directory / "dense", np.float32).reshape(len(years), -1)
else:
    indices, starts = (np.fromfile(directory / name, np.int32) for name in ("columnIndices", "rowStarts"))
    matrix = csr_matrix((np.ones(len(indices), np.float32), indices, starts), (len(years), request["words"]))
x, test_x, scored = matrix[:size].copy(), matrix[-size:].copy(), slice(-min(size, request["scoredRows"]), None)


def create_regressor(model, trees=None, maxDepth=None, minSamplesSplit=None, alphas=None, cost=None):
    folds = KFold(5, shuffle=True, random_state=0)
    forest = {"n_estimators": trees, "max_depth": maxDepth, "min_samples_split": minSamplesSplit}
    return {
        "random-forest": lambda: RandomForestRegressor(**forest, n_jobs=-1, random_state=0),
        "extra-trees": lambda: ExtraTreesRegressor(**forest, n_jobs=-1, random_state=0),
        "xgboost": lambda: __import__("xgboost").XGBRegressor(n_estimators=trees),
        "lightgbm": lambda: __import__("lightgbm").LGBMRegressor(n_estimators=trees, verbose=-1),
        "ridge": lambda: RidgeCV(alphas, cv=folds, scoring="neg_mean_squared_error"),
        "lasso": lambda: LassoCV(cv=folds),
        "svr": lambda: SVR(C=cost, cache_size=1000),
    }[model]()


def fit_and_predict(model, targets):
    """A classifier computes its probabilities as well as its labels, as ours does."""

    def predict():
        return model.classes_[model.predict_proba(test_x).argmax(1)] if is_classifier(model) else model.predict(test_x)

    time("training", lambda: model.fit(x, targets[:size]))
    return time("prediction", predict)[scored]


if request["job"] == "svd":
    svd = time("fitting", lambda: TruncatedSVD(request["components"], random_state=0).fit(x))
    time("transforming", lambda: svd.transform(x))
    score("variance kept", svd.explained_variance_ratio_.sum())
elif request["job"] == "scaling":
    time("standardizing", lambda: StandardScaler().fit_transform(x))
    time("variance filter", lambda: VarianceThreshold().fit_transform(x))
elif request["job"] == "grid-search":
    grid = {"n_estimators": request["grid"]["trees"], "max_depth": request["grid"]["maxDepth"]}
    forest, folds = RandomForestRegressor(n_jobs=-1, random_state=0), KFold(3, shuffle=True, random_state=0)
    search = GridSearchCV(forest, grid, cv=folds, scoring="neg_mean_absolute_error")
    score("MAE", -time("searching", lambda: search.fit(x, years[:size])).best_score_)
elif request["job"] in ("forest-classes", "logistic"):
    centuries, trees = years // 100, request["settings"].get("trees")
    # The default of 100 iterations can stop before the tolerance that both sides use.
    classifier = RandomForestClassifier(trees, n_jobs=-1, random_state=0) if trees else LogisticRegression(max_iter=1000)
    score("accuracy", np.mean(fit_and_predict(classifier, centuries) == centuries[scored]))
else:
    score("MAE", np.abs(fit_and_predict(create_regressor(**request["settings"]), years) - years[scored]).mean())
