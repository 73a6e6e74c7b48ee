"""Classifies letter crops from their files with Pillow and PyTorch, using the weights of the bundled ensemble.

Batch normalization is folded into the convolutions, and tensors are channels-last, which is fastest on a CPU. With
`earlyExit`, the two zoomed views are computed only for crops whose top probability is at most 0.4.
"""

import json

import numpy as np
import torch
from measure import device, directory, request, score, size, time
from PIL import Image
from safetensors.torch import load_file
from torch.nn import functional

BATCH_SIZE = 128
PREPROCESSED_SIDE, INPUT_SIDE = 40, 32
MEMBERS = ("compact", "fine", "placing")

weights = load_file(directory / "classifier.safetensors", device=str(device))
samples = json.loads((directory / f"{size}.json").read_text())
labels = json.loads((directory / "labels.json").read_text())


def fold_batch_norm(prefix):
    gain = weights[f"{prefix}/norm/scale"] / (weights[f"{prefix}/norm/variance"] + 1e-5).sqrt()
    kernel = (weights[f"{prefix}/filter"] * gain).permute(3, 2, 0, 1).contiguous(memory_format=torch.channels_last)
    return kernel, weights[f"{prefix}/norm/shift"] - weights[f"{prefix}/norm/mean"] * gain


convolutions = {member: [fold_batch_norm(f"{member}/conv{index}") for index in range(1, 7)] for member in MEMBERS}


def run_member(member, x):
    for index, (kernel, bias) in enumerate(convolutions[member]):
        if index == 0 and member != "fine":
            x = functional.conv2d(functional.pad(x, (1, 2, 1, 2)), kernel, bias, stride=2)
        else:
            x = functional.conv2d(x, kernel, bias, padding=kernel.shape[-1] // 2)
        if index in (2, 4) or (index == 0 and member == "fine"):
            x = functional.max_pool2d(x, 2)
        x = x.relu_()
    features = x.permute(0, 2, 3, 1).flatten(1) if member == "placing" else x.mean((2, 3))
    return functional.linear(features, weights[f"{member}/output/weight"], weights[f"{member}/output/bias"])


def preprocess(path):
    image = Image.open(path).convert("L")
    width, height = (2 * max(1, round(PREPROCESSED_SIDE / 2 * (side / max(image.size)) ** 0.75)) for side in image.size)
    pixels = np.asarray(image.resize((width, height), Image.BILINEAR), np.float32)
    tile = np.zeros((PREPROCESSED_SIDE, PREPROCESSED_SIDE), np.float32)
    top, left = (PREPROCESSED_SIDE - height) // 2, (PREPROCESSED_SIDE - width) // 2
    tile[top : top + height, left : left + width] = (pixels.mean() - pixels) / (pixels.std() + 2)
    return tile


def compute_logits(tiles, zoom):
    transform = torch.tensor([[[zoom, 0, 0], [0, zoom, 0]]], device=device)
    grid = functional.affine_grid(transform, (1, 1, INPUT_SIDE, INPUT_SIDE), align_corners=False)
    batches = (
        functional.grid_sample(batch, grid.expand(len(batch), -1, -1, -1), align_corners=False)
        for batch in tiles.split(BATCH_SIZE)
    )
    return torch.cat([sum(run_member(member, views) for member in MEMBERS) / len(MEMBERS) for views in batches])


@torch.inference_mode()
def classify(paths):
    tiles = torch.from_numpy(np.stack([preprocess(path) for path in paths]))[:, None].to(device)
    logits = compute_logits(tiles, 1.0)
    is_uncertain = logits.softmax(1).amax(1) <= (0.4 if request["earlyExit"] else 1)
    if is_uncertain.any():
        zoomed = sum(compute_logits(tiles[is_uncertain], zoom) for zoom in (0.92, 1.08))
        logits[is_uncertain] = (logits[is_uncertain] + zoomed) / 3
    return logits.softmax(1).cpu()


paths = [sample["image"] for sample in samples]
classify(paths[:1])
predicted = time("classifying", lambda: classify(paths)).argmax(1)
score("accuracy", np.mean([labels[index] == sample["label"] for index, sample in zip(predicted, samples)]))
