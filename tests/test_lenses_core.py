"""The lenses' core, on invented texts and on judges that are plain functions."""

import itertools
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from glassbox.lenses.calibration import calibrate
from glassbox.lenses.consistency import Variant, stress
from glassbox.lenses.faithfulness import probe
from glassbox.lenses.grounding import locate, locate_in_text, occurrences
from glassbox.lenses.trials import UNSTEADY, Answer


@pytest.mark.parametrize(
    ("quote", "source", "found"),
    [
        ("pay today", "Please pay today.", "pay today"),
        (" pay  today ", "Please pay\r\n\u00a0today.", "pay\r\n\u00a0today"),
        (
            'it\'s "due" - now',
            "So it\u2019s \u201cdue\u201d \u2014 now",
            "it\u2019s \u201cdue\u201d \u2014 now",
        ),
        ("5,000", "Not 15,000, but 5,000.", "5,000"),
        ("not share it", "Do not share it.", "not share it"),
        ("send the code", "Do not wait, send the code.", "send the code"),
        ("send the code", "Don't wait and send the code.", "send the code"),
        ("score: 700", "collateral: none\nscore: 700", "score: 700"),
        ("700", "appraised: no\nscore is: 700", "700"),
        ("โอนเงิน", "กรุณาโอนเงินวันนี้", "โอนเงิน"),
        ("โอนเงิน", "ไม่ต้องรอ โอนเงินวันนี้", "โอนเงิน"),
        ("a (b) [c] *", "see a (b) [c] * here", "a (b) [c] *"),
    ],
)
def test_a_true_quote_is_located(quote, source, found):
    citation = locate(quote, source)
    assert citation.verified
    assert source[citation.start : citation.end] == found


@pytest.mark.parametrize(
    ("quote", "source", "fault"),
    [
        ("pay tomorrow", "Please pay today.", "not in the source"),
        ("", "Please pay.", "not in the source"),
        (" . ", "Please pay . Now", "not in the source"),
        ("do share it", "Please do not share it.", "not in the source"),
        ("5,000", "A fee of 15,000.", "figure"),
        ("5,000", "A fee of 5,000,000.", "figure"),
        ("fee of 5", "A fee of 5.75.", "figure"),
        ("75 a day", "A fee of 5.75 a day.", "figure"),
        ("$40", "A balance of -$40.", "figure"),
        ("๕๐๐", "ยอด๑๕๐๐บาท", "figure"),
        ("safe", "This link is unsafe.", "word"),
        ("You can", "You can't pay.", "word"),
        ("share your PIN", "Do not share your PIN.", "negation"),
        ("share your PIN", "DON\u2019T share your PIN.", "negation"),
        ("send your PIN", "We will never ask you to\nsend your PIN.", "negation"),
        ("action is needed", "No action is needed.", "negation"),
        ("The card will", "The card will not be closed.", "negation"),
        ("refundable", "It is non-refundable.", "negation"),
        ("โอนเงิน", "ไม่ต้องโอนเงิน", "negation"),
    ],
)
def test_a_misquote_is_a_miss_that_says_why(quote, source, fault):
    citation = locate(quote, source)
    assert citation[1:4] == (-1, -1, False)
    assert fault in citation.fault


def test_occurrences_are_the_places_that_would_be_accepted():
    assert occurrences("50", "50 or 150 or 50") == [(0, 2), (13, 15)]


@given(st.text(), st.text(max_size=12), st.text())
def test_what_is_located_is_the_quote(before, quote, after):
    source = before + quote + after
    citation = locate(quote, source)
    assert citation.verified != bool(citation.fault)
    if citation.verified:
        assert list(filter(str.isalnum, source[citation.start : citation.end])) == list(
            filter(str.isalnum, quote)
        )
    assert all(found.end <= len(source) for found in locate_in_text(quote + after, source))


@pytest.mark.parametrize(
    ("rationale", "expected"),
    [
        ("It asks for 15000 dollars.", {"15000": True}),
        ("It asks for $5,000.", {"$5,000": False}),
        ("The ratio is about 52 percent.", {"52 percent": True}),
        ("The ratio is 52%.", {"52%": False}),
        ("It is about 20,000.", {"20,000": False}),
        ("A rate of 3%, over 3 days.", {"3%": False, "3": True}),
        ("It is -3.", {"-3": False}),
        ('It says "wire it," and \u201cor else\u201d.', {"wire it": True, "or else": False}),
        ("The sender's words are 'wire it', and aren't 'call us'.", {"wire it": True, "call us": False}),
        ("It's the sender's tone.", {}),
    ],
)
def test_a_rationales_own_figures_and_phrases_are_located(rationale, expected):
    source = "You owe $15,000.00, or 51.96% of it: wire it in 3 days."
    assert {c.quote: c.verified for c in locate_in_text(rationale, source)} == expected


class Judge:
    def __init__(self, rule):
        self.rule, self.calls = rule, []

    def __call__(self, inputs, *, afresh=False):
        self.calls.append((list(inputs), afresh))
        return [label if isinstance(label, Answer) else Answer(label) for label in map(self.rule, inputs)]


def probe_letters(cited, judge, **options):
    facts = frozenset("abc")
    return probe(Answer(True), cited, without=facts.difference, only=frozenset, judge=judge, **options)


def test_erasure_tells_load_bearing_from_decorative_in_one_batch():
    judge = Judge(lambda facts: "a" in facts)
    result = probe_letters("ab", judge)
    assert (result.necessary, result.decorative) == (["a"], ["b"])
    assert result.load_bearing
    assert result.sufficient
    assert len(judge.calls) == 1


def test_citing_the_wrong_thing_is_unfaithful():
    result = probe_letters("b", Judge(lambda facts: "a" in facts))
    assert (result.load_bearing, result.sufficient, result.doubt) == (False, False, None)


def test_citing_half_of_the_grounds_is_not_sufficient():
    result = probe_letters("a", Judge(lambda facts: facts >= {"a", "c"}))
    assert (result.load_bearing, result.sufficient) == (True, False)


def test_citing_nothing_does_not_pass():
    result = probe_letters("", Judge(bool))
    assert not result.load_bearing
    assert "nothing is cited" in result.doubt


def test_an_error_on_erasure_is_no_flip():
    result = probe_letters("a", Judge(lambda facts: "a" in facts or Answer(error="timed out")))
    assert (result.load_bearing, result.necessary, result.decorative) == (False, [], [])
    assert result.doubt == "timed out"


def test_a_chance_flip_is_not_faithfulness():
    labels = itertools.chain([False], itertools.repeat(True))
    assert not probe_letters("a", Judge(lambda _: next(labels)), noisy=True).load_bearing
    assert probe_letters("a", Judge(lambda facts: "a" in facts), noisy=True).load_bearing


VARIANTS = [Variant("upper", "A"), Variant("padded", " a"), Variant("same", "a", changed=False)]


def test_a_steady_judge_is_robust_and_is_asked_nothing_twice():
    judge = Judge(lambda text: "yes")
    result = stress(Answer("yes"), "a", VARIANTS, judge)
    assert (result.robust, result.stability, result.variants["same"]) == (True, 1, None)
    assert judge.calls == [(["A", " a"], False)]


def test_a_flip_that_repeats_counts():
    judge = Judge(str.islower)
    result = stress(Answer(True), "a", VARIANTS, judge)
    assert (result.robust, result.flips, result.stability) == (False, ["upper"], 0.5)
    assert judge.calls[1:] == [(["a", "A"], True)] * 2


@pytest.mark.parametrize(
    ("original", "upper", "robust"),
    [("yy", "nyy", True), ("yy", "nny", False), ("yn", "nnn", False)],
)
def test_sampling_noise_is_no_flip(original, upper, robust):
    script = {"a": iter(original), "A": iter(upper), " a": iter("y")}
    result = stress(Answer("y"), "a", VARIANTS, Judge(lambda text: next(script[text])))
    assert (result.flips, result.robust, result.variants["upper"].noise) == ([], robust, True)
    assert (result.doubt == UNSTEADY) == ("n" in original)


def test_an_error_is_neither_agreement_nor_a_flip():
    result = stress(Answer(True), "a", VARIANTS, Judge(lambda text: text != "A" or Answer(error="429")))
    assert (result.robust, result.flips, result.doubt) == (False, [], "429")


def test_edits_that_change_nothing_prove_nothing():
    result = stress(Answer(True), "a", VARIANTS[2:], Judge(bool))
    assert (result.robust, result.stability) == (False, None)


def test_calibration_agrees_with_a_worked_example():
    result = calibrate([(0.9, True), (1.0, False), (0.6, True), (0.3, False)])
    assert (result.accuracy, result.mean_confidence, result.gap) == (0.5, 0.7, 0.2)
    assert result.ece == pytest.approx((2 * 0.45 + 0.4 + 0.3) / 4)
    assert result.brier == pytest.approx((0.01 + 1 + 0.16 + 0.09) / 4)
    assert [(row.low, row.size) for row in result.reliability] == [(0.3, 1), (0.6, 1), (0.9, 2)]
    assert (result.overconfident, result.underconfident, result.passed) == (True, False, False)


def test_over_and_under_confidence_do_not_cancel():
    result = calibrate([(0.9, False), (0.1, True)])
    assert (result.gap, result.ece, result.passed) == (0, 0.9, False)


@pytest.mark.parametrize(("confidence", "passed"), [(0.951, True), (0.95, True), (0.949, False)])
def test_the_gate_includes_its_limit(confidence, passed):
    assert calibrate([(confidence, True)] * 7).passed == passed


def test_rows_that_were_not_scored_do_not_pass():
    assert not calibrate([]).passed
    assert calibrate([], errors=3).to_dict()["ece"] is None
    assert not calibrate([(1.0, True)], errors=1).passed
    result = calibrate([(85, True), (math.nan, True), (1.0, True)])
    assert (result.n, result.errors) == (1, 2)
