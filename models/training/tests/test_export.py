"""These need PyTorch, which CI does not install."""

import pytest

torch = pytest.importorskip("torch")

from transformers import MBartConfig, MBartForConditionalGeneration  # noqa: E402

from plainly_training.__main__ import MODELS  # noqa: E402
from plainly_training.checkpoint import train  # noqa: E402
from plainly_training.classifier.export import Quantized, load_bundle, load_phrases  # noqa: E402
from plainly_training.classifier.phrases import buckets  # noqa: E402
from plainly_training.classifier.predict import framed, predict  # noqa: E402
from plainly_training.optimise import DEVICE  # noqa: E402
from plainly_training.parser.labels import apply_script, script_of  # noqa: E402
from plainly_training.parser.treebank import Word  # noqa: E402
from plainly_training.rewriter import export, network  # noqa: E402
from plainly_training.vocabulary import Vocabulary  # noqa: E402


def test_the_committed_classifier_loads_back_into_pytorch():
    model, vocabulary = load_bundle(MODELS / "classifier")
    sentence = "Payment shall be effected forthwith, and receipt shall be acknowledged forthwith."
    loaded = model(torch.tensor([framed(vocabulary, sentence)])).sentence.item()
    phrases = load_phrases(MODELS / "classifier")
    remembered = phrases[buckets(framed(vocabulary, sentence), len(phrases))].sum()
    exported = Quantized(MODELS / "classifier", vocabulary).logits(sentence)
    assert loaded == pytest.approx(exported[0], abs=0.2)
    assert remembered == pytest.approx(exported[1], abs=1e-4)


def test_padding_changes_no_output():
    model, vocabulary = load_bundle(MODELS / "classifier")
    rows = [framed(vocabulary, text) for text in ("You can pay online.", "Payment shall be effected by cheque alone.")]
    together = predict(model.to(DEVICE), rows)
    for i, row in enumerate(rows):
        alone = predict(model, [row])
        assert together.sentence[i] == pytest.approx(alone.sentence[0], abs=0.05)
        assert together.tokens[i] == pytest.approx(alone.tokens[0], abs=0.05)


def test_an_mbart_checkpoint_is_pruned_exported_and_loaded_back(tmp_path):
    full = Vocabulary.load(MODELS / "classifier/tokenizer.json", {})
    shape = {f"{side}_{name}": 2 for side in ("encoder", "decoder") for name in ("layers", "attention_heads")}
    config = MBartConfig(
        vocab_size=len(full.pieces), d_model=32, encoder_ffn_dim=64, decoder_ffn_dim=64, scale_embedding=True, **shape
    )
    MBartForConditionalGeneration(config).save_pretrained(tmp_path / "checkpoint")
    full.save(tmp_path / "checkpoint/tokenizer.json")

    vocabulary = network.with_special(full.pruned([["You can pay online."]], 1000))
    model = network.pretrained(str(tmp_path / "checkpoint"), vocabulary).eval()
    export.export_bundle(model, vocabulary, "sentences", tmp_path / "bundle")
    loaded, _ = export.load_bundle(tmp_path / "bundle")
    ids = torch.tensor([vocabulary.encode("You can pay online.")])
    assert torch.allclose(
        loaded(ids, decoder_input_ids=ids).logits, model(ids, decoder_input_ids=ids).logits, atol=0.05
    )


@pytest.mark.parametrize(("form", "lemma"), [("Legnagyobb", "nagy"), ("NAV-nak", "NAV"), ("yra", "būti"), ("I", "I")])
def test_a_script_makes_its_lemma(form, lemma):
    assert apply_script(form, script_of(Word(form, lemma))) == lemma


def test_a_resumed_run_ends_with_the_weights_of_an_unbroken_one(tmp_path, monkeypatch):
    monkeypatch.setattr("plainly_training.checkpoint._SECONDS_BETWEEN_CHECKPOINTS", -1)

    def run(checkpoint):
        torch.manual_seed(1)
        model = torch.nn.Linear(3, 1)
        rates = [(list(model.parameters()), 0.1)]
        return model, train(model, rates, range(1, 25), lambda n: model(torch.rand(3) * n).sum() ** 2, checkpoint, 2)

    unbroken, steps = run(tmp_path / "unbroken.pt")
    assert list(steps) == [12, 24]
    assert next(run(tmp_path / "broken.pt")[1]) == 12
    resumed, steps = run(tmp_path / "broken.pt")
    assert list(steps) == [24]
    assert torch.equal(resumed.weight, unbroken.weight)
