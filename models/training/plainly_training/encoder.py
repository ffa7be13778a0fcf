"""A pretrained BERT encoder as the classifier and the parser use it: cut down, run without padding, and exported."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention
from transformers import AutoModel, BertConfig, BertModel

from plainly_training.files import Row
from plainly_training.graph import Graph
from plainly_training.vocabulary import PAD, Vocabulary

WINDOW = 256
_SHAPE = ("vocab_size", "hidden_size", "intermediate_size", "num_hidden_layers", "num_attention_heads")


def prune_pretrained(name: str, full: Vocabulary, pruned: Vocabulary, out: Path) -> None:
    """Save a pretrained encoder with only the embeddings of the pruned vocabulary."""
    encoder = AutoModel.from_pretrained(name, add_pooling_layer=False)
    rows = encoder.get_input_embeddings().weight[[full.ids[piece] for piece, _ in pruned.pieces]]
    encoder.set_input_embeddings(nn.Embedding.from_pretrained(rows.detach(), freeze=False))
    encoder.config.vocab_size, encoder.config.pad_token_id = len(rows), PAD
    encoder.save_pretrained(out)


def lowest_layers(base: Path, layers: int) -> Any:
    return AutoModel.from_pretrained(base, add_pooling_layer=False, dtype=torch.float32, num_hidden_layers=layers)


def without_dropout(encoder: Any) -> None:
    """Dropout is slow on a CPU."""
    for module in encoder.modules():
        if isinstance(module, nn.Dropout):
            module.p = 0.0


def freeze(encoder: Any, layers: int) -> None:
    """Leave the embeddings and the lowest layers as they are, which saves their backward pass."""
    for module in (encoder.embeddings, *encoder.encoder.layer[:layers]):
        module.requires_grad_(False)


@torch.no_grad()
def narrow(encoder: Any, inner: int) -> None:
    """Keep only the strongest units of each feed-forward layer, which is where most of the time goes."""
    for layer in encoder.encoder.layer:
        up, down = layer.intermediate.dense, layer.output.dense
        kept = (up.weight.norm(dim=1) * down.weight.norm(dim=0)).topk(inner).indices
        up.weight, up.bias = nn.Parameter(up.weight[kept]), nn.Parameter(up.bias[kept])
        down.weight = nn.Parameter(down.weight[:, kept].contiguous())
    encoder.config.intermediate_size = inner


@torch.no_grad()
def projected(encoder: Any, sample: Sequence[Sequence[int]], width: int, inner: int) -> Any:
    """Return a narrower encoder that starts out computing much the same, in the main directions of these states."""
    narrow(encoder.eval(), inner)
    outputs = (encoder(torch.tensor([ids]), output_hidden_states=True).hidden_states[:-1] for ids in sample)
    states = torch.cat([layer[0] / layer[0].std() for layers in outputs for layer in layers])
    basis = torch.linalg.eigh(states.T @ states).eigenvectors[:, -width:]
    heads = width * encoder.config.num_attention_heads // encoder.config.hidden_size
    shape = shape_of(encoder) | {"hidden_size": width, "num_attention_heads": heads}
    small = BertModel(BertConfig(**shape, pad_token_id=PAD, max_position_embeddings=WINDOW), add_pooling_layer=False)
    for kind in ("word", "position", "token_type"):
        own, wide = (getattr(model.embeddings, f"{kind}_embeddings").weight for model in (small, encoder))
        own.copy_((wide[: len(own)] * encoder.embeddings.LayerNorm.weight) @ basis)
    # The new norms make states of unit size, and the old ones did not.
    size = encoder.embeddings(input_ids=torch.tensor([sample[0]])).matmul(basis).std()
    for name, own in small.encoder.named_modules():
        if isinstance(own, nn.Linear):
            wide = encoder.encoder.get_submodule(name)
            if name.endswith("output.dense"):
                own.weight.copy_(basis.T @ wide.weight[:, : own.in_features] / size)
                own.bias.copy_(basis.T @ wide.bias / size)
            else:
                own.weight.copy_(wide.weight[: own.out_features] @ basis * size)
                own.bias.copy_(wide.bias[: own.out_features])
    without_dropout(small)
    return small


def run_layer(layer: Any, queries: Tensor, asked: Tensor, context: Tensor, mask: Tensor) -> Tensor:
    """Run one layer on the real tokens alone. Only attention sees padding, which is a fifth of a batch."""
    own = layer.attention.self
    query, key, value = (
        spread(rows, where).unflatten(2, (own.num_attention_heads, -1)).transpose(1, 2)
        for rows, where in ((own.query(queries), asked), (own.key(context), mask), (own.value(context), mask))
    )
    # On a CPU, attention's backward pass is several times slower in bf16.
    with torch.autocast("cpu", enabled=False):
        attended = scaled_dot_product_attention(query.float(), key.float(), value.float(), mask[:, None, None])
    merged = layer.attention.output(real(attended.transpose(1, 2).flatten(2), asked), queries)
    result: Tensor = layer.output(layer.intermediate(merged), merged)
    return result


def real(table: Tensor, mask: Tensor) -> Tensor:
    """Return the rows of a padded batch that are not padding."""
    return table.flatten(0, 1).index_select(0, _places(mask))


def spread(rows: Tensor, mask: Tensor) -> Tensor:
    """Undo real."""
    return rows.new_zeros(mask.numel(), rows.shape[1]).index_copy_(0, _places(mask), rows).view(*mask.shape, -1)


def _places(mask: Tensor) -> Tensor:
    return mask.flatten().nonzero()[:, 0]


def shape_of(encoder: Any) -> Row:
    return {name: getattr(encoder.config, name) for name in _SHAPE}


def exported_encoder(manifest: Row, weights: dict[str, Tensor]) -> Any:
    """Return an empty encoder for a bundle's weights, and add the one weight that the export leaves out."""
    config = BertConfig(**manifest["encoder"], pad_token_id=PAD, max_position_embeddings=manifest["window"])
    weights["encoder.embeddings.token_type_embeddings.weight"] = torch.zeros(2, config.hidden_size)
    return BertModel(config, add_pooling_layer=False)


def export_embeddings(g: Graph, encoder: Any, ids: str) -> str:
    embeddings = encoder.embeddings
    # The one token type is added into the positions.
    positions = embeddings.position_embeddings.weight[:WINDOW] + embeddings.token_type_embeddings.weight[0]
    placed = g.first_rows(g.constant(positions, "encoder.embeddings.position_embeddings.weight"), ids)
    x = g.op("Add", g.lookup(ids, "encoder.embeddings.word_embeddings", embeddings.word_embeddings.weight), placed)
    return g.norm(x, "encoder.embeddings.LayerNorm", embeddings.LayerNorm)


def export_layer(g: Graph, encoder: Any, index: int, queries: str, context: str, mask: str = "") -> str:
    name, layer = f"encoder.encoder.layer.{index}", encoder.encoder.layer[index]
    own, merge = layer.attention.self, layer.attention.output
    attended = g.attention(
        g.linear(queries, f"{name}.attention.self.query", own.query),
        g.linear(context, f"{name}.attention.self.key", own.key),
        g.linear(context, f"{name}.attention.self.value", own.value),
        own.num_attention_heads,
        mask,
    )
    merged = g.linear(attended, f"{name}.attention.output.dense", merge.dense)
    x = g.norm(merged, f"{name}.attention.output.LayerNorm", merge.LayerNorm, skip=queries)
    wide = g.op("Gelu", g.linear(x, f"{name}.intermediate.dense", layer.intermediate.dense))
    narrowed = g.linear(wide, f"{name}.output.dense", layer.output.dense)
    return g.norm(narrowed, f"{name}.output.LayerNorm", layer.output.LayerNorm, skip=x)
