"""The jobs of bench/speed/jobs/engine.ts in PyTorch: fp32, fused Adam, and the faster of its two memory layouts.

On a GPU, both sides upload each batch and download the prediction or the loss.
"""

import torch
from measure import device, request, size, time
from torch import nn


def create_convolution_stack():
    layers = [layer for _ in range(7) for layer in (nn.Conv2d(64, 64, 3, padding=1), nn.ReLU(inplace=True))]
    return nn.Sequential(*layers, nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(64, 1)), (size, 64, 32, 32)


def create_fcnn():
    layers = [
        *(nn.Conv2d(1, 32, 5), nn.ReLU(inplace=True), nn.MaxPool2d(2)),
        *(nn.Conv2d(32, 64, 5), nn.ReLU(inplace=True), nn.MaxPool2d(2)),
        *(nn.Flatten(), nn.Linear(41472, 1024), nn.ReLU(), nn.Linear(1024, 512), nn.ReLU(), nn.Linear(512, 1)),
    ]
    return nn.Sequential(*layers), (size, 1, 50, 300)


def train():
    optimizer.zero_grad()
    loss = nn.functional.mse_loss(network(images.to(device)), targets.to(device))
    loss.backward()
    optimizer.step()
    return loss.item()


def time_layouts(step, work):
    global images
    for layout in (torch.contiguous_format, torch.channels_last):
        network.to(memory_format=layout)
        images = images.contiguous(memory_format=layout)
        optimizer.state.clear()
        work()
        time(step, work)


torch.set_flush_denormal(True)
torch.backends.cudnn.allow_tf32 = False
network, shape = {"convolutions": create_convolution_stack, "fcnn": create_fcnn}[request["job"]]()
network.to(device)
images, targets = torch.rand(shape), torch.rand(size, 1)
optimizer = torch.optim.Adam(network.parameters(), lr=1e-5, fused=True)
time_layouts("prediction", torch.inference_mode()(lambda: network(images.to(device)).cpu()))
time_layouts("training step", train)
