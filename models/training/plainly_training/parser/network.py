"""An encoder over pieces, an LSTM over tokens, and the heads for tags, lemmas, arcs and relations."""

from pathlib import Path
from typing import Any, NamedTuple

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn.functional import dropout, embedding_bag, gelu, relu
from transformers import AutoConfig, AutoModel

from plainly_training.encoder import real, run_layer, spread
from plainly_training.parser.labels import RELATIONS, SPELLING_BUCKETS, Labels
from plainly_training.vocabulary import PAD

WIDTH, SPELLING, ARC, RELATION, LEMMA = 384, 64, 192, 128, 64
# An arc's score knows its length and direction, up to this many tokens.
REACH = 24
IMPOSSIBLE = -1e4


class Inputs(NamedTuple):
    """A batch. The first token of each sentence is the root, whose piece is the encoder's first."""

    ids: Tensor
    first: Tensor
    last: Tensor
    spelling: Tensor
    present: Tensor
    language: Tensor


class Parser(nn.Module):
    def __init__(self, encoder: Any, labels: Labels) -> None:
        super().__init__()
        self.encoder, self.labels, self.noise = encoder, labels, 0.0
        self.spelling = nn.Embedding(SPELLING_BUCKETS, SPELLING)
        self.token = nn.Linear(2 * encoder.config.hidden_size + SPELLING, WIDTH)
        self.token_norm = nn.LayerNorm(WIDTH)
        self.onward = nn.LSTM(WIDTH, WIDTH // 2, batch_first=True)
        self.backward = nn.LSTM(WIDTH, WIDTH // 2, batch_first=True)
        self.context_norm = nn.LayerNorm(WIDTH)
        self.factors = nn.Linear(WIDTH, len(labels.factors))
        self.tag_bias = nn.Parameter(torch.zeros(len(labels.tags)))
        self.lemma = nn.Linear(WIDTH, LEMMA)
        self.scripts = nn.Embedding(len(labels.scripts), LEMMA)
        self.dependent, self.governor = nn.Linear(WIDTH, ARC), nn.Linear(WIDTH, ARC)
        self.biaffine, self.distance = nn.Linear(ARC, ARC), nn.Linear(ARC, 2 * REACH + 1)
        self.relation_dependent, self.relation_governor = nn.Linear(WIDTH, RELATION), nn.Linear(WIDTH, RELATION)
        self.relation = nn.Linear(RELATION, len(RELATIONS))
        for small in (self.spelling, self.scripts, self.biaffine):
            nn.init.normal_(small.weight, std=0.02)
        # A tag's logit is the sum of its factors', so a rare combination of features learns from the common ones.
        made_of = [[factor in tag.split() for _, tag in labels.tags] for factor in labels.factors]
        foreign = [[IMPOSSIBLE * (own != language) for own, _ in labels.tags] for language in labels.languages]
        self.register_buffer("made_of", torch.tensor(made_of).float(), persistent=False)
        self.register_buffer("foreign", torch.tensor(foreign), persistent=False)

    def forward(self, inputs: Inputs) -> Tensor:
        """Return each token's state, padded."""
        mask, present = inputs.ids != PAD, inputs.present
        pieces = real(self.encoder.embeddings(input_ids=inputs.ids), mask)
        for layer in self.encoder.encoder.layer:
            pieces = run_layer(layer, pieces, mask, pieces, mask)
        lengths = mask.sum(1)
        starts = (lengths.cumsum(0) - lengths)[:, None]
        ends = [pieces.index_select(0, (starts + place)[present]) for place in (inputs.first, inputs.last)]
        spelling = embedding_bag(inputs.spelling[present], self.spelling.weight, mode="sum")
        tokens = spread(self._noisy(self.token_norm(self.token(torch.cat([*ends, spelling], -1)))), present)
        # Two one-way LSTMs on padded rows are several times faster on a CPU than a two-way one on packed rows.
        places = torch.arange(present.shape[1], device=present.device)
        mirror = ((present.sum(1, keepdim=True) - 1 - places) % len(places))[..., None]
        backward = self.backward(tokens.take_along_dim(mirror, 1))[0].take_along_dim(mirror, 1)
        return self._noisy(self.context_norm(tokens + torch.cat([self.onward(tokens)[0], backward], -1)))

    def _noisy(self, x: Tensor) -> Tensor:
        return dropout(x, self.noise, self.training)

    def tag_logits(self, states: Tensor, language: Tensor) -> Tensor:
        return (self.factors(states) @ self.made_of).float() + self.tag_bias + self.foreign[language]

    def script_logits(self, states: Tensor, fitting: Tensor) -> Tensor:
        """Score only the scripts that fit each token; fitting is padded with -1."""
        logits = (self.scripts(fitting.clamp(min=0)) * self.lemma(states)[:, None]).sum(-1)
        return logits.float().masked_fill(fitting < 0, IMPOSSIBLE)

    def arc_logits(self, states: Tensor, present: Tensor) -> Tensor:
        """Return, for each token, the logit of each token as its head."""
        dependents, governors = gelu(self.dependent(states)), gelu(self.governor(states))
        places = torch.arange(present.shape[1], device=present.device)
        offsets = places - places[:, None]
        distance = self.distance(dependents).take_along_dim((offsets.clamp(-REACH, REACH) + REACH)[None], 2)
        logits = (self.biaffine(dependents) @ governors.transpose(1, 2)).float() + distance * (places > 0)
        return logits.masked_fill(~present[:, None] | (offsets == 0), IMPOSSIBLE)

    def relation_logits(self, states: Tensor, heads: Tensor) -> Tensor:
        governors = self.relation_governor(states).take_along_dim(heads.clamp(min=0)[..., None], 1)
        return self.relation(relu(self.relation_dependent(states) + governors)).float()

    def save(self, folder: Path) -> None:
        self.encoder.config.save_pretrained(folder)
        save_file(self.state_dict(), folder / "parser.safetensors")

    @classmethod
    def load(cls, folder: Path, labels: Labels) -> "Parser":
        model = cls(AutoModel.from_config(AutoConfig.from_pretrained(folder), add_pooling_layer=False), labels)
        model.load_state_dict(load_file(folder / "parser.safetensors"))
        return model.eval()
