"""Writes the fixtures of core's engine and training: PyTorch's results, in float64, for the engine's test cases.

The inputs follow from their shapes by the formula of `create_pattern`, which test/support/index.ts repeats.
"""

import json
from pathlib import Path

import torch
import torch.nn.functional as F

torch.set_default_dtype(torch.float64)
SOURCE = Path(__file__).parents[2] / "packages/core/src"
SAMPLE_COUNT = 12


def create_pattern(shape, seed):
    index = torch.arange(torch.Size(shape).numel()) + 1 + 97 * seed
    return (((index * index * 389 + index * 31) % 10007).double() / 10007 * 2 - 1).reshape(shape)


def summarize(tensor):
    """The shape, the Euclidean norm and evenly spaced values."""
    flat = tensor.detach().flatten().double()
    count = min(SAMPLE_COUNT, len(flat))
    values = [flat[index * len(flat) // count] for index in range(count)]
    rounded = [float(f"{value:.7g}") for value in [flat.norm(), *values]]
    return {"shape": list(tensor.shape), "norm": rounded[0], "values": rounded[1:]}


def channels_last(function):
    return lambda x, *rest: function(x.permute(0, 3, 1, 2), *rest).permute(0, 2, 3, 1)


def conv(stride=1, pad=(0, 0, 0, 0)):
    return channels_last(lambda x, w: F.conv2d(F.pad(x, pad), w.permute(3, 2, 0, 1), stride=stride))


def resize(size, **options):
    return channels_last(lambda x: F.interpolate(x, size, **options))


def r1_penalty(x, first, second):
    hidden = channels_last(lambda y: F.avg_pool2d(y, 2))(F.leaky_relu(conv(pad=(1,) * 4)(x, first), 0.2))
    score = torch.tanh(hidden.flatten(1) @ second * 0.2).sum()
    return torch.autograd.grad(score, x, create_graph=True)[0].square().sum((1, 2, 3))


def path_length(style, x, w):
    demodulation = torch.rsqrt(style.square() @ w.square().sum((0, 1)) + 1e-2)
    modulated = resize((6, 6), mode="bilinear")(x) * style[:, None, None]
    image = torch.tanh(conv(pad=(1,) * 4)(modulated, w) * demodulation[:, None, None])
    return torch.autograd.grad((image * create_pattern(image.shape, 5)).sum(), style, create_graph=True)[0].norm(dim=1)


def weighted(losses):
    return (losses * torch.tensor([1.0, 0.0, 3.0])).sum() / 4


M, IMAGE = [3, 4], [2, 6, 7, 3]
CLASSES = torch.tensor([2, 0, 3])
ROWS = torch.tensor([2, 0, 2, 1])

# name: (input shapes, function)
CASES = {
    "neg": ([M], torch.neg),
    "abs": ([M], torch.abs),
    "sign": ([M], lambda x: x * torch.sign(x)),
    "floor": ([M], lambda x: x * torch.floor(3 * x)),
    "exp": ([M], torch.exp),
    "log": ([M], lambda x: torch.log(x + 2)),
    "sqrt": ([M], lambda x: torch.sqrt(x + 2) + 1),
    "rsqrt": ([M], lambda x: torch.rsqrt(x + 2)),
    "reciprocal": ([M], lambda x: 1 / (x + 2)),
    "square": ([M], torch.square),
    "sin": ([M], torch.sin),
    "cos": ([M], torch.cos),
    "tanh": ([M], torch.tanh),
    "sigmoid": ([M], torch.sigmoid),
    "logSigmoid": ([M], F.logsigmoid),
    "softplus": ([M], F.softplus),
    "erf": ([M], torch.erf),
    "relu": ([M], F.relu),
    "leakyRelu": ([M], lambda x: F.leaky_relu(x, 0.2)),
    "step": ([M], lambda x: x * torch.where(x > 0, 1.0, 0.3)),
    "elu": ([M], F.elu),
    "gelu": ([M], F.gelu),
    "clipByValue": ([M], lambda x: x.clamp(-0.5, 0.4)),
    "add": ([[3, 1, 4], [2, 1]], torch.add),
    "addN": ([M, M], lambda a, b: a + b + a),
    "sub": ([M, [4]], torch.sub),
    "mul": ([[3, 1], [1, 4]], torch.mul),
    "div": ([M, [3, 1]], lambda a, b: a / (b + 2)),
    "pow": ([M, [4]], lambda a, b: (a + 2) ** b),
    "maximum": ([M, [4]], torch.maximum),
    "minimum": ([M, [4]], torch.minimum),
    "squaredDifference": ([M, []], lambda a, b: (a - b) ** 2),
    "where": ([M, [4]], lambda a, b: torch.where((a > b) & ~(a >= 0.8) | (b <= -0.5), a, 2 * b)),
    "integers": ([M], lambda x: x * ((3 * x).int() != 0) + (x < 0)),
    "stopGradient": ([M], lambda x: x * x.detach()),
    "sum": ([[2, 3, 4]], lambda x: x.sum((0, 2))),
    "column sum": ([[1100, 3]], lambda x: x.sum(0)),
    "mean": ([[2, 3, 4]], lambda x: x.mean(-1, keepdim=True)),
    "max": ([[2, 3, 4]], lambda x: x.amax(1)),
    "tied max": ([M], lambda x: torch.cat([x, x], 1).amax(1)),
    "min": ([M], lambda x: x.amin()),
    "moments": ([M], lambda x: x.var(0, correction=0)),
    "norm": ([M], lambda x: x.norm(dim=1)),
    "argMax and oneHot": ([M], lambda x: x * F.one_hot(x.argmax(1), 4)),
    "softmax": ([[2, 3, 4]], lambda x: x.softmax(-1)),
    "logSoftmax": ([M], lambda x: x.log_softmax(-1)),
    "topk": ([[2, 3, 4]], lambda x: x.topk(2).values),
    "logSumExp": ([M], lambda x: x.logsumexp(1)),
    "cumsum": ([[2, 3, 4]], lambda x: x.cumsum(1)),
    "cumsum, exclusive and reversed": ([M], lambda x: x.flip(1).cumsum(1).flip(1) - x),
    "reshape and transpose": ([[2, 3, 4]], lambda x: x.permute(2, 0, 1).reshape(4, 6)),
    "tile": ([M], lambda x: x.repeat(2, 3)),
    "slice": ([[2, 3, 4]], lambda x: x[:, 1:, 1:3]),
    "pad": ([M], lambda x: F.pad(x, (0, 2, 1, 0), value=0.5)),
    "concat and split": ([M, [3, 2]], lambda a, b: torch.mul(*torch.cat([a, b], 1).chunk(2, 1))),
    "stack and unstack": ([M], lambda x: torch.stack(x.unbind(0), 1)),
    "reverse": ([[2, 3, 4]], lambda x: x.flip((0, 2))),
    "gather": ([[2, 3, 4]], lambda x: x[:, ROWS]),
    "gather at computed indices": ([[2, 3, 4], [5, 3]], lambda x, scores: x[:, scores.argmax(1)]),
    "unsortedSegmentSum": ([[4, 2]], lambda x: torch.zeros(5, 2).index_add(0, ROWS, x)),
    "replaceRows": ([[5, 2], [3, 2]], lambda table, rows: table.index_copy(0, CLASSES, rows)),
    "matMul": ([M, [4, 2]], torch.matmul),
    "matMul, transposed": ([[4, 3], [2, 4]], lambda a, b: a.T @ b.T),
    "matMul, stacked": ([[2, 1, 4, 3], [3, 4, 2]], lambda a, b: a.mT @ b),
    "matMul, large weight": ([[5, 1024], [1024, 1024]], lambda a, b: a @ b.T),
    "attention": ([[2, 3, 4]] * 3, lambda q, k, v: (q @ k.mT).softmax(-1) @ v),
    "conv, few channels": ([IMAGE, [5, 5, 3, 4]], conv()),
    "conv, even filter": ([IMAGE, [2, 4, 3, 2]], conv(pad=(1, 2, 0, 1))),
    "conv, strided": ([IMAGE, [3, 3, 3, 4]], conv(2, (1, 1, 0, 1))),
    "conv, wide padding": ([IMAGE, [1, 1, 3, 2]], conv(pad=(1,) * 4)),
    "conv, patches": ([[2, 6, 7, 8], [3, 3, 8, 9]], conv(2)),
    "conv, pointwise": ([[2, 3, 4, 8], [1, 1, 8, 9]], conv()),
    "conv, Winograd 3": ([[4, 9, 10, 16], [3, 3, 16, 17]], conv(pad=(1,) * 4)),
    "conv, Winograd 5": ([[4, 13, 15, 16], [5, 5, 16, 17]], conv()),
    "conv, pixel pairs": ([[4, 9, 18, 9], [3, 3, 9, 8]], conv(pad=(1,) * 4)),
    "conv, pixel fours": ([[4, 13, 20, 4], [3, 3, 4, 5]], conv(pad=(1,) * 4)),
    "depthwiseConv2d": (
        [IMAGE, [3, 3, 3, 2]],
        channels_last(lambda x, w: F.conv2d(x, w.permute(2, 3, 0, 1).reshape(6, 1, 3, 3), None, 2, 1, groups=3)),
    ),
    "maxPool": ([IMAGE], channels_last(lambda x: F.max_pool2d(x, 2))),
    "maxPool, overlapping": ([[1, 4, 5, 2]], channels_last(lambda x: F.max_pool2d(x, 3, 2, 1))),
    "averagePool": ([IMAGE], channels_last(lambda x: F.avg_pool2d(x, 2))),
    "avgPool, padded": ([IMAGE], channels_last(lambda x: F.avg_pool2d(x, 3, 1, 1, count_include_pad=False))),
    "resizeNearestNeighbor": ([IMAGE], resize((12, 10), mode="nearest")),
    "resizeBilinear": ([IMAGE], resize((12, 5), mode="bilinear")),
    "resizeBilinear, aligned": ([IMAGE], resize((4, 9), mode="bilinear", align_corners=True)),
    "dense": ([[2, 3, 4], [5, 4], [5]], F.linear),
    "conv2d": ([IMAGE, [3, 3, 3, 4], [4]], lambda x, w, b: conv(2, (1,) * 4)(x, w) + b),
    "conv2dTranspose": (
        [IMAGE, [3, 3, 4, 3], [4]],
        channels_last(lambda x, w, b: F.conv_transpose2d(x, w.permute(3, 2, 0, 1), b, 2, 1, 1)),
    ),
    "batchNorm, training": ([IMAGE, [3], [3]], channels_last(lambda x, *a: F.batch_norm(x, None, None, *a, True))),
    "batchNorm, predicting": (
        [M, [4], [4]],
        lambda x, *affine: F.batch_norm(x, torch.full([4], 0.5), torch.full([4], 2.0), *affine),
    ),
    "layerNorm": ([M, [4], [4]], lambda x, *affine: F.layer_norm(x, [4], *affine)),
    "instanceNorm": ([IMAGE, [3], [3]], channels_last(lambda x, *affine: F.instance_norm(x, None, None, *affine))),
    "instanceNorm, by rows": (
        [[2, 9, 10, 3], [3], [3]],
        channels_last(lambda x, *affine: F.instance_norm(x, None, None, *affine)),
    ),
    "embedding": ([M], lambda table: F.embedding(ROWS, table)),
    "embeddingBag": ([[5, 2], [2, 3]], lambda table, weights: weights @ table[CLASSES]),
    "meanSquaredLoss": ([M, M], F.mse_loss),
    "meanAbsoluteLoss": ([M, M], lambda a, b: weighted((a - b).abs().mean(1))),
    "huberLoss": ([M, M], lambda a, b: F.huber_loss(a, b, delta=0.5)),
    "crossEntropyLoss, classes": ([M], lambda x: F.cross_entropy(x, CLASSES, label_smoothing=0.1)),
    "crossEntropyLoss, distributions": ([M, M], lambda x, t: weighted(F.cross_entropy(x, t.softmax(1), reduction="none"))),
    "binaryCrossEntropyLoss": ([M, M], lambda x, t: F.binary_cross_entropy_with_logits(x, t.sigmoid())),
    "relu6": ([M], lambda x: F.relu6(9 * x)),
    "log1p": ([M], lambda x: torch.log1p(0.7 * x)),
    "log1p, near zero": ([M], lambda x: torch.log1p(1e-7 * x) * 1e7),
    "batchNorm": ([M, [4], [4], [4], [4]], lambda x, mean, var, offset, scale: (x - mean) / (var + 2.001).sqrt() * scale + offset),
    "einsum, batched": ([[2, 3, 4], [5, 2, 4]], lambda *operands: torch.einsum("bij,kbj->kib", *operands)),
    "einsum, three operands": ([[2, 3, 2], M, [5]], lambda *operands: torch.einsum("ijm,jk,l->li", *operands)),
    "R1 penalty": ([[2, 4, 4, 2], [3, 3, 2, 3], [12, 1]], r1_penalty),
    "path-length penalty": ([[2, 3], [2, 3, 3, 3], [3, 3, 3, 2]], path_length),
}


def gradients(scalar, inputs):
    return torch.autograd.grad(scalar, inputs, create_graph=True, allow_unused=True, materialize_grads=True)


def compute_reference(shapes, function):
    """y, the gradients of L = Σ w y², and the gradients of P = Σ |∇L|²."""
    inputs = [create_pattern(shape, seed).requires_grad_() for seed, shape in enumerate(shapes)]
    y = function(*inputs)
    first = gradients((y.square() * (create_pattern(y.shape, 9) + 1.5)).sum(), inputs)
    second = gradients(sum(gradient.square().sum() for gradient in first), inputs)
    return {"inputs": shapes, "value": summarize(y), "first": [*map(summarize, first)], "second": [*map(summarize, second)]}


def train(make_optimizer, make_schedule=None, clip=None):
    """Twenty full-batch steps of dense, batch normalization, tanh, dense."""
    network = torch.nn.Sequential(torch.nn.Linear(4, 5, bias=False), torch.nn.BatchNorm1d(5), torch.nn.Tanh(), torch.nn.Linear(5, 2))
    for seed, weight in enumerate([network[0].weight, network[3].weight, network[3].bias]):
        weight.data = create_pattern(weight.shape, seed)
    optimizer = make_optimizer(network.parameters())
    schedule = make_schedule and make_schedule(optimizer)
    for _ in range(20):
        optimizer.zero_grad()
        F.mse_loss(network(create_pattern([8, 4], 3)), create_pattern([8, 2], 4)).backward()
        if clip:
            torch.nn.utils.clip_grad_norm_(network.parameters(), clip)
        optimizer.step()
        if schedule:
            schedule.step()
    names = {"hidden/weight": "0.weight", "norm/scale": "1.weight", "norm/mean": "1.running_mean", "norm/variance": "1.running_var", "out/bias": "3.bias"}
    return {ours: summarize(network.state_dict()[theirs]) for ours, theirs in names.items()}


def plateau_factors(losses):
    optimizer = torch.optim.SGD([torch.zeros(1)], lr=1)
    schedule = torch.optim.lr_scheduler.ReduceLROnPlateau(optimizer, factor=0.5, patience=1, threshold=0, min_lr=0.2)
    return {"losses": losses, "factors": [schedule.step(loss) or optimizer.param_groups[0]["lr"] for loss in losses]}


def write_fixture(name, entries):
    lines = [f"{json.dumps(key)}:{json.dumps(value, separators=(',', ':'))}" for key, value in entries.items()]
    (SOURCE / name).write_text("{\n" + ",\n".join(lines) + "\n}\n")


write_fixture("engine/fixtures/operations.json", {name: compute_reference(*case) for name, case in CASES.items()})
write_fixture(
    "training/fixtures/training.json",
    {
        "adam": train(lambda weights: torch.optim.Adam(weights, 0.02, weight_decay=0.1)),
        "adamW, one cycle, clipped": train(
            lambda weights: torch.optim.AdamW(weights, 0.05, (0.5, 0.9), 1e-3, 0.2),
            lambda optimizer: torch.optim.lr_scheduler.OneCycleLR(optimizer, 0.05, 20, cycle_momentum=False),
            clip=0.3,
        ),
        "plateau": plateau_factors([5, 4, 4, 4.5, 3, 3, 3, 3, 3, 3, 3, 2]),
    },
)
