"""Mean-pooled embeddings with PyTorch: one text per forward pass as in the Neural Scribe, or batched, or in bf16."""

import json
import sys
import time
import unicodedata
from pathlib import Path

import torch
from transformers import AutoModel, AutoTokenizer

request = json.loads(sys.argv[1])
texts = json.loads(Path(request["texts"]).read_text(encoding="utf-8"))
if request["stripsAccents"]:
    apostrophes = str.maketrans(dict.fromkeys("\u02bc\u2019\u02b9\u1fbd\u1fbe\u1fbf", "'"))
    decomposed = (unicodedata.normalize("NFD", text.translate(apostrophes)) for text in texts)
    texts = ["".join(c for c in text if unicodedata.category(c) != "Mn").lower() for text in decomposed]
tokenizer = AutoTokenizer.from_pretrained(request["model"])
model = AutoModel.from_pretrained(request["model"]).eval()


@torch.no_grad()
def embed_texts(batch_texts, batch_size):
    start, vectors = time.perf_counter(), []
    for offset in range(0, len(batch_texts), batch_size):
        inputs = tokenizer(batch_texts[offset : offset + batch_size], return_tensors="pt", padding=True, truncation=True, max_length=512)
        mask = inputs["attention_mask"].unsqueeze(-1)
        vectors += ((model(**inputs).last_hidden_state.float() * mask).sum(1) / mask.sum(1)).tolist()
    return vectors, (time.perf_counter() - start) / len(batch_texts)


sample = [texts[index] for index in request["sample"]]
embed_texts(sample[:1], 1)
embeddings, loop = embed_texts(sample, 1)
_, batched = embed_texts(sorted(sample, key=len), 8)
model = model.bfloat16()
# Without bf16 instructions this is several times slower, so it gets few texts.
_, bf16 = embed_texts(sample[:: request["bf16Step"]], 1)
print(json.dumps({"ids": tokenizer(texts)["input_ids"], "embeddings": embeddings, "seconds": {"loop": loop, "batched": batched, "bf16": bf16}}))
