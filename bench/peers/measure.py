"""What a peer of `npm run bench` needs: its request, and the counterparts of `time` and `score` in bench/speed/job.ts.

The request has `job`, `size`, `directory` and the fields of the job's `peer.request`. The result is printed at exit.
"""

import atexit
import json
import re
import sys
from pathlib import Path
from time import perf_counter, process_time

request = json.loads(sys.argv[1])
size, directory = request["size"], Path(request["directory"])
device = "cpu" if request.get("device", "cpu") == "cpu" else "cuda"
steps, scores = {}, {}
atexit.register(lambda: print(json.dumps({"steps": steps, "scores": scores})))


def get_peak_megabytes():
    # getrusage would count the memory of the process that started this one.
    return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def time(step, work, once=False):
    spent, repeats = 0, request["repeats"]
    for run in range(1 if once else repeats["runs"]):
        cpu, wall = process_time(), perf_counter()
        result = work()
        if device == "cuda":
            sys.modules["torch"].cuda.synchronize()
        cpu, wall = process_time() - cpu, perf_counter() - wall
        best = steps.setdefault(step, {"cpuSeconds": cpu, "wallSeconds": wall, "peakMegabytes": get_peak_megabytes()})
        best.update(cpuSeconds=min(cpu, best["cpuSeconds"]), wallSeconds=min(wall, best["wallSeconds"]))
        spent += cpu if run > 0 else 0
        if cpu >= repeats["firstSeconds"] or spent >= repeats["seconds"]:
            break
    return result


def score(name, value):
    scores[name] = float(value)
