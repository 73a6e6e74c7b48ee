"""Writes a safetensors file with the reference library, for the tests of our reader."""

from pathlib import Path

import torch
from safetensors.torch import save_file

values = torch.tensor([[1.5, -2.0, 0.0], [2**-20, 1024.0, float("inf")]])
tensors = {"f32": values, "f16": values.half(), "bf16": values.bfloat16(), "i8": torch.tensor([-3, 4, 5], dtype=torch.int8)}
save_file(tensors, Path(__file__).parents[2] / "packages/core/src/model-file/fixtures/reference.safetensors", {"format": "pt"})
