"""The default generator's training steps and sampling in PyTorch, in the faster of its two memory layouts."""

import torch
import torch.nn.functional as F
from measure import device, request, size, time
from stylegan2 import Networks, compute_r1_penalty

torch.set_default_device(device)
BATCH_SIZE = 32
ARCHITECTURE = {
    **{"size": 32, "channelCount": 1, "classCount": 24, "latentSize": 64, "mappingDepth": 2, "attentionHeads": 0},
    **{"generatorChannels": [64, 64, 32], "discriminatorChannels": [64, 48, 24]},
}
networks = Networks(ARCHITECTURE, lambda name, shape: torch.randn(shape))
plain_convolution = F.conv2d


def generate(classes):
    styles = networks.map_latents(torch.randn(len(classes), 64), classes)
    return networks.synthesize(styles, torch.randn(len(classes), networks.noise_size))


def augment(images):
    transforms = torch.eye(2, 3) + 0.1 * torch.rand(len(images), 2, 3)
    warped = F.grid_sample(images, F.affine_grid(transforms, images.shape, False), padding_mode="border", align_corners=False)
    return (warped * torch.rand(len(images), 1, 1, 1).exp() + torch.rand(len(images), 1, 1, 1)) * (torch.rand(32, 32) > 0.1)


def train():
    """As in Kalamos, one forward pass serves both networks. Fused Adam replaces Muon, which costs more."""
    reals, classes = torch.randn(BATCH_SIZE, 1, 32, 32), torch.randint(24, (BATCH_SIZE // 2,)).repeat(2)
    networks.discriminate(generate(classes), classes)
    generator, discriminator = ([w for name, w in networks.weights.items() if name.startswith(part)] for part in "gd")
    optimizer = torch.optim.Adam(generator + discriminator, 1e-3, (0.0, 0.99), fused=True)
    averages = [weight.detach().clone() for weight in generator]
    for step in range(size):
        optimizer.zero_grad()
        augmented = augment(reals).requires_grad_(step % 16 == 0)
        (real, real_logits), (fake, fake_logits) = networks.discriminate(augmented, classes), networks.discriminate(augment(generate(classes)), classes)
        loss = (F.softplus(-real) + F.softplus(fake)).mean() + F.cross_entropy(real_logits, classes, label_smoothing=0.1)
        if augmented.requires_grad:
            loss = loss + 0.8 * compute_r1_penalty(real, augmented)
        loss.backward(inputs=discriminator, retain_graph=True)
        (F.softplus(-fake).mean() + 0.4 * F.cross_entropy(fake_logits, classes)).backward(inputs=generator)
        optimizer.step()
        torch._foreach_lerp_(averages, [weight.detach() for weight in generator], 0.002)


@torch.inference_mode()
def sample():
    for start in range(0, size, BATCH_SIZE):
        tiles = generate(torch.zeros(min(BATCH_SIZE, size - start), dtype=torch.long))
        (tiles * torch.rand(len(tiles), 3, 1, 1) + 128).clamp(0, 255).byte().cpu()


for layout in (torch.contiguous_format, torch.channels_last):
    F.conv2d = lambda x, *rest, **options: plain_convolution(x.contiguous(memory_format=layout), *rest, **options)
    time(request["step"], {"training": train, "sampling": sample}[request["step"]])
