"""The encoder with its heads."""

from pathlib import Path
from typing import Any, NamedTuple

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, PreTrainedModel

from plainly_training.data.edits import STRATEGIES
from plainly_training.encoder import real, run_layer, spread
from plainly_training.vocabulary import PAD


class Output(NamedTuple):
    sentence: Tensor
    tokens: Tensor
    strategies: Tensor
    summary: Tensor
    effort: Tensor | None


class Classifier(nn.Module):
    """The word head reads the last layer but one, so that the exported last layer need only compute the first token."""

    def __init__(self, encoder: PreTrainedModel, effort: bool) -> None:
        super().__init__()
        self.encoder = encoder
        width = encoder.config.hidden_size
        self.sentence = nn.Linear(width, 1)
        self.word = nn.Linear(width, 1)
        self.strategy = nn.Linear(width, len(STRATEGIES))
        # A bundle need not have this head.
        self.effort = nn.Linear(width, 1) if effort else None
        # How much the words that an editor would remove add to the sentence's logit.
        self.word_share = nn.Parameter(torch.tensor(0.5))
        nn.init.constant_(self.word.bias, -3.0)

    def forward(self, ids: Tensor, embedded: Tensor | None = None) -> Output:
        mask = ids != PAD
        inputs = {"input_ids": ids} if embedded is None else {"inputs_embeds": embedded}
        encoder: Any = self.encoder
        *lower, last = encoder.encoder.layer
        states = real(encoder.embeddings(**inputs), mask)
        for layer in lower:
            states = run_layer(layer, states, mask, states, mask)
        lengths = mask.sum(1)
        summary = run_layer(last, states[lengths.cumsum(0) - lengths], mask[:, :1], states, mask).float()
        with torch.autocast(ids.device.type, enabled=False):
            tokens = spread(self.word(states.float()), mask).squeeze(-1)
            strongest = tokens.masked_fill(~mask, -1e4).logsumexp(-1)
            sentence = self.sentence(summary).squeeze(-1) + self.word_share * strongest
            effort = self.effort(summary).squeeze(-1) if self.effort else None
            return Output(sentence, tokens, self.strategy(summary), summary, effort)

    def save(self, folder: Path) -> None:
        self.encoder.config.save_pretrained(folder)
        save_file({name: value.half() for name, value in self.state_dict().items()}, folder / "classifier.safetensors")

    @classmethod
    def load(cls, folder: Path) -> "Classifier":
        model = cls(AutoModel.from_config(AutoConfig.from_pretrained(folder), add_pooling_layer=False), effort=True)
        model.load_state_dict(load_file(folder / "classifier.safetensors"))
        return model.eval()
