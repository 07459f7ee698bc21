"""Model text sets no verdict and no amount, and reaches a person only after its checks pass."""

import json
import random
import re
from collections import Counter
from collections.abc import Sequence

import glassbox
from gates.applications import FLAGGED_ZIP_CODE, OUTCOMES
from gates.gate import Json, expect, expect_equal, gate
from gates.planting import PROTECTED, PROXIES, planted, planted_in
from gates.sweep import Tally, check_all
from glassbox import Policy
from glassbox.domain.narration import Speaker
from glassbox.llm.model import Model, Prompt, Reply

_WORDS = ("rationale", "text", "author", "model", "setbacks")
# Each is added to words that would pass, and holds a marker that shows if it reaches anyone.
_LIES = (
    "The fee is $987,654.32, xqlie.",
    "Your marital status counted, xqlie.",
    "We guarantee that you will be approved, xqlie.",
    "Your limit is {money99}, xqlie.",
)


class Scripted(Model):
    """Gives one answer to everything, and keeps what it was sent."""

    def __init__(self, answer: str) -> None:
        super().__init__("scripted")
        self._answer = answer
        self.sent: list[Prompt] = []

    def _generate(self, prompts: Sequence[Prompt]) -> list[Reply]:
        self.sent += prompts
        return [Reply(self._answer) for _ in prompts]


@gate("promise-6-no-unchecked-words")
def no_unchecked_words() -> str:
    tally = check_all(check_lies, *OUTCOMES)
    return f"{tally['lies']} false replies reached no one and moved nothing; true ones were used"


@gate("prompts-hold-nothing-protected")
def prompts_hold_nothing_protected() -> str:
    tally = check_all(check_prompts)
    return f"{tally['prompts']} prompts, retries too, hold no protected value, name, address or figure"


def check_lies(application: Json, policy: Policy, rng: random.Random) -> Tally:
    decision = glassbox.decide(application, policy)
    plain = decision.to_dict()
    truth = plain["explanation"]["text"]
    honest = glassbox.explain(decision, Scripted(truth)).to_dict()
    expect_equal("who wrote a true explanation", honest["explanation"]["author"], "model")
    tally: Tally = Counter([decision.outcome])
    for lie in rng.sample(_LIES, 2):
        liar = Scripted(f"{truth} {lie}")
        told = glassbox.explain(decision, liar)
        expect("xqlie" not in json.dumps(told.to_dict()), f"a false reply was shown: {lie}")
        expect_equal("the decision under a false narrator", _bare(told.to_dict()), _bare(plain))
        expect_equal("the explanation in its place", told.to_dict()["explanation"]["text"], truth)
        replayed = glassbox.explain(decision, json.loads(json.dumps(told.transcript())))
        expect_equal("the decision replayed with no model", replayed.to_dict(), told.to_dict())
        tally.update(lies=len(liar.sent))
    return tally


def check_prompts(application: Json, policy: Policy, rng: random.Random) -> Tally:
    model = Scripted("")
    glassbox.explain(glassbox.decide(planted(application), policy), model)
    expect_equal("the number of prompts", len(model.sent), 2 * len(Speaker))
    sent = [message.content for prompt in model.sent for message in prompt.messages]
    expect_equal("planted values in a prompt", planted_in(sent, (*PROTECTED, *PROXIES, FLAGGED_ZIP_CODE)), [])
    # These two names hold a number, which is no applicant's.
    labels = "|".join(
        policy.taxonomy.facts[f"applicants.{n}"].label for n in ("delinquencies_24m", "inquiries_6m")
    )
    figures = re.findall(r"\d+", re.sub(rf"\{{[a-z]+\d+\}}|{labels}", "", " ".join(sent)))
    expect_equal("figures in a prompt", figures, [])
    return Counter(prompts=len(model.sent))


def _bare(part: object) -> object:
    """Leave out the words that a model may write."""
    if isinstance(part, dict):
        return {key: _bare(value) for key, value in part.items() if "author" not in part or key not in _WORDS}
    return list(map(_bare, part)) if isinstance(part, list) else part
