"""What `--demo` runs: a model made of keyword rules, and invented documents for it to read."""

import json
import re
from collections.abc import Sequence

from glassbox.lenses.documents.rows import Row
from glassbox.lenses.labels.task import LABELS, document_in
from glassbox.llm.model import Model, Prompt, Reply

ENOUGH = 2
CUES = {
    r"\b(verify|confirm|enter|send|reset) your (\w+ )?(password|pin|account|identity|card)\b": 2,
    r"\b(gift cards?|wire transfer|bitcoin|you have won|claim your \w+)\b": 2,
    r"\b(urgent(ly)?|immediately|final notice|within \d+ (hours|minutes))\b": 1,
    r"\b(suspended|locked|deactivated|will be closed)\b": 1,
    r"\bclick (here|(this|the) link)\b": 1,
    "รหัสผ่าน|โอนเงิน|รับรางวัล": 2,
    "ด่วน|ระงับ": 1,
}

DOCUMENT = """\
From: helpdesk@larkfield-mail.example
Subject: Your mailbox

We are moving to a new server \u2014 please confirm your password
at the page below within 12 hours, and keep this note for your records."""

_SAMPLES = {
    DOCUMENT: "suspicious",
    "I am in a meeting. Buy four gift cards for a client and text me the codes.": "suspicious",
    "Final notice: your parcel is held at the depot. Click here to pay the fee.": "suspicious",
    "Our bank has changed. Please pay this month's invoice to the new account below.": "suspicious",
    "The choir meets on Thursday this week, as the hall is being painted.": "benign",
    "Thank you all for the gift card. I spent it on a very good atlas.": "benign",
}
ROWS = [Row(line, document, label) for line, (document, label) in enumerate(_SAMPLES.items(), 1)]


class ToyModel(Model):
    """Gives the first label to a document with enough signs of a scam, and the last to any other."""

    def __init__(self, labels: tuple[str, ...] = LABELS) -> None:
        super().__init__("toy")
        self._labels = labels

    def _generate(self, prompts: Sequence[Prompt]) -> list[Reply]:
        return [Reply(json.dumps(self._read(document_in(prompt)))) for prompt in prompts]

    def _read(self, document: str) -> dict[str, object]:
        signs = {
            match[0]: weight
            for cue, weight in CUES.items()
            for match in re.finditer(cue.replace(" ", r"\s+"), document, re.IGNORECASE)
        }
        score = sum({" ".join(sign.lower().split()): weight for sign, weight in signs.items()}.values())
        if score >= ENOUGH:
            label, evidence, rationale = self._labels[0], list(signs), "It uses wording that scams use."
        else:
            opening = " ".join(document.split()[:5])
            label, evidence, rationale = self._labels[-1], [opening], "It has too few signs of a scam."
        confidence = round(min(0.65 + 0.2 * abs(score + 0.5 - ENOUGH), 0.99), 2)
        return {"label": label, "confidence": confidence, "evidence": evidence, "rationale": rationale}
