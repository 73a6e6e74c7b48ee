"""Times the dating paper's ten-network ensemble in PyTorch, on the names of the papyri's training set.

Request: {"data": directory of train.jsonl.gz, "seconds": optional cap}. Networks train in turn until all ten
have finished or the cap has passed; `finished` counts those that early stopping or the last epoch ended.
"""

import copy
import gzip
import json
import sys
import time

import numpy as np
import torch
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_selection import VarianceThreshold
from sklearn.model_selection import KFold
from sklearn.preprocessing import MultiLabelBinarizer, StandardScaler
from torch import nn

FOLDS, EPOCHS, PATIENCE, BATCH = 10, 500, 50, 512
LAYERS = [(512, 0.36, 1e-4), (256, 0.3, 1e-4), (128, 0.3, 1e-4), (64, 0.3, 1e-5)]  # units, dropout, L2


def load_papyri(directory):
    with gzip.open(f"{directory}/train.jsonl.gz") as lines:
        documents = [document for document in map(json.loads, lines) if document["persons"] or document["places"]]
    names = [
        [f"{kind}:{name}" for kind in ("persons", "places") for name in document[kind]] for document in documents
    ]
    bounds = np.array([[document["yearFrom"], document["yearTo"]] for document in documents], np.float32)
    one_hot = MultiLabelBinarizer(sparse_output=True).fit_transform(names).astype(np.float32)
    return one_hot, (bounds + (bounds < 0)).mean(1)  # There is no year 0.


def build_network(inputs):
    """The network, and its parameter groups: a weight decay of 2 λ is the gradient of an L2 penalty of λ."""
    layers, groups = [], []
    for units, dropout, l2 in LAYERS:
        linear, norm = nn.Linear(inputs, units), nn.BatchNorm1d(units)
        nn.init.kaiming_normal_(linear.weight)
        layers += [linear, nn.ReLU(), norm, nn.Dropout(dropout)]
        groups += [{"params": [linear.weight], "weight_decay": 2 * l2}, {"params": [linear.bias, *norm.parameters()]}]
        inputs = units
    output = nn.Linear(inputs, 1)
    return nn.Sequential(*layers, output, nn.Flatten(0)), [*groups, {"params": output.parameters()}]


def train_network(x, y, validation_x, validation_y, deadline):
    network, groups = build_network(x.shape[1])
    optimizer = torch.optim.Adam(groups, 1e-2, fused=True)
    plateau = torch.optim.lr_scheduler.ReduceLROnPlateau(optimizer, factor=0.5, patience=7, min_lr=5e-7)
    best_error, best_epoch, start = np.inf, 0, time.perf_counter()
    for epoch in range(1, EPOCHS + 1):
        network.train()
        for batch in torch.randperm(len(x)).split(BATCH):
            optimizer.zero_grad()
            nn.functional.l1_loss(network(x[batch]), y[batch]).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimizer.step()
        with torch.no_grad():
            error = nn.functional.l1_loss(network.eval()(validation_x), validation_y).item()
        plateau.step(error)
        if error < best_error:
            best_error, best_epoch, best_weights = error, epoch, copy.deepcopy(network.state_dict())
        if epoch - best_epoch >= PATIENCE or time.perf_counter() > deadline:
            break
    network.load_state_dict(best_weights)
    return {"epochs": epoch, "bestEpoch": best_epoch, "seconds": time.perf_counter() - start, "error": best_error}


request = json.loads(sys.argv[1])
torch.manual_seed(0)
torch.set_flush_denormal(True)  # decayed weights would otherwise slow it down
names, years = load_papyri(request["data"])
start = time.perf_counter()
deadline = start + request.get("seconds", np.inf)
features = TruncatedSVD(1000, random_state=0).fit_transform(VarianceThreshold(1e-3).fit_transform(names))
span = float(np.ptp(years))
targets = torch.from_numpy((years - years.min()) / span)

networks = []
for train_rows, validation_rows in KFold(FOLDS, shuffle=True, random_state=42).split(features):
    scaled = torch.from_numpy(StandardScaler().fit(features[train_rows]).transform(features))
    run = train_network(scaled[train_rows], targets[train_rows], scaled[validation_rows], targets[validation_rows], deadline)
    if time.perf_counter() > deadline:
        break
    networks.append({**run, "error": run["error"] * span})
print(json.dumps({"seconds": time.perf_counter() - start, "finished": len(networks), "networks": networks}))
