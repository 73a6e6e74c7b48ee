"""Writes a tiny BERT and RoBERTa with random weights, and the token ids and embeddings that transformers gives for them."""

import json
import re
import shutil
import tempfile
import unicodedata
from pathlib import Path

import torch
from tokenizers import ByteLevelBPETokenizer
from transformers import AutoModel, AutoTokenizer, BertConfig, BertForMaskedLM, BertTokenizer, RobertaConfig, RobertaModel

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "packages/stylometry/src/encoder/fixtures"
MODELS = {"bert": ROOT / "examples/samples/tiny-bert", "roberta": FIXTURES / "tiny-roberta"}
EMBEDDED_TEXTS = ["καὶ ὁ λόγος ἦν πρὸς τὸν θεόν", "ἀλλὰ", "οὐ γὰρ ἐν σοφίᾳ, ἀλλ’ ἐν δυνάμει τε καὶ ἔργῳ", "Ἡ Πόλις"]
SIZES = dict(hidden_size=16, intermediate_size=24, num_hidden_layers=2, num_attention_heads=2)
TOKENIZED_TEXTS = ["καὶ ὁ λόγος", "Ἡ Πόλις ΚΑΙ α中β", "α [MASK] β <mask> γ νεον"]
BERT, ROBERTA = {"tokenizer_class": "BertTokenizer"}, {"tokenizer_class": "RobertaTokenizer"}
GENERIC = {"tokenizer_class": "PreTrainedTokenizerFast"}
CASED = {"normalizer": {"lowercase": False}}
PREFIXED = {"pre_tokenizer": {"add_prefix_space": True}}
ADDED = {"added_tokens_decoder": {"ID": {"content": "νεον", "normalized": True, "special": False}}}

# model, tokenizer_config.json (None: absent), overrides of tokenizer.json (None: vocabulary files only)
CASES = [
    ("bert", None, CASED),
    ("bert", BERT, CASED),
    ("bert", GENERIC, CASED),
    ("bert", {"do_lower_case": False}, {}),
    ("bert", {"do_lower_case": False, **GENERIC}, {}),
    ("bert", {"strip_accents": False}, {}),
    ("bert", BERT, {"normalizer": {"strip_accents": False}}),
    ("bert", {"tokenize_chinese_chars": False}, {}),
    ("bert", BERT, {"normalizer": {"handle_chinese_chars": False}}),
    ("bert", None, None),
    ("bert", {"do_lower_case": False, "strip_accents": True}, None),
    ("bert", {"cls_token": "[MASK]", "unk_token": {"__type": "AddedToken", "content": "[PAD]"}}, None),
    ("bert", ADDED, None),
    ("roberta", None, None),
    ("roberta", {"add_prefix_space": True}, None),
    ("roberta", {"add_prefix_space": True}, {}),
    ("roberta", ROBERTA, PREFIXED),
    ("roberta", GENERIC, PREFIXED),
    ("roberta", {"add_prefix_space": True, **GENERIC}, {}),
]


def strip_accents(word):
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def randomize_weights(model):
    """A new model has zero biases and unit LayerNorm scales, which would hide a mistake in either."""
    for name, weight in model.named_parameters():
        weight.data = 0.2 * torch.randn_like(weight) + name.endswith("LayerNorm.weight")
    return model


def write_models():
    torch.manual_seed(0)
    works = [re.findall(r"[^\W\d]+", path.read_text()) for path in sorted(ROOT.glob("examples/samples/prose/*"))]
    letters = "αβγδεζηθικλμνξοπρσςτυφχψω"
    words = sorted({strip_accents(word) for work in works for word in work} - set(letters))
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", ",", "’", "'", *letters, *(f"##{c}" for c in letters), *words]
    config = BertConfig(vocab_size=len(vocabulary), max_position_embeddings=160, **SIZES)
    randomize_weights(BertForMaskedLM(config)).save_pretrained(MODELS["bert"])
    BertTokenizer(vocab={token: index for index, token in enumerate(vocabulary)}, do_lower_case=True).save_pretrained(MODELS["bert"])

    MODELS["roberta"].mkdir(exist_ok=True)
    tokenizer = ByteLevelBPETokenizer()
    tokenizer.train_from_iterator(map(" ".join, works), vocab_size=330, special_tokens=["<s>", "<pad>", "</s>", "<unk>", "<mask>"])
    tokenizer.save_model(str(MODELS["roberta"]))
    config = RobertaConfig(vocab_size=330, max_position_embeddings=66, type_vocab_size=1, layer_norm_eps=1e-5, **SIZES)
    config.save_pretrained(MODELS["roberta"])
    weights = randomize_weights(RobertaModel(config)).state_dict()
    name = "encoder.layer.0.intermediate.dense.weight"
    weights[name] = weights[name].T.contiguous().T  # transposed strides, as in checkpoints converted from TensorFlow
    torch.save(weights, MODELS["roberta"] / "pytorch_model.bin")


@torch.no_grad()
def embed_texts(directory):
    ids, model = AutoTokenizer.from_pretrained(directory)(EMBEDDED_TEXTS)["input_ids"], AutoModel.from_pretrained(directory).eval()
    return {"ids": ids, "embeddings": [model(torch.tensor([row])).last_hidden_state[0].mean(0).tolist() for row in ids]}


def write_fixture(name, content):
    (FIXTURES / name).write_text(json.dumps(content, ensure_ascii=False) + "\n")


def read_tokenizer_json(model):
    with tempfile.TemporaryDirectory() as directory:
        AutoTokenizer.from_pretrained(MODELS[model]).save_pretrained(directory)
        return json.loads(Path(directory, "tokenizer.json").read_text())


def run_case(model, settings, overrides):
    tokenizer = json.loads(json.dumps(tokenizers[model]))
    vocabulary = tokenizer["model"]["vocab"]
    settings = settings and json.loads(json.dumps(settings).replace('"ID"', f'"{len(vocabulary)}"'))
    with tempfile.TemporaryDirectory() as directory:
        shutil.copytree(MODELS[model], directory, ignore=shutil.ignore_patterns("tokenizer*"), dirs_exist_ok=True)
        if settings is not None:
            Path(directory, "tokenizer_config.json").write_text(json.dumps(settings))
        if overrides is not None:
            for component, fields in overrides.items():
                tokenizer[component].update(fields)
            Path(directory, "tokenizer.json").write_text(json.dumps(tokenizer))
        elif model == "bert":
            Path(directory, "vocab.txt").write_text("\n".join(vocabulary))
        ids = AutoTokenizer.from_pretrained(directory)(TOKENIZED_TEXTS)["input_ids"]
    return {"model": model, "settings": settings, "overrides": overrides, "ids": ids}


write_models()
write_fixture("embeddings.json", {"texts": EMBEDDED_TEXTS, **{model: embed_texts(directory) for model, directory in MODELS.items()}})
tokenizers = {model: read_tokenizer_json(model) for model in MODELS}
cases = [run_case(*case) for case in CASES]
write_fixture("tokenizers.json", {"texts": TOKENIZED_TEXTS, "robertaTokenizer": tokenizers["roberta"], "cases": cases})
