"""The letters for the six invented samples, under `demo` and from the sample lender."""

from copy import deepcopy

import glassbox
from gates.applications import FLAGGED_ZIP_CODE, sample
from gates.gate import Json, expect, expect_equal, gate
from glassbox import Application
from glassbox.notices.compose import compose
from glassbox.notices.formats import Format, render
from glassbox.notices.lender import load_lender
from glassbox.notices.letter import Letter, NoticeError
from glassbox.notices.matter import Matter

_KINDS = {
    "maria": "approval",
    "jordan": "approval",
    "sam": "adverse_action",
    "riley": "adverse_action",
    "casey": "incompleteness",
    "avery": None,
}
_IN_A_DENIAL = {
    "the action": "your application is denied",
    "the reason": "Excessive obligations in relation to income",
    "its value and limit": "52.0%, above the limit of 43%",
    "the right to a free report": "free copy of your report",
    "the bureau's address": "P.O. Box 100, Anytown",
    "the score": "Your credit score: 705",
    "the key factors": "Short account history",
    "the ECOA notice": "The Federal Equal Credit Opportunity Act prohibits creditors from discriminating",
    "the agency": "1775 Duke Street, Alexandria",
}


@gate("notice-true-and-whole")
def notice_true_and_whole() -> str:
    for name, kind in _KINDS.items():
        expect_equal(f"the letter for {name}", (letter := _letter(sample(name))) and letter.kind, kind)
    flagged = sample("sam")
    flagged["applicants"][0]["address"]["zip_code"] = FLAGGED_ZIP_CODE
    drafted = glassbox.decide(flagged, "demo").to_dict()["draft"]["reasons"]
    [struck] = [reason["text"] for reason in drafted if reason["rule"] == "lending_area"]
    text = _text(_letter(flagged))
    for part, words in _IN_A_DENIAL.items():
        expect(words in text, f"the denial lacks {part}")
    expect(struck not in text, "the denial gives a reason that the reviewer struck")
    first, second = (letter and render(letter, Format.PDF) for letter in (_letter(flagged), _letter(flagged)))
    expect(first == second, "one decision gave two PDFs that differ")
    return f"5 letters and a refusal; a denial has all {len(_IN_A_DENIAL)} parts, and no struck reason"


@gate("notice-keeps-scores-apart")
def notice_keeps_scores_apart() -> str:
    joint, scores = sample("sam"), (705, 583, 661)
    for role, score in zip(("co_borrower", "guarantor"), scores[1:], strict=True):
        other = deepcopy(joint["applicants"][0]) | {"name": "Kit Specimen", "role": role, "incomes": []}
        other["credit"]["score"] = score
        joint["applicants"].append(other)
    for applicant in (0, 1):
        text = _text(_letter(joint, applicant))
        shown = [score for score in scores if f" {score}" in text]
        expect_equal(f"the scores in the letter of applicant {applicant}", shown, [scores[applicant]])
    expect(_letter(joint, 2) is None, "a guarantor got a notice")
    return "each of two borrowers is told their own score alone, and the guarantor gets no notice"


def _letter(given: Json, applicant: int = 0) -> Letter | None:
    application = Application.parse(given)
    matter = Matter.of(application, glassbox.decide(application, "demo"))
    try:
        return compose(matter, load_lender("sample"), applicant)
    except NoticeError:
        return None


def _text(letter: Letter | None) -> str:
    return " ".join(render(letter, Format.TXT).decode().split()) if letter else ""
