"""Occlusion against one plain forward pass a span, on the same network. Needs the extra `local`."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence

from benchmarks.timing import Result, median_ms
from glassbox.domain.errors import ModelError
from glassbox.lenses.white_box import Tokens, look, occlude, occlusions, open_up
from glassbox.llm.loading import load_local
from glassbox.llm.model import Message, Prompt

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
TOLERANCE = 1e-4

# The applicants are invented.
FACTS = """monthly income: ${}
monthly debt payments: $1,605
new payment: $473
debt-to-income ratio: {}%
highest ratio allowed: 43%
credit score: {}
late payments in two years: 0
months in the present job: 30"""
EXAMPLES = [
    (
        FACTS.format("6,900", 30, 712),
        "The ratio of 30% is within the limit of 43%, so the loan is affordable.",
    ),
    (
        FACTS.format("4,400", 47, 655),
        "The ratio of 47% is above the limit of 43%, so the debts are too high.",
    ),
    (
        FACTS.format("5,500", 38, 690),
        "The ratio of 38% is within the limit of 43%, so the loan is affordable.",
    ),
]
CASE = FACTS.format("4,000", 52, 701)
WRITTEN = "The ratio of 52% is above the limit of 43%, so the debts are too high."
PROMPT = Prompt(
    (
        Message("system", "Say in one sentence whether the loan is affordable, using only the facts given."),
        *(
            turn
            for facts, reply in EXAMPLES
            for turn in (Message("user", facts), Message("assistant", reply))
        ),
        Message("user", CASE),
    ),
    max_tokens=40,
)
SENTENCE = "The applicant earns little and already owes a great deal, so the lender decided that the loan was"


def plain_falls(network, prompts: Sequence[Tokens], target: Tokens) -> list[float]:
    """The baseline, which keeps no cache and computes only the logits that it needs."""
    import torch

    scores = []
    with torch.inference_mode():
        for prompt in prompts:
            tokens = torch.tensor([prompt + target[:-1]], device=network.device)
            logits = network(tokens, use_cache=False, logits_to_keep=len(target)).logits[0]
            scores.append(float(logits.cpu().double().log_softmax(-1)[range(len(target)), target].sum()))
    return [scores[0] - score for score in scores[1:]]


def run() -> Iterator[Result]:
    try:
        model = load_local(MODEL)
    except ModelError as error:
        sys.exit(str(error))
    lines = CASE.splitlines()
    prompts, target = occlusions(model, PROMPT, lines, WRITTEN)
    yield _compare(
        f"Occlude {len(lines)} lines of a {len(prompts[0])}-token prompt",
        model,
        lambda: occlude(model, PROMPT, lines, WRITTEN),
        lambda: plain_falls(model.network, prompts, target),
    )
    for text in (SENTENCE, CASE):
        yield _by_token(model, text)


def _by_token(model, text: str) -> Result:
    insides = open_up(model)
    tokens = insides.encode(text)
    prompts = [tokens, *(tokens[:index] + tokens[index + 1 :] for index in range(len(tokens)))]
    predicted, _ = insides.guesses(tokens)[-1]
    return _compare(
        f"Occlude each of {len(tokens)} tokens",
        model,
        lambda: [attribution.log_delta for attribution in look(insides, text).attributions],
        lambda: plain_falls(model.network, prompts, (predicted,)),
    )


def _compare(name: str, model, ours: Callable[[], list], plain: Callable[[], list]) -> Result:
    from glassbox.llm.packing import Reader

    values = {}

    def from_cold() -> None:
        model.reader = Reader(model.network)
        values["ours"] = ours()

    jobs = {"ours": from_cold, "plain": lambda: values.update(plain=plain())}
    times = median_ms(jobs, rounds=3, calls=1, clock=time.perf_counter)
    gap = max(abs(a - b) for a, b in zip(values["ours"], values["plain"], strict=True))
    if gap > TOLERANCE:
        sys.exit(f"{name}: the two methods differ by {gap:.1e}")
    peer = f"a forward pass a span (values within {gap:.0e})"
    return Result(name, times["ours"] / 1000, times["plain"] / 1000, "s", peer, target=0.5)
