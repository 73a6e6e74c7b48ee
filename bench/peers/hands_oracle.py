"""Writes packages/vision/src/hands/fixtures/oracle.json. Run it from the repository root."""

import json

import numpy as np
import torch
from hands_networks import HandNetworks
from scipy import linalg, stats
from torch import nn

random = np.random.default_rng(0)
embeddings = random.normal(size=(14, 3)).round(3)
features = (embeddings @ random.normal(size=(3, 5)) + 2 * random.normal(size=(14, 5))).round(3)
with_missing = np.where(random.random(features.shape) < 0.2, np.nan, features)
r = np.array([[stats.pearsonr(x[~np.isnan(y)], y[~np.isnan(y)])[0] for y in with_missing.T] for x in embeddings.T])
normalized = [rows / np.linalg.norm(rows, axis=1, keepdims=True) for rows in (embeddings, features)]


def create_pattern(*shape):
    """The TypeScript test fills each weight with the same values, in its own layout."""
    return torch.from_numpy(0.3 * np.sin(np.arange(np.prod(shape)) ** 2 * 0.37 + 1).reshape(shape)).float()


model = HandNetworks(1, 2, 3)
with torch.no_grad():
    for module in model.modules():
        for weight in module.parameters(recurse=False):
            if weight.dim() == 4:  # from [height, width, dim 1, dim 0], for Conv2d and ConvTranspose2d
                pattern = create_pattern(*weight.shape[2:], weight.shape[1], weight.shape[0])
                weight.copy_(pattern.permute(3, 2, 0, 1))
            else:
                weight.copy_(create_pattern(*weight.shape))
    images = (create_pattern(3, 1, 64, 64) > 0.2).float()
    ids = [torch.tensor(row) for row in ([0, 1, 0], [0, 1, 2], [1, 0, 1], [1, 2, 0])]
    hands, signs = model.hands(ids[0]), model.signs(ids[1])
    losses = {
        "reconstruction": nn.functional.mse_loss(model.decoder(torch.cat([signs, hands], 1)), images).item(),
        "scribe": model.scribe(images, hands, model.hands(ids[2])).item(),
        "sign": model.sign(images, signs, model.signs(ids[3])).item(),
    }

oracle = {
    "embeddings": embeddings.tolist(),
    "features": features.tolist(),
    "featuresWithMissing": [[None if np.isnan(value) else value for value in row] for row in with_missing.tolist()],
    "qvec": {"original": r.max(1).sum(), "paper": r.max(0).sum(), "absolute": abs(r).max(0).sum()},
    "cca": np.cos(linalg.subspace_angles(*[rows - rows.mean(0) for rows in normalized])).mean(),
    "losses": losses,
}
with open("packages/vision/src/hands/fixtures/oracle.json", "w") as file:
    json.dump(oracle, file)
