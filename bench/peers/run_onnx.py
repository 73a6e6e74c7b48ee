"""Checks an .onnx file against the standard and runs it. Reads { name: { shape, data } } and prints flat outputs."""

import json
import sys

import numpy as np
import onnx
import onnxruntime

onnx.checker.check_model(sys.argv[1], full_check=True)
session = onnxruntime.InferenceSession(sys.argv[1])
arrays = json.load(sys.stdin)
types = {"tensor(float)": np.float32, "tensor(int32)": np.int32}
feeds = {
    port.name: np.array(arrays[port.name]["data"], types[port.type]).reshape(arrays[port.name]["shape"])
    for port in session.get_inputs()
}
print(json.dumps([output.flatten().tolist() for output in session.run(None, feeds)]))
