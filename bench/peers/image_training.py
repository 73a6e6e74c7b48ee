"""Trains a paper's network in PyTorch, including reading the image files, for at most a given number of seconds.

The request's `path` names a JSON file with `network` ("resnet" or "fcnn"), `seconds`, and `train` and `test` as lists of [path, target].
"""

import json
import sys
import time

import numpy as np
import torch
from PIL import Image
from torch import nn


class ResidualBlock(nn.Sequential):
    def __init__(self):
        convolutions = [nn.Conv2d(64, 64, 3, padding=1) for _ in range(2)]
        super().__init__(convolutions[0], nn.ReLU(), nn.BatchNorm2d(64), convolutions[1], nn.BatchNorm2d(64))

    def forward(self, x):
        return torch.relu(x + super().forward(x))


def create_resnet():
    return nn.Sequential(
        *(nn.Conv2d(1, 32, 3), nn.ReLU(), nn.Conv2d(32, 64, 3), nn.ReLU(), nn.MaxPool2d(3)),
        *(ResidualBlock() for _ in range(18)),
        *(nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(64, 256), nn.ReLU(), nn.Dropout(0.5), nn.Linear(256, 24)),
    )


def create_fcnn():
    return nn.Sequential(
        *(nn.Conv2d(1, 32, 5), nn.ReLU(inplace=True), nn.MaxPool2d(2)),
        *(nn.Conv2d(32, 64, 5), nn.ReLU(inplace=True), nn.MaxPool2d(2)),
        *(nn.Flatten(), nn.Linear(41472, 1024), nn.ReLU(), nn.Linear(1024, 512), nn.ReLU(), nn.Linear(512, 1)),
    )


def load_samples(samples, size):
    pixels = np.stack([np.asarray(Image.open(path).convert("L").resize(size, Image.BILINEAR)) for path, _ in samples])
    return torch.from_numpy(pixels)[:, None] / 255, torch.tensor([target for _, target in samples])


with open(json.loads(sys.argv[1])["path"]) as file:
    request = json.load(file)
torch.manual_seed(0)
torch.set_flush_denormal(True)
start = time.perf_counter()
if request["network"] == "resnet":
    network, size, learning_rate, loss = create_resnet(), (70, 70), 1e-3, nn.functional.cross_entropy
else:
    network, size, learning_rate = create_fcnn(), (300, 50), 1e-5
    loss = lambda outputs, targets: nn.functional.mse_loss(outputs[:, 0], targets)
network = network.to(memory_format=torch.channels_last)
optimizer = torch.optim.Adam(network.parameters(), lr=learning_rate, fused=True)
images, targets = load_samples(request["train"], size)

training_start, example_count = time.perf_counter(), 0
while example_count == 0 or time.perf_counter() - start < request["seconds"]:
    for batch in torch.randperm(len(images)).split(32):
        optimizer.zero_grad()
        loss(network(images[batch].contiguous(memory_format=torch.channels_last)), targets[batch]).backward()
        optimizer.step()
        example_count += len(batch)
        if time.perf_counter() - start >= request["seconds"]:
            break
epochs = example_count / len(images)
result = {"epochs": epochs, "secondsPerEpoch": (time.perf_counter() - training_start) / epochs}

if request["test"]:
    images, targets = load_samples(request["test"], size)
    with torch.inference_mode():
        predicted = torch.cat([network.eval()(batch).argmax(1) for batch in images.split(32)])
    result["accuracy"] = (predicted == targets).float().mean().item()
print(json.dumps(result))
