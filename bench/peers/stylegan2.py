"""The networks and loss of packages/gan in PyTorch, as an oracle and as the peer of its speed.

The modulated convolution has both of its usual forms: a filter for each image in one grouped convolution, as in the
paper, and one filter between two scalings. Weights have the names and shapes that Kalamos gives them.
"""

import math

import torch
import torch.nn.functional as F

GAIN = math.sqrt(2)


class Networks:
    def __init__(self, architecture, make_weight, grouped=False):
        self.__dict__.update(architecture)
        self.make_weight, self.grouped, self.weights = make_weight, grouped, {}
        self.resolutions = [4 * 2**level for level in range(len(self.generatorChannels))]
        self.patch_size = self.size // self.resolutions[-1]
        self.noise_size = sum((2 if level else 1) * side**2 for level, side in enumerate(self.resolutions))

    def get_weight(self, name, *shape):
        if name not in self.weights:
            self.weights[name] = self.make_weight(name, shape).requires_grad_()
        return self.weights[name]

    def get_scaled_weight(self, name, *shape, gain=1, lr_multiplier=1):
        return self.get_weight(f"{name}/weight", *shape) * (gain * lr_multiplier / math.sqrt(math.prod(shape[:-1])))

    def linear(self, name, x, units, gain=1, lr_multiplier=1, bias=True):
        y = x @ self.get_scaled_weight(name, x.shape[-1], units, gain=gain, lr_multiplier=lr_multiplier)
        return y + self.get_weight(f"{name}/bias", units) * lr_multiplier if bias else y

    def conv(self, name, x, channels, size=3, gain=1, bias=True):
        shape = (3, 3, x.shape[1], channels) if size == 3 else (x.shape[1], channels)
        kernel = self.get_scaled_weight(name, *shape, gain=gain).reshape(size, size, x.shape[1], channels).permute(3, 2, 0, 1)
        return F.conv2d(x, kernel, self.get_weight(f"{name}/bias", channels) if bias else None, padding=size // 2)

    def modulated_conv(self, name, x, w, channels, upsample):
        batch, inputs = x.shape[:2]
        s = self.linear(f"{name}/style", w, inputs) + 1
        kernel = self.get_scaled_weight(name, 3, 3, inputs, channels).permute(3, 2, 0, 1)
        if self.grouped:
            x = upsample_bilinear(x) if upsample else x
            filters = kernel * s[:, None, :, None, None]
            filters = filters * torch.rsqrt(filters.square().sum((2, 3, 4), keepdim=True) + 1e-8) * GAIN
            y = F.conv2d(x.reshape(1, -1, *x.shape[2:]), filters.flatten(0, 1), padding=1, groups=batch)
            return y.reshape(batch, channels, *y.shape[2:])
        x = x * s[:, :, None, None]
        y = F.conv2d(upsample_bilinear(x) if upsample else x, kernel, padding=1)
        return y * (GAIN * torch.rsqrt(s.square() @ kernel.square().sum((2, 3)).T + 1e-8))[:, :, None, None]

    def attention(self, name, x):
        if not self.attentionHeads:
            return x
        tokens = x.flatten(2).mT
        width = tokens.shape[-1]

        def norm(part, y):
            return F.layer_norm(y, [width], *(self.get_weight(f"{name}/{part}/{key}", width) for key in ("scale", "shift")))

        q, k, v = (
            self.linear(f"{name}/{part}", norm("norm1", tokens), 64 * self.attentionHeads, bias=False).unflatten(2, (-1, 64))
            for part in ("query", "key", "value")
        )
        context = torch.einsum("bnhd,bnhe->bhde", k.softmax(1), v)
        attended = torch.einsum("bnhd,bhde->bnhe", q.softmax(3) / 8, context).flatten(2)
        tokens = tokens + self.linear(f"{name}/output", attended, width)
        hidden = leaky_relu(self.linear(f"{name}/hidden", norm("norm2", tokens), 2 * width))
        return (tokens + self.linear(f"{name}/back", hidden, width)).mT.reshape(x.shape)

    def map_latents(self, latents, classes):
        embedded = self.get_weight("generator/mapping/classes", self.classCount, self.latentSize)[classes]
        x = torch.cat([F.rms_norm(part, [self.latentSize], eps=1e-8) for part in (latents, embedded)], 1)
        for depth in range(1, self.mappingDepth + 1):
            x = leaky_relu(self.linear(f"generator/mapping/dense{depth}", x, self.latentSize, GAIN, 0.1))
        return x[:, None].repeat(1, 2 * len(self.generatorChannels), 1)

    def synthesize(self, styles, noise):
        root, image, layer = "generator/synthesis", None, 0
        x = self.get_weight(f"{root}/constant", 1, 4, 4, self.generatorChannels[0]).permute(0, 3, 1, 2).expand(len(styles), -1, -1, -1)
        for side, width in zip(self.resolutions, self.generatorChannels):
            block = f"{root}/grid{side}"
            for part in ["up", "conv"] if side > 4 else ["conv"]:
                x = self.modulated_conv(f"{block}/{part}", x, styles[:, layer], width, part == "up")
                strength, bias = self.get_weight(f"{block}/{part}/noise", 2, width)[:, :, None, None]
                x = leaky_relu(torch.addcmul(x + bias, noise[:, : side**2].reshape(-1, 1, side, side), strength))
                noise, layer = noise[:, side**2 :], layer + 1
            if side == 4:
                x = self.attention(f"{block}/attention", x)
            s = self.linear(f"{block}/image/style", styles[:, layer], width) + 1
            patches = self.conv(f"{block}/image", x * s[:, :, None, None], self.patch_size**2 * self.channelCount, 1, 0.25)
            residual = F.pixel_shuffle(swap_channels(patches, self.patch_size**2), self.patch_size)
            image = residual if image is None else upsample_bilinear(image) + residual
        return image

    def discriminate(self, images, classes):
        root, widths = "discriminator", self.discriminatorChannels
        patches = swap_channels(F.pixel_unshuffle(images, self.patch_size), self.channelCount)
        x = leaky_relu(self.conv(f"{root}/image", patches, widths[-1], 1, GAIN))
        for level in range(len(widths) - 1, 0, -1):
            block = f"{root}/grid{self.resolutions[level]}"
            skip = self.conv(f"{block}/skip", downsample(x), widths[level - 1], 1, 1 / GAIN, bias=False)
            inner = downsample(leaky_relu(self.conv(f"{block}/conv", x, widths[level], gain=GAIN)))
            x = skip + leaky_relu(self.conv(f"{block}/down", inner, widths[level - 1]))
            if level == len(widths) - 1:
                x = self.attention(f"{block}/attention", x)
        deviation = ((x - x.roll(len(x) // 2, 0)).square().mean((2, 3)) + 1e-8).sqrt()
        x = self.conv(f"{root}/conv", x, widths[0], gain=GAIN)
        x = leaky_relu(x + self.linear(f"{root}/deviation", deviation, widths[0], bias=False)[:, :, None, None])
        features = leaky_relu(self.linear(f"{root}/hidden", x.permute(0, 2, 3, 1).flatten(1), widths[0], GAIN))
        scores = self.linear(f"{root}/classScores", features, self.classCount) + self.linear(f"{root}/score", features, 1)
        return scores.gather(1, classes[:, None])[:, 0], self.linear(f"{root}/classes", features, self.classCount)


def leaky_relu(x):
    return F.leaky_relu(x, 0.2)


def upsample_bilinear(x):
    return F.interpolate(x, scale_factor=2, mode="bilinear")


def downsample(x):
    """The filter [1, 3, 3, 1], whose weights are scaled up at the edges to sum to one."""
    taps = torch.tensor([1.0, 3, 3, 1], dtype=x.dtype)
    kernel = torch.outer(taps, taps)[None, None]
    totals = F.conv2d(torch.ones_like(x[:1, :1]), kernel, stride=2, padding=1)
    return F.conv2d(x, kernel.repeat(x.shape[1], 1, 1, 1), stride=2, padding=1, groups=x.shape[1]) / totals


def swap_channels(x, outer):
    """Kalamos orders a patch's values by pixel and then by channel; PyTorch does the reverse."""
    return x.unflatten(1, (outer, -1)).transpose(1, 2).flatten(1, 2)


def compute_r1_penalty(scores, images):
    (gradients,) = torch.autograd.grad(scores.sum(), images, create_graph=True)
    return gradients.square().sum((1, 2, 3)).mean()


def compute_path_lengths(images, styles, directions):
    (gradients,) = torch.autograd.grad((images * directions).sum() / images.shape[2], styles, create_graph=True)
    return gradients.square().sum(2).mean(1).sqrt()
