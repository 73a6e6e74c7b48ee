"""Writes the reference values of the stylometry tests, from SciPy, scikit-learn and transformers."""

import json
import re
from collections import Counter
from pathlib import Path

import numpy as np
import torch
from scipy import stats
from scipy.spatial.distance import cdist
from sklearn.linear_model import Ridge
from transformers import AutoModel, AutoTokenizer

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "examples/samples"
OUTPUT_PATH = ROOT / "packages/stylometry/src/fixtures/oracle.json"


def read_works(directory):
    return {path.stem: re.findall(r"[^\W\d]+", path.read_text()) for path in sorted((SAMPLES / directory).iterdir())}


def compute_published_statistics(works, questioned):
    """The Neural Scribe's statistics of each questioned work against the author Alpha, with the sample BERT."""
    tokenizer = AutoTokenizer.from_pretrained(SAMPLES / "tiny-bert")
    model = AutoModel.from_pretrained(SAMPLES / "tiny-bert").eval()

    @torch.no_grad()
    def embed_chunks(words):
        chunks = [" ".join(words[start : start + 150]) for start in range(0, len(words) - 119, 75)]
        sequences = tokenizer(chunks)["input_ids"]
        return np.array([model(torch.tensor([ids])).last_hidden_state[0].mean(0).tolist() for ids in sequences])

    anchors = np.vstack([embed_chunks(words) for name, words in works.items() if name.startswith("Alpha")])
    centroid = anchors.mean(0, keepdims=True)
    anchor_distances = cdist(anchors, centroid, "cosine")[:, 0]

    def compute_sigmas(embeddings):
        return (cdist(embeddings, centroid, "cosine")[:, 0] - anchor_distances.mean()) / anchor_distances.std()

    anchor_sigmas = compute_sigmas(anchors)
    results = {}
    for title, words in questioned.items():
        sigmas = compute_sigmas(embed_chunks(words))
        test = stats.ttest_1samp(sigmas, 0)
        cohens_d = sigmas.mean() / np.sqrt((anchor_sigmas.var(ddof=1) + sigmas.var(ddof=1)) / 2)
        fractions = [(sigmas > threshold).mean() for threshold in np.percentile(anchor_sigmas, [75, 90, 95])]
        results[title] = [sigmas.mean(), sigmas.std(), *test.confidence_interval(), test.statistic, test.pvalue, cohens_d, *fractions]
    return results


def compute_attribution_scores(works, questioned_words):
    """Uses every word, accents kept, so that no tie at the end of the vocabulary matters."""
    vocabulary = sorted({word for words in works.values() for word in words})
    texts = [*works.values(), questioned_words]
    frequencies = np.array([[Counter(words)[word] / len(words) for word in vocabulary] for words in texts])
    known = frequencies[:-1]
    z_scores = (known - known.mean(0)) / known.std(0, ddof=1)
    roots = (np.sqrt(frequencies) - np.sqrt(known).mean(0)) / np.sqrt(known).std(0)
    roots /= np.linalg.norm(roots, axis=1, keepdims=True)
    ridge_scores = {}
    for author in sorted({name.split("_")[0] for name in works}):
        targets = np.array([name.startswith(author) for name in works], float)
        weights = Ridge(alpha=0.3, fit_intercept=False).fit(roots[:-1], targets - targets.mean()).coef_
        ridge_scores[author] = roots[-1] @ weights / np.linalg.norm(weights)
    return {
        "burrows": (cdist(z_scores, z_scores, "cityblock")[0] / len(vocabulary)).tolist(),
        "cosine": cdist(z_scores, z_scores, "cosine")[0].tolist(),
        "minmax": [1 - np.minimum(known[0], row).sum() / np.maximum(known[0], row).sum() for row in known],
        "ridge": ridge_scores,
    }


def main():
    works, questioned = read_works("prose"), read_works("questioned")
    results = {"probe": compute_published_statistics(works, questioned), **compute_attribution_scores(works, questioned["Genuine"])}
    OUTPUT_PATH.write_text(json.dumps(results, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    main()
