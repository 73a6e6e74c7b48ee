"""Writes packages/gan/src/training/fixtures/networks.json: a small StyleGAN2's outputs, penalties and their gradients."""

import json
import math
import zlib
from pathlib import Path

import torch
from stylegan2 import Networks, compute_path_lengths, compute_r1_penalty

ARCHITECTURE = {
    **{"size": 16, "channelCount": 3, "classCount": 3, "latentSize": 6, "mappingDepth": 2},
    **{"generatorChannels": [5, 4], "discriminatorChannels": [5, 4], "equalized": True, "attentionHeads": 2},
}


def create_pattern(name, shape):
    """Values in (-1, 1), by the formula of test/support/index.ts, salted by the name."""
    index = torch.arange(math.prod(shape)) + 1 + 97 * (zlib.crc32(name.encode()) % 1000)
    return (((index * index * 389 + index * 31) % 10007).double() / 10007 * 2 - 1).reshape(shape)


def summarize(tensor):
    flat = tensor.detach().flatten()
    values = [float(f"{flat[index * len(flat) // 8]:.7g}") for index in range(8)]
    return {"shape": list(tensor.shape), "norm": float(f"{flat.norm():.7g}"), "values": values}


networks = Networks(ARCHITECTURE, create_pattern, grouped=True)
classes = torch.tensor([2, 0, 2, 0])
styles = networks.map_latents(create_pattern("latents", (4, 6)), classes)
fakes = networks.synthesize(styles, create_pattern("noise", (4, networks.noise_size)))
reals = create_pattern("reals", (4, 16, 16, 3)).permute(0, 3, 1, 2).requires_grad_()
scores, logits = networks.discriminate(reals, classes)
lengths = compute_path_lengths(fakes, styles, create_pattern("directions", (4, 16, 16, 3)).permute(0, 3, 1, 2))
results = {"fakes": fakes.permute(0, 2, 3, 1), "scores": scores, "logits": logits}
results |= {"r1": compute_r1_penalty(scores, reals), "pathLength": (lengths - 0.1).square().mean()}
for penalty, name in [
    ("r1", "discriminator/grid8/conv/weight"),
    ("r1", "discriminator/grid8/attention/key/weight"),
    ("pathLength", "generator/synthesis/grid8/up/weight"),
    ("pathLength", "generator/synthesis/grid4/attention/query/weight"),
    ("pathLength", "generator/mapping/dense1/weight"),
]:
    results[f"{penalty} by {name}"] = torch.autograd.grad(results[penalty], networks.weights[name], retain_graph=True)[0]

path = Path(__file__).parents[2] / "packages/gan/src/training/fixtures/networks.json"
path.write_text(json.dumps({"architecture": ARCHITECTURE, "results": {k: summarize(v) for k, v in results.items()}}) + "\n")
