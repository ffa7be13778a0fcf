"""Writes the samples with which the Go tests check that Go and Python agree."""

import json
from pathlib import Path

import numpy as np
import shap
import torch
from scipy.special import expit

from plainly_training.bundle import read_manifest
from plainly_training.classifier.effort import log_letters
from plainly_training.classifier.export import Quantized
from plainly_training.files import Row
from plainly_training.parser.batching import Batcher
from plainly_training.parser.export import load_bundle as load_parser
from plainly_training.parser.fit import predict
from plainly_training.parser.treebank import Tree, Word, format_conllu
from plainly_training.rewriter import export
from plainly_training.rewriter.lessons import Lesson, span_lesson
from plainly_training.rewriter.stages import encode
from plainly_training.vocabulary import END, Vocabulary

_TEXTS = {
    "en": [
        "The fee shall be remitted prior to the commencement of the works, and the council will issue a receipt.",
        "You can pay online.",
        "A literal </s> or <pad> stays text, as do “quotes”, ﬁgures – 12½% of €2,024 – and 😀.",
    ],
    "hu": [
        "Amennyiben a kérelem elbírálása során hiány kerül megállapításra, úgy az ügyfél részére értesítést küldünk.",
        "A kérelmet benyújthatja\u00a0posta\u0301n is.\r\n",
    ],
    "lt": [
        "Asmenys, gaunantys išmoką, privalo informuoti savivaldybę, jeigu pasikeičia jų gyvenamoji vieta.",
        "Paskambinkite mums rytoj.",
    ],
}
_TOKENIZED = {
    "en": "The children 's forms were sent to London on 12 May .",
    "hu": "A legnagyobb összeget a NAV 2021-ben kapta meg .",
    "lt": "Savivaldybė gyventojams išsiuntė 15 laiškų .",
}
_EXPLAINED = "Payment shall be effected forthwith by cheque."


def write_samples(models: Path, out: Path) -> None:
    manifest = read_manifest(models / "classifier")
    vocabulary = Vocabulary.load(models / "classifier/tokenizer.json", manifest["fold"])
    model = Quantized(models / "classifier", vocabulary)

    def score(language: str, text: str) -> float:
        fitted = manifest["calibration"][language]
        wording, own = model.logits(text) @ [fitted["scale"], fitted["phrases"]] + fitted["shift"], fitted["effort"]
        features = [model.effort(text), wording, log_letters([text])[0]]
        return float(expit(np.dot(features, [own["scale"], own["wording"], own["length"]]) + own["shift"]))

    words = np.array(_EXPLAINED.split())
    explainer = shap.ExactExplainer(
        lambda masks: np.array([score("en", " ".join(words[mask > 0])) for mask in masks]), np.zeros((1, len(words)))
    )
    samples = {
        "scores": [
            {"language": language, "text": text, "ids": vocabulary.encode(text), "score": score(language, text)}
            for language, texts in _TEXTS.items()
            for text in texts
        ],
        "shap": {"text": _EXPLAINED, "values": explainer(np.ones((1, len(words)))).values[0].tolist()},
        "trees": _trees(models / "parser"),
        "generated": _generated(models / "rewriter"),
    }
    out.write_text(json.dumps(samples, ensure_ascii=False) + "\n", encoding="utf-8")


def _trees(folder: Path) -> list[Row]:
    model, vocabulary = load_parser(folder)
    bare = [Tree(language, [Word(form) for form in text.split()]) for language, text in _TOKENIZED.items()]
    parses = predict(model, Batcher(vocabulary, model.labels), bare)
    return [{"language": tree.language, "tree": format_conllu([tree])} for _, tree in parses]


def _generated(folder: Path) -> list[Row]:
    model, vocabulary = export.load_bundle(folder)
    rows = []
    for language, texts in _TEXTS.items():
        fields = texts[0].split()
        lessons = [(span_lesson(language, fields, start, None), "spans") for start in range(6)]
        for lesson, writes in [*lessons, (Lesson(language, fields, []), "sentences")]:
            source, search = encode(vocabulary, lesson)[0], export.SEARCH[writes]
            prompt = torch.tensor([[END, source[0]]])
            output = model.generate(torch.tensor([source]), decoder_input_ids=prompt, do_sample=False, **search)
            if (ids := output[0].tolist())[-1] == END:
                rows.append({"language": language, "source": source[1:-1], "search": search, "output": ids[2:-1]})
    return rows
