"""The scribal-hand networks of packages/vision/src/hands/models/network, in PyTorch."""

import torch
import torch.nn.functional as F
from torch import nn


class BlurPool(nn.Module):
    def __init__(self, channels):
        super().__init__()
        taps = torch.tensor([1.0, 2.0, 1.0]) / 4
        self.register_buffer("taps", torch.outer(taps, taps).expand(channels, 1, 3, 3).clone())

    def forward(self, x):
        return F.conv2d(x, self.taps, stride=2, padding=1, groups=x.shape[1])


class Decoder(nn.Module):
    def __init__(self, width):
        super().__init__()
        self.input = nn.Linear(32, 16 * 16 * width)
        layers = []
        for channels in (16 * width, 8 * width, 4 * width, 2 * width):
            layers.append(nn.ConvTranspose2d(channels, channels, 2, 2))
            for inputs in (channels, channels // 2):
                # One group per channel is instance normalization, and is faster than InstanceNorm2d.
                norm = nn.GroupNorm(channels // 2, channels // 2)
                layers += [nn.Conv2d(inputs, channels // 2, 3, padding=1, bias=False), norm, nn.ReLU(True)]
        self.layers = nn.Sequential(*layers, nn.Conv2d(width, 1, 1), nn.Sigmoid())

    def forward(self, codes):
        return self.layers(self.input(codes).view(len(codes), 4, 4, -1).permute(0, 3, 1, 2))


class Discriminator(nn.Module):
    def __init__(self, width):
        super().__init__()
        layers = [nn.Conv2d(1, width, 3, padding=1)]
        for channels in (width, 2 * width, 4 * width, 8 * width):
            for outputs in (channels, channels, 2 * channels):
                layers += [nn.Conv2d(channels, outputs, 3, padding=1), nn.ReLU(True)]
            layers.append(BlurPool(2 * channels))
        self.layers = nn.Sequential(*layers)
        self.output = nn.Sequential(nn.Linear(16 * 16 * width, 16, bias=False), nn.BatchNorm1d(16))
        hidden = [layer for inputs in (32, 64, 64, 64, 64, 64) for layer in (nn.Linear(inputs, 64), nn.ReLU(True))]
        self.mlp = nn.Sequential(*hidden, nn.Linear(64, 1))

    def forward(self, images, positives, negatives):
        codes = self.output(self.layers(images).permute(0, 2, 3, 1).flatten(1))
        pairs = torch.cat([positives, negatives])
        logits = self.mlp(torch.cat([codes.repeat(len(pairs) // len(codes), 1), pairs], 1))
        return F.softplus(-logits[: len(positives)]).mean() + F.softplus(logits[len(positives) :]).mean()


class HandNetworks(nn.Module):
    def __init__(self, width, hands, signs):
        super().__init__()
        self.hands, self.signs = nn.Embedding(hands, 16), nn.Embedding(signs, 16)
        self.decoder, self.scribe, self.sign = Decoder(width), Discriminator(width), Discriminator(width)

    def forward(self, images, targets, hands, signs, other_hands, other_signs):
        hands, signs = self.hands(hands), self.signs(signs)
        return (
            F.mse_loss(self.decoder(torch.cat([signs, hands], 1)), targets)
            + self.scribe(images, hands, self.hands(other_hands))
            + self.sign(images, signs, self.signs(other_signs))
        )
