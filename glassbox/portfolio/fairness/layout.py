"""The user's options laid over a book's usual layout, with every column checked before a row is read."""

from dataclasses import replace
from functools import partial

from glassbox.domain.errors import Problem, UsageError, printable, suggest
from glassbox.domain.row import column_name
from glassbox.graph.schema import FactClass
from glassbox.policies.taxonomy import FactType, Taxonomy
from glassbox.portfolio.fairness.book import Book, Layout, Match
from glassbox.portfolio.fairness.options import Options

_EVERY = ("year", "quarter", "month")
_FACTS = dict.fromkeys(("annual_income", "monthly_income", "income"), "incomes.monthly_amount")
_FACTS |= {
    "monthly_debt": "debts.monthly_payment",
    "annual_rate": "requested_rate",
    "county_code": "neighborhood",
}
_FACTS |= {"income_verified": "incomes.verified", "income_months": "incomes.months_received"}
_FACTS |= {"property_value": "collateral_value", "loan_term": "term_months", "occupancy_type": "occupancy"}
_FACTS |= {"loan_to_value_ratio": "collateral_value", "debt_to_income_ratio": "debts.monthly_payment"}
_FACTS |= dict.fromkeys(("loan_purpose", "loan_type", "lien_status"), "loan_use")
_EXAMPLE = "--outcome COLUMN --approved VALUE --group COLUMN --reference VALUE"


def settle(book: Book, options: Options, taxonomy: Taxonomy) -> Layout:
    """Raises UsageError."""
    usual, one = book.usual, partial(find_column, book)

    def each(flag: str, names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(one(flag, name) for name in names))

    if options.every not in _EVERY:
        raise UsageError(Problem("--every", "is no kind of period", suggest(options.every, _EVERY)))
    groups = each("--group", options.groups) or usual.groups
    if len(options.references) > len(options.groups or groups[:1]):
        raise UsageError(
            Problem("--reference", "is given more often than --group", "give one for each group")
        )
    events = tuple(
        one(f, name) for f, name in (("--override", options.override), ("--veto", options.veto)) if name
    )
    layout = replace(
        _with_outcome(book, options),
        groups=groups,
        references=dict(zip(groups, options.references, strict=False)),
        controls=each("--controls", options.controls) or usual.controls,
        banded=usual.banded and not options.controls,
        prices=each("--price", options.prices) or usual.prices,
        events=events or usual.events,
        reason=one("--reason", options.reason) if options.reason else usual.reason,
        period=one("--period", options.period) if options.period else usual.period,
    )
    if not groups and not options.surnames:
        fix = "name one with --group, or estimate race with --surnames and --areas"
        raise UsageError(Problem(book.name, "holds no race, ethnicity, sex or age to group by", fix))
    for flag, columns in (("--group", groups), ("--controls", layout.controls)):
        if layout.outcome in columns:
            message = f"the outcome, `{printable(layout.outcome)}`, is also a group or a control"
            raise UsageError(Problem(flag, message, f"leave it out of {flag}, or name another --outcome"))
    matches = tuple(_match(book, layout, text) for text in options.matches) or usual.matches
    facts = each("--facts", options.facts) or _facts(book, layout, options, taxonomy)
    return replace(layout, matches=matches, facts=facts)


def find_column(book: Book, flag: str, name: str) -> str:
    if (found := name if name in book.columns else column_name(name)) not in book.columns:
        message = f"{book.name} has no column `{printable(name)}`"
        raise UsageError(Problem(flag, message, suggest(found, map(printable, book.columns))))
    return found


def fact_of(column: str, taxonomy: Taxonomy) -> FactType | None:
    name = _FACTS.get(column, column)
    return taxonomy.facts.get(name) or taxonomy.find(name) or taxonomy.facts.get(f"applicants.{name}")


def _with_outcome(book: Book, options: Options) -> Layout:
    usual = book.usual
    outcome = find_column(book, "--outcome", options.outcome) if options.outcome else usual.outcome
    if not outcome:
        raise UsageError(
            Problem(book.name, "is not HMDA data, and no column is plainly its outcome", f"add {_EXAMPLE}")
        )
    if options.approved:
        return replace(usual, outcome=outcome, approved=options.approved, denied=options.denied)
    if outcome != usual.outcome:
        raise UsageError(
            Problem("--outcome", "needs --approved", "say which value of that column is an approval")
        )
    return replace(usual, denied=options.denied or usual.denied)


def _match(book: Book, layout: Layout, text: str) -> Match:
    reason, _, rest = text.rpartition("=")
    column, _, worse = rest.rpartition(":")
    if worse not in ("high", "low"):
        fix = "write `dti:high` or `Credit history=credit_score:low`"
        raise UsageError(Problem("--match", "does not say whether high or low is worse", fix))
    if reason and not layout.reason:
        raise UsageError(Problem("--match", "names a reason, but no column holds one", "add --reason COLUMN"))
    factor = find_column(book, "--match", column)
    return Match(reason or None, factor, worse == "high", factor)


def _facts(book: Book, layout: Layout, options: Options, taxonomy: Taxonomy) -> tuple[str, ...]:
    """What the policy reads or, with no policy to ask, every column that has no other part."""
    facts = {column: fact_of(column, taxonomy) for column in book.columns}
    if policy := options.policy:
        return tuple(column for column, fact in facts.items() if fact and fact.name in policy.facts_named)
    if book.kind != "table":
        return layout.facts
    taken = {layout.outcome, layout.id, layout.reason, layout.period, *layout.groups, *book.usual.groups}
    taken |= {*layout.prices, *layout.events}
    return tuple(
        column
        for column, fact in facts.items()
        if column not in taken and not (fact and fact.fact_class is FactClass.PROHIBITED_BASIS)
    )
