"""Reads a photograph as upright grayscale pixels with Pillow."""

import numpy as np
from measure import directory, size, time
from PIL import Image, ImageOps

time("reading", lambda: np.asarray(ImageOps.exif_transpose(Image.open(directory / f"{size}.jpg")).convert("L")))
