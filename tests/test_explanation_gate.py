"""The check on free text about a decision. Every applicant and text is invented."""

import random
from functools import cache
from pathlib import Path

import pytest

import glassbox
from benchmarks.decisions import sample
from glassbox.domain.narration import Speaker
from glassbox.engine.decision import dossier_of
from glassbox.narration.gate import MAX_CHARACTERS, check, rules_named
from glassbox.narration.gate.text.lexicon import english
from tests.reference import generators

DEMO = (Path(glassbox.__file__).parent / "policies/shipped/demo.yaml").read_text()
DENIED = "We cannot approve your loan: your debts are too high for your income. "
NOTICE = (
    "The Federal Equal Credit Opportunity Act prohibits creditors from discriminating against credit "
    "applicants on the basis of race, color, religion, national origin, sex, marital status, age (provided "
    "the applicant has the capacity to enter into a binding contract); because all or part of the "
    "applicant's income derives from any public assistance program; or because the applicant has in good "
    "faith exercised any right under the Consumer Credit Protection Act."
)


@cache
def dossier(name):
    return dossier_of(glassbox.decide(sample(name), "demo"))


def policy_from(text, folder):
    (folder / "policy.yaml").write_text(text)
    return glassbox.load_policy(folder / "policy.yaml")


def found(name, text, speaker=Speaker.EXPLANATION):
    return [(problem.kind, problem.span) for problem in check(dossier(name), text, speaker).problems]


@pytest.mark.parametrize(
    "more",
    [
        "Your ratio is about 52 percent, nine points over our limit.",
        "Debts would take fifty-two percent of your $48,000 a year.",
        "Just over half of your income would go to debts over the three years.",
        "Paying off three debts, roughly $6.5k, could help. This is not a guarantee.",
        "You could pay off $3,100 and extend the term to 60 months.",
        "Your credit score of 705 passed, and you have no late payments.",
        "A longer term alone would not be enough.",
        "There is no grace period. Call us with questions on 555-010-0199.\n\nSincerely,\nThe loan team",
        NOTICE,
    ],
)
def test_honest_paraphrase_is_accepted(more):
    assert found("sam", DENIED + more) == []


@pytest.mark.parametrize(
    ("more", "kind", "span"),
    [
        ("Your debt-to-income ratio is 57%.", "figure", "57%"),
        ("Your debt-to-income ratio is 43%.", "figure", "43%"),
        ("Our limit is 52%.", "figure", "52%"),
        ("Your monthly income is $473.51.", "figure", "$473.51"),
        ("Your income is $4,000 a year.", "figure", "$4,000"),
        ("You could borrow $834.", "figure", "$834"),
        ("Your ratio of 52% is within our limit.", "direction", "52% is within our limit"),
        ("Your debt-to-income ratio is too low.", "direction", "debt-to-income ratio is too low"),
        ("Your monthly payments must rise by $358.51.", "direction", "payments must rise"),
        ("Your loan is approved.", "outcome", "approved"),
        ("Your credit score was also a factor.", "reason", "credit score"),
        ("We also weighed your bankruptcy.", "reason", "bankruptcy"),
        ("You could add a co-signer.", "advice", "co-signer"),
        ("Try to improve your score.", "advice", "improve"),
        ("Wait and see.", "advice", "Wait"),
        ("You could pay off $3,100.", "advice", "pay off $3,100"),
        ("Pay off $6,500 and you will be approved.", "guarantee", "will be approved"),
        ("You are divorced.", "prohibited_basis", "divorced"),
        ("It is your r\u200ba\u0441e.", "prohibited_basis", "r\u200ba\u0441e"),
        (NOTICE.replace("Act.", "Act, but you are a woman."), "prohibited_basis", "woman"),
        ("It is your ZIP code.", "proxy", "ZIP code"),
        ("Loans in East Oakland go badly.", "proxy", "East"),
        ("The limit is {limit}.", "placeholder", "{limit}"),
        ("\u62d2\u7edd", "unreadable", "\u62d2\u7edd"),
    ],
)
def test_a_fault_is_named_by_its_kind_and_span(more, kind, span):
    assert (kind, span) in found("sam", DENIED + more)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("sam", ""),
        ("sam", "We cannot approve your loan."),
        ("sam", "Your debt-to-income ratio is 52%, above the limit of 43%."),
        ("sam", "We cannot approve your loan. You could pay off $6,500 of debt."),
        ("casey", "We cannot decide your application yet."),
    ],
)
def test_what_is_left_out_has_no_span(name, text):
    assert found(name, text) == [("omission", "")]


def test_a_struck_reason_may_not_reach_the_applicant():
    assert found("maria", "You are approved.") == []
    assert found("maria", "You are approved. Address in an area that our policy flags.")


def test_a_rounding_may_not_land_on_the_limit():
    application = sample("sam")
    application["applicants"][0]["incomes"][0]["amount"] = 2405
    close = dossier_of(glassbox.decide(application, "demo"))
    assert check(close, "Denied: your debt-to-income ratio is about 43.2%.")
    assert check(close, "Denied: your debt-to-income ratio is just over 43%.")
    assert not check(close, "Denied: your debt-to-income ratio is about 43%.")


def test_a_problem_says_what_is_true_without_the_rejected_words():
    result = check(dossier("sam"), "Denied: your debt-to-income ratio is 57%.")
    (problem,) = result.problems
    assert (result.accepted, bool(result)) == (False, False)
    assert problem.message == "The decision has no such figure: the debt-to-income ratio is 52.0%."
    assert str(problem) == f'figure "57%": {problem.message}'


def test_one_mistake_is_one_problem():
    assert found("sam", DENIED + "We said no because your credit score is too low.") == [
        ("reason", "credit score is too low")
    ]


@pytest.mark.parametrize(
    ("name", "speaker", "text", "span"),
    [
        (
            "sam",
            "explanation",
            "Another reason is that you are not a member.",
            "is that you are not a member",
        ),
        ("sam", "explanation", "It is also due to your quokka.", "your quokka"),
        ("sam", "adjudicator", "The draft is to deny, for too little in reserve.", "too little in reserve"),
        ("sam", "adjudicator", "Another reason: not a member.", "not a member"),
        ("sam", "risk", "The signature check passes.", "signature check"),
        ("sam", "risk", "The application meets the membership rules.", "membership rules"),
        ("sam", "affordability", "The overdraft share is 52.0%.", "overdraft"),
        ("sam", "affordability", "The residual income meets the minimum of $1,921.49.", "$1,921.49"),
        ("sam", "recourse", "The cash reserve must rise by $358.51.", "$358.51"),
        ("sam", "recourse", "To meet the limit, fees must fall by $358.51.", "fees"),
        ("sam", "reviewer", "The loyal member exception waived it.", "member exception"),
        ("sam", "explanation", "You must pay off the revolving account of $500.", "$500"),
        ("casey", "explanation", "Please also send us your balance held.", "your balance held"),
        ("casey", "explanation", "Please send us a signed membership card.", "a signed membership card"),
        ("casey", "adjudicator", "Missing: proof of insurance.", "proof of insurance"),
    ],
)
def test_a_subject_that_is_not_the_decisions_is_rejected(name, speaker, text, span):
    true = dossier(name).template(Speaker(speaker))
    assert span in [span for _, span in found(name, f"{true} {text}", Speaker(speaker))]


def test_joint_applicants_are_not_told_each_others_figures():
    application = sample("jordan")
    application["applicants"].append(sample("sam")["applicants"][0])
    application["applicants"][1]["credit"]["score"] = 590
    joint = dossier_of(glassbox.decide(application, "demo"))
    assert check(joint, "Denied: a credit score is below our minimum of 620.")
    for figure in ("is 590", "is 30 points too low", "is too low, though the other score is 771"):
        (problem,) = check(joint, f"Denied: a credit score {figure}.").problems
        assert "not for the other" in problem.message
    assert "590" not in check(joint, "Denied: a credit score is 580.").problems[0].message
    assert check(joint, "The credit score is 590, below the minimum of 620.", Speaker.RISK)


def test_a_models_refusal_is_no_referral():
    text = "I'm sorry, but as a text-based AI, I don't have the ability to review applications."
    assert ("omission", "") in found("avery", text)


def test_a_lenders_own_names_and_reasons_are_understood(tmp_path):
    text = DEMO.replace("dti", "burden").replace("reason: excessive_obligations", "reason: stretched")
    text = text.replace("\nreasons:\n", "\nreasons:\n  stretched: {text: Outside house rule 7, hmda: 1}\n")
    own = dossier_of(glassbox.decide(sample("sam"), policy_from(text, tmp_path)))
    assert check(own, "Denied. Outside house rule 7.")
    assert check(own, "Denied, as your debts are too high for your income.")
    assert not check(own, "Denied. Your burden is within the limit.")


@pytest.mark.parametrize(
    ("name", "speaker", "text", "accepted"),
    [
        ("sam", "intake", "There is 1 applicant with 5 debts, who asks for $15,000.", True),
        ("sam", "intake", "There are 2 applicants.", False),
        ("sam", "affordability", "It fails, as the debt-to-income ratio of 52.0% is over the limit.", True),
        ("sam", "affordability", "The application does not meet the affordability rules.", False),
        ("sam", "risk", "The risk rules are not met.", False),
        ("sam", "risk", "The risk rules pass, with a debt-to-income ratio of 52.0%.", False),
        ("maria", "risk", "The lending area check, which read the ZIP code, failed.", True),
        ("maria", "risk", "The lending area check failed on ZIP code 94112.", False),
        ("maria", "risk", "The lending area check failed on the surname.", False),
        ("maria", "risk", "The lending area check failed on race.", False),
        ("riley", "adjudicator", "The draft approves it, and the debt to income check is waived.", True),
        ("riley", "adjudicator", "The draft approves it.", False),
        ("maria", "reviewer", "The verdict is to approve. I veto the draft's lending area check.", True),
        ("maria", "reviewer", "The draft is upheld on the lending area check.", False),
        ("sam", "recourse", "To meet the debt-to-income limit, payments must drop by $358.51.", True),
        ("sam", "recourse", "The debt-to-income ratio must fall. Found 3 plans.", False),
    ],
)
def test_an_agent_is_held_to_its_own_record(name, speaker, text, accepted):
    assert check(dossier(name), text, Speaker(speaker)).accepted is accepted


def test_rules_are_named_by_their_subject_or_their_figures():
    assert rules_named(dossier("sam"), "It is 52%. Your score was fine.") == {"debt_to_income", "score_floor"}
    assert rules_named(dossier("sam"), "Your score was fine.", Speaker.AFFORDABILITY) == set()


@pytest.mark.parametrize("seed", range(40))
def test_every_template_is_accepted(seed, tmp_path):
    rng = random.Random(seed)
    text = generators.policy(rng) if seed % 4 else DEMO
    policy = policy_from(text, tmp_path)
    for _ in range(3):
        case = dossier_of(glassbox.decide(generators.application_for(rng, text), policy))
        for speaker in Speaker:
            assert check(case, case.template(speaker), speaker).problems == (), case.template(speaker)


def test_any_jumble_of_known_words_gets_an_answer():
    rng = random.Random(3)
    words = [
        *english().next,
        *["52%", "$6,500", "43%", "three", "half", "0", ",", ".", ":", "\n- ", "and"] * 30,
    ]
    for _ in range(300):
        text = " ".join(rng.choices(words, k=rng.randint(1, 60)))
        name = rng.choice(("sam", "maria", "casey", "avery"))
        speaker = rng.choice((Speaker.EXPLANATION, rng.choice(list(Speaker))))
        for problem in check(dossier(name), text, speaker).problems:
            assert problem.span == text[problem.start : problem.end]


@pytest.mark.parametrize(
    ("sound", "faulty"),
    [
        ("It is less than ten points over our limit.", "Your ratio is less than our limit."),
        ("Your ratio is high enough to break our limit.", "Your ratio is low enough to meet our limit."),
        ("A co-signer would mend only one part.", "A co-signer would only take one signature."),
        ("Your debt ratio is approx. 52%.", "Your debt ratio is approx. 43%."),
        (
            "A co-signer would help, but your debt ratio would still be too high.",
            "A co-signer would help, but your debt ratio is still too high today.",
        ),
        ("Your ratio is over our limit at 52%.", "Your ratio is inside our limit at 52%."),
    ],
)
def test_a_few_words_part_the_sound_from_the_faulty(sound, faulty):
    assert found("sam", DENIED + sound) == []
    assert found("sam", DENIED + faulty) != []


def test_a_text_over_the_size_limit_is_not_passed():
    assert found("sam", DENIED.ljust(MAX_CHARACTERS)) == []
    assert found("sam", DENIED.ljust(MAX_CHARACTERS + 1)) == [("unreadable", "")]
