"""Writes packages/vision/src/images/fixtures/oracle.json: image operations by Pillow and SciPy."""

import json
from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage

pixels = np.random.default_rng(0).integers(0, 256, (10, 16))
plane = (pixels / 255).astype(np.float32)
y, x = np.mgrid[:10, :16] + 0.5
source_coordinates = [-0.1 * x + 1.1 * y + 0.5 - 0.5, 0.9 * x + 0.2 * y + 1 - 0.5]


def compute_within_class_variance(level):
    return sum(side.size * side.var() for side in (pixels[pixels <= level], pixels[pixels > level]))


def to_list(values):
    return np.asarray(values, dtype=float).round(5).ravel().tolist()


oracle = {
    "width": 16,
    "height": 10,
    "pixels": pixels.ravel().tolist(),
    "resized": to_list(Image.fromarray(plane).resize((7, 23), Image.BILINEAR)),
    "blurred": to_list(ndimage.gaussian_filter(plane, (2, 1), mode="nearest", truncate=3)),
    "warped": to_list(ndimage.map_coordinates(plane, source_coordinates, order=1, mode="grid-constant", cval=0.5)),
    "otsu": min(range(pixels.min(), pixels.max()), key=compute_within_class_variance),
}
output_path = Path(__file__).parents[2] / "packages/vision/src/images/fixtures/oracle.json"
output_path.write_text(json.dumps(oracle) + "\n")
