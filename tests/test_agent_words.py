"""What each agent says when no model writes for it."""

import pytest

import glassbox
from tests.policy_writing import written

RULES = "rules:\n"
OFFER = ("recourse:\n", "counteroffer: {levers: [lower_amount], min_share: 0.2, valid_days: 30}\nrecourse:\n")
CONDITION = (
    RULES,
    f"{RULES}  - {{id: insured, agent: collateral, require: 'false', needs: Insurance, before: funding}}\n",
)


def words(application, policy="demo", rule_out=()):
    decided = glassbox.decide(application, policy, rule_out=rule_out).to_dict()
    return {
        **{found["agent"]: found["rationale"] for found in decided["assessments"]},
        **{part: decided[part]["rationale"] for part in ("intake", "draft", "review", "recourse")},
        "explanation": decided["explanation"]["text"],
    }


def test_an_analyst_puts_a_failure_first_and_gathers_the_plain_passes_last(sample):
    said = words(sample("maria"))
    assert "1 applicant, 2 incomes, 2 debts." in said["intake"]
    assert said["risk"] == (
        "The application does not meet the risk rules. The lending area check fails; it read the ZIP code. "
        "The credit score is 712, which meets the minimum of 620. "
        "The number of late payments in 24 months is 0, within the limit of 2. "
        "The identity and capacity checks pass."
    )
    assert said["collateral"].endswith("within the limit of 110%. The appraisal check passes.")
    assert "The income proof check fails. " in words(sample("casey"))["affordability"]


def test_an_analyst_tells_what_is_lacking_from_what_cannot_be_worked_out_and_what_needs_a_person(sample):
    def risk(require):
        return words(sample("jordan"), written(rule=f"require: '{require}', refer: Look"))["risk"]

    assert risk("down_payment > 0").startswith(
        "The risk rules could not all be checked. The r check waits for"
    )
    assert risk("loan_amount / 0 > 0").endswith("The r check could not be worked out: it divides by zero.")
    assert risk("loan_amount < 5").endswith("not below the limit of $5. That calls for a person's review.")
    assert risk("loan_amount > 5").endswith("The loan amount is $15,000, above the required $5.")


@pytest.mark.parametrize(
    ("first", "second", "opening"),
    [
        ("loan_amount > 0", "down_payment > 0", "The risk rules could not all be checked."),
        ("down_payment > 0", "loan_amount < 0", "The application does not meet the risk rules."),
    ],
)
def test_a_failure_outweighs_a_doubt_and_a_doubt_outweighs_a_pass(sample, first, second, opening):
    rules = f"require: {first}, refer: Look}}, {{id: s, agent: risk, require: {second}, refer: Look"
    assert words(sample("jordan"), written(rule=rules))["risk"].startswith(opening)


def test_an_approving_draft_gives_the_amount_the_term_and_the_rate(sample):
    assert words(sample("jordan"))["draft"].startswith(
        "The draft is to approve $15,000 over 60 months at 6.5%"
    )


def test_every_rule_is_said_to_be_met_only_with_no_waiver_or_condition(sample, demo_with):
    plain, conditional = words(sample("jordan")), words(sample("jordan"), demo_with(CONDITION))
    assert plain["draft"].endswith("with a payment of $293.49 a month. Every rule is met.")
    assert plain["explanation"].endswith("$293.49 a month. It meets every rule of our policy.")
    assert conditional["collateral"] == (
        "The application meets the collateral rules. "
        "The insured check is a condition, to be met before funding."
    )
    assert conditional["draft"].endswith("Every other rule is met. Needed before funding: Insurance.")
    assert conditional["explanation"].endswith(
        "Before the loan is funded, we need: Insurance. It meets every other rule of our policy."
    )


def test_the_reviewer_says_what_became_of_the_draft_and_why(sample):
    assert words(sample("jordan"))["review"].endswith(
        "The draft agrees, and is upheld. The draft read the ZIP code, which made no difference."
    )
    assert "The draft to deny is vetoed. The lending area check rests on" in words(sample("maria"))["review"]
    referred = words(sample("avery"))
    assert referred["draft"].endswith("waives the income history check. Every other rule is met.")
    assert referred["review"].endswith(
        "The draft to approve goes to a person. "
        "The long banking relationship exception waived income history, which a person must confirm."
    )
    assert referred["explanation"] == "Your application needs a person's review before we can decide it."


def test_an_incomplete_file_is_told_what_is_needed(sample):
    said = words(sample("casey"))
    assert said["draft"].startswith("The draft is to ask for what is missing. Missing: Proof of income")
    assert said["explanation"].startswith("We cannot decide your application yet. We still need: Proof of")
    assert said["recourse"] == "Found 1 plan. It was run through the whole pipeline."


def test_a_denial_gives_its_figure_its_counteroffer_and_the_first_way_back(sample, demo_with):
    said = words(sample("sam"), demo_with(OFFER, CONDITION), ["longer_term", "add_income", "pay_off_debt"])
    terms = "$3,643 over 36 months at 8.5%, with a payment of $115 a month."
    assert said["explanation"] == (
        "We are unable to approve your application. Excessive obligations in relation to income. "
        "The debt-to-income ratio is 52.0%, above the limit of 43%. "
        f"We can offer you {terms} This offer is subject to: Insurance. "
        "One way back, as an estimate and not an offer: "
        "Borrow $3,643 instead of $15,000, for a payment of $115 a month."
    )
    assert said["recourse"].endswith(f"It was run through the whole pipeline. The counteroffer is {terms}")


def test_a_denial_with_no_plan_names_the_rule_in_the_way(sample):
    said = words(sample("sam"), written(rule="require: score > 800, reason: bankruptcy"))
    assert (
        said["recourse"]
        == "The score must rise by more than 95. No plan was found: the open levers do not clear r."
    )


def test_a_joint_explanation_names_shared_debts_but_not_one_applicants_own(sample):
    policy = written(rule="require: count(debts) < 5, reason: bankruptcy")
    application = sample("sam")
    application["applicants"] += sample("jordan")["applicants"]
    assert "Pay off the installment loan of $1,200." in words(application, policy)["explanation"]
    application["debts"][4]["owner"] = 1
    assert words(application, policy)["explanation"].endswith("with the applicant who owes them.")
