"""Looking inside a local model: what each layer would say, and how likely a text is after many prompts."""

from collections.abc import Iterator, Sequence
from typing import Any

import torch
from torch import Tensor
from transformers import DynamicCache

from glassbox.domain.errors import ModelError, Problem
from glassbox.llm.local import LocalModel
from glassbox.llm.packing import Past, Row, Tokens, cut, shared_length

# Longer rows multiply matrices more efficiently, but spend more on attention that the mask discards.
ROW_TOKENS = 512
FINAL_NORMS = (
    "norm",
    "ln_f",
    "final_layer_norm",
    "final_layernorm",
    "final_norm",
    "norm_f",
    "embedding_norm",
)


class Insides:
    def __init__(self, model: LocalModel) -> None:
        self.name, self._model, self._network = model.name, model, model.network

    def encode(self, text: str) -> Tokens:
        return self._model.encode(text)

    def spell(self, token: int) -> str:
        with self._model.busy:
            return str(self._model.tokenizer.decode([token], clean_up_tokenization_spaces=False))

    def guesses(self, tokens: Tokens) -> list[tuple[int, float]]:
        """Return the likeliest next token and its probability, as each layer in turn has it."""
        self._check_fits(len(tokens))
        with self._model.busy, torch.inference_mode():
            unread, options = tokens, {}
            if self._model.reader and len(tokens) > 1:
                past, _ = self._model.reader.read(tokens[:-1])
                unread, options = tokens[-1:], {"cache": DynamicCache(past)}
            output = self._run(unread, output_hidden_states=True, **options)
            # The first state is the embedding. The last is already normed, and gave the logits.
            inner = output.hidden_states[1:-1]
            early = [self._unembed(inner)] if inner else []
            best = torch.cat([*early, output.logits[0, -1:]]).softmax(dim=-1).max(dim=-1)
        return list(zip(best.indices.tolist(), best.values.tolist(), strict=True))

    def log_probs(self, prompts: Sequence[Tokens], target: Tokens) -> list[float]:
        """Return `target`'s log-probability after each prompt. What they share is read once."""
        self._check_fits(max(map(len, prompts)) + len(target) - 1)
        sequences = [prompt + target[:-1] for prompt in prompts]
        first, *others = dict.fromkeys(sequences)
        with self._model.busy, torch.inference_mode():
            if not self._model.reader:
                scores = {s: _score(self._run(s).logits[0, -len(target) :], target) for s in (first, *others)}
            else:
                past, logits = self._model.reader.read(first, keep=len(target))
                scores = {first: _score(logits, target)}
                for branches in _rows(first, others, len(target)):
                    scores |= self._score_row(past, branches, target)
        return [scores[sequence] for sequence in sequences]

    def _score_row(self, trunk: Past, branches: dict[Tokens, int], target: Tokens) -> dict[Tokens, float]:
        """Score sequences in one pass. `branches` gives the point at which each leaves the trunk."""
        shared = max(branches.values())
        tokens = [token for sequence, fork in branches.items() for token in sequence[fork:]]
        sees = torch.zeros(len(tokens), shared + len(tokens), dtype=torch.bool)
        keep: list[int] = []
        end = 0
        for sequence, fork in branches.items():
            start, end = end, end + len(sequence) - fork
            sees[start:end, :fork] = True
            sees[start:end, shared + start : shared + end].fill_(True).tril_()
            keep += range(end - len(target), end)
        logits = Row(self._network, [cut(trunk, 0, shared)], len(tokens)).extend(tokens, sees, keep)
        return {s: _score(part, target) for s, part in zip(branches, logits.split(len(target)), strict=True)}

    def _unembed(self, states: Sequence[Tensor]) -> Tensor:
        """Put early states in the last layer's place, so the model's own norm, head and scaling apply."""
        stacked = torch.stack([state[:, -1] for state in states], dim=1)
        with self._final_norm().register_forward_pre_hook(lambda *_: (stacked,)):
            logits: Tensor = self._run((0,) * len(states)).logits[0]
        return logits

    def _final_norm(self) -> Any:
        for owner in (self._network.get_decoder(), self._network.base_model):
            for name in FINAL_NORMS:
                if isinstance(norm := getattr(owner, name, None), torch.nn.Module):
                    return norm
        raise ModelError(Problem("model", "its final norm was not found, so its layers cannot be read"))

    def _run(self, tokens: Tokens, **options: Any) -> Any:
        return self._network(input_ids=torch.tensor([tokens], device=self._network.device), **options)

    def _check_fits(self, length: int) -> None:
        if length > self._model.context:
            message = f"is too long: {length} tokens, for a context of {self._model.context}"
            raise ModelError(Problem("prompt", message))


def _rows(trunk: Tokens, sequences: Sequence[Tokens], scored: int) -> Iterator[dict[Tokens, int]]:
    row: dict[Tokens, int] = {}
    size = 0
    for sequence in sequences:
        fork = min(shared_length(trunk, sequence), len(sequence) - scored)
        if row and size + len(sequence) - fork > ROW_TOKENS:
            yield row
            row, size = {}, 0
        row[sequence] = fork
        size += len(sequence) - fork
    if row:
        yield row


def _score(logits: Tensor, target: Tokens) -> float:
    # A sum of 50,000 terms in fp32 is off by more than the network's own rounding.
    return float(logits.cpu().double().log_softmax(dim=-1)[range(len(target)), target].sum())
