"""A training step of the scribal-hand networks in PyTorch: the peer of bench/speed/jobs/hands.ts."""

import torch
from hands_networks import HandNetworks
from measure import device, request, size, time

torch.manual_seed(0)
batch_size, hand_count, sign_count = request["batchSize"], request["hands"], request["signs"]
images = (torch.rand(batch_size, 1, 64, 64) < 0.12).float()
ids = [
    torch.randint(count, (batch_size * pairs,), device=device)
    for pairs in (1, request["negativeCount"])
    for count in (hand_count, sign_count)
]

# Both memory formats are timed under one name, and the faster one counts.
for memory_format in (torch.contiguous_format, torch.channels_last):
    model = HandNetworks(size, hand_count, sign_count).to(device, memory_format=memory_format)
    optimizer = torch.optim.Adam(model.parameters(), 1e-4, fused=True)
    batch = images.to(device, memory_format=memory_format)

    def run_step():
        optimizer.zero_grad()
        model(batch, batch, *ids).backward()
        optimizer.step()

    run_step()
    time("step", run_step)
