"""The encoder with its three heads."""

from pathlib import Path
from typing import Any, NamedTuple

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention
from transformers import AutoConfig, AutoModel, PreTrainedModel

from plainly_training.data.edits import STRATEGIES
from plainly_training.vocabulary import PAD, Vocabulary

WINDOW = 256


class Output(NamedTuple):
    sentence: Tensor
    tokens: Tensor
    strategies: Tensor
    summary: Tensor


class Classifier(nn.Module):
    """The word head reads the last layer but one, so that the exported last layer need only compute the first token."""

    def __init__(self, encoder: PreTrainedModel) -> None:
        super().__init__()
        self.encoder = encoder
        width = encoder.config.hidden_size
        self.sentence = nn.Linear(width, 1)
        self.word = nn.Linear(width, 1)
        self.strategy = nn.Linear(width, len(STRATEGIES))
        # How much the words that an editor would remove add to the sentence's logit.
        self.word_share = nn.Parameter(torch.tensor(0.5))
        nn.init.constant_(self.word.bias, -3.0)

    def forward(self, ids: Tensor, embedded: Tensor | None = None) -> Output:
        mask = ids != PAD
        inputs = {"input_ids": ids} if embedded is None else {"inputs_embeds": embedded}
        encoder: Any = self.encoder
        *lower, last = encoder.encoder.layer
        states = _real(encoder.embeddings(**inputs), mask)
        for layer in lower:
            states = _layer(layer, states, mask, states, mask)
        lengths = mask.sum(1)
        summary = _layer(last, states[lengths.cumsum(0) - lengths], mask[:, :1], states, mask).float()
        with torch.autocast(ids.device.type, enabled=False):
            tokens = _spread(self.word(states.float()), mask).squeeze(-1)
            strongest = tokens.masked_fill(~mask, -1e4).logsumexp(-1)
            sentence = self.sentence(summary).squeeze(-1) + self.word_share * strongest
            return Output(sentence, tokens, self.strategy(summary), summary)

    def save(self, folder: Path) -> None:
        self.encoder.config.save_pretrained(folder)
        save_file({name: value.half() for name, value in self.state_dict().items()}, folder / "classifier.safetensors")

    @classmethod
    def load(cls, folder: Path) -> "Classifier":
        model = cls(AutoModel.from_config(AutoConfig.from_pretrained(folder), add_pooling_layer=False))
        model.load_state_dict(load_file(folder / "classifier.safetensors"))
        return model.eval()

    @classmethod
    def start_from(cls, base: Path, layers: int) -> "Classifier":
        """Start from a pretrained encoder's lowest layers."""
        return cls(
            AutoModel.from_pretrained(base, add_pooling_layer=False, dtype=torch.float32, num_hidden_layers=layers)
        )

    def without_dropout(self) -> None:
        for module in self.modules():
            if isinstance(module, nn.Dropout):
                module.p = 0.0

    def freeze(self, layers: int) -> None:
        """Leave the embeddings and the lowest layers as they are, which saves their backward pass."""
        encoder: Any = self.encoder
        for module in (encoder.embeddings, *encoder.encoder.layer[:layers]):
            module.requires_grad_(False)

    def shorten(self, layers: int) -> None:
        """Keep the lowest layers, and the last, which has learnt to sum up the sentence."""
        encoder: Any = self.encoder
        *lower, last = encoder.encoder.layer
        encoder.encoder.layer = nn.ModuleList([*lower[: layers - 1], last])
        encoder.config.num_hidden_layers = len(encoder.encoder.layer)

    @torch.no_grad()
    def narrow(self, inner: int) -> None:
        """Keep only the strongest units of each feed-forward layer, which is where most of the time goes."""
        encoder: Any = self.encoder
        for layer in encoder.encoder.layer:
            up, down = layer.intermediate.dense, layer.output.dense
            kept = (up.weight.norm(dim=1) * down.weight.norm(dim=0)).topk(inner).indices
            up.weight, up.bias = nn.Parameter(up.weight[kept]), nn.Parameter(up.bias[kept])
            down.weight = nn.Parameter(down.weight[:, kept].contiguous())
        encoder.config.intermediate_size = inner


def _layer(layer: Any, queries: Tensor, asked: Tensor, context: Tensor, mask: Tensor) -> Tensor:
    """Run one layer on the real tokens alone. Only attention sees padding, which is a fifth of a batch."""
    own = layer.attention.self
    query, key, value = (
        _spread(rows, where).unflatten(2, (own.num_attention_heads, -1)).transpose(1, 2)
        for rows, where in ((own.query(queries), asked), (own.key(context), mask), (own.value(context), mask))
    )
    attended = scaled_dot_product_attention(query, key, value, mask[:, None, None]).transpose(1, 2)
    merged = layer.attention.output(_real(attended.flatten(2), asked), queries)
    result: Tensor = layer.output(layer.intermediate(merged), merged)
    return result


def _real(table: Tensor, mask: Tensor) -> Tensor:
    return table.flatten(0, 1).index_select(0, _places(mask))


def _spread(rows: Tensor, mask: Tensor) -> Tensor:
    return rows.new_zeros(mask.numel(), rows.shape[1]).index_copy_(0, _places(mask), rows).view(*mask.shape, -1)


def _places(mask: Tensor) -> Tensor:
    return mask.flatten().nonzero()[:, 0]


def prune_pretrained(name: str, full: Vocabulary, pruned: Vocabulary, out: Path) -> None:
    """Save a pretrained encoder with only the embeddings of the pruned vocabulary."""
    encoder = AutoModel.from_pretrained(name, add_pooling_layer=False)
    rows = encoder.get_input_embeddings().weight[[full.ids[piece] for piece, _ in pruned.pieces]]
    encoder.set_input_embeddings(nn.Embedding.from_pretrained(rows.detach(), freeze=False))
    encoder.config.vocab_size, encoder.config.pad_token_id = len(rows), PAD
    encoder.save_pretrained(out)
