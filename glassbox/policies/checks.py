"""Checks on a policy as a whole: those that refuse it, and those that warn its author."""

from collections.abc import Iterator
from decimal import Decimal

from glassbox.domain.errors import Problem
from glassbox.domain.money import EXACT, Unit, plain, say_number
from glassbox.domain.parsing import Parsed
from glassbox.domain.plans import Lever
from glassbox.policies import syntax
from glassbox.policies.evaluator import Expression
from glassbox.policies.model import TERMS, Policy
from glassbox.policies.parameters import ALWAYS
from glassbox.policies.standard import sets_a_rate_limit


def refusals(policy: Policy, parsed: Parsed) -> Iterator[Problem]:
    """Yield what would keep the blind reviewer from giving a verdict that no proxy has touched."""
    for place, title, proxy in _proxy_reads(policy, parsed):
        if proxy not in policy.neutral:
            message = f"{title} reads the proxy `{proxy}`, which has no `neutral` value"
            yield Problem(
                place,
                message,
                f"remove it, or add `{proxy.rpartition('.')[2]}:` under `neutral:` for the blind review",
            )
    yield from _military_status_misused(policy, parsed)
    # With every other fact unknown, a definite result can only have come from the neutral values.
    starts = {period.start for parameter in policy.parameters.values() for period in parameter.periods}
    starts |= {sheet.start for table in policy.tables.values() for sheet in table.sheets}
    lists = {items: (f"{items}[0]",) for name in policy.neutral if (items := name.rpartition(".")[0])}
    scopes = [policy.scope(policy.blinded(lists), day) for day in starts | {ALWAYS}]
    fix = "choose a neutral value that neither helps nor harms an applicant"
    for rule in policy.rules:
        if (proxies := policy.proxies_in(rule.require, rule.when)) and any(
            rule.require.run(scope) is False and (not rule.when or rule.when.run(scope) is not False)
            for scope in scopes
        ):
            yield Problem(
                rule.place, f"the neutral value of `{proxies[0]}` alone fails rule `{rule.id}`", fix
            )
    for exception in policy.exceptions:
        proxies = policy.proxies_in(exception.when)
        if proxies and any(exception.when.run(scope) is True for scope in scopes):
            message = f"the neutral value of `{proxies[0]}` alone triggers exception `{exception.id}`"
            yield Problem(exception.place, message, fix)


def warnings(policy: Policy, parsed: Parsed) -> Iterator[Problem]:
    """Yield what is allowed, but is probably not what the lender wants."""
    for place, title, proxy in _proxy_reads(policy, parsed):
        message = f"{title} reads the proxy `{proxy}` ({policy.taxonomy.facts[proxy].why})"
        yield Problem(place, message, "remove it: the reviewer vetoes any draft that it changes")
    for exception in policy.exceptions:
        for rule in exception.waives:
            if policy.rule[rule].hard:
                message = f"exception `{exception.id}` waives the hard rule `{rule}`"
                yield Problem(
                    exception.place, message, "remove it: the reviewer never lets a hard rule be waived"
                )
    yield from _percentages_without_a_sign(policy, parsed)
    nodes = [node for *_, expression in _expressions(policy, parsed) for node in expression.node.walk()]
    used = {node.name for node in nodes if isinstance(node, syntax.ParameterName)}
    for name in policy.parameters:
        if name not in used:
            message = f"parameter `{name}` is never read"
            yield Problem(parsed.place("parameters", name), message, "use it in a rule, or remove it")
    if (
        (offer := policy.counteroffer)
        and Lever.LONGER_TERM in offer.levers
        and not policy.recourse.terms_months
    ):
        message = "a counteroffer may have a longer term, but no terms are listed"
        yield Problem(parsed.place("counteroffer"), message, "list them as `terms_months` under `recourse:`")


def _military_status_misused(policy: Policy, parsed: Parsed) -> Iterator[Problem]:
    """Some states protect military status, so it may be read to hold the rate to its cap and for no more."""
    readers = [(parsed.place("values", name), f"value `{name}`", policy.values[name]) for name in TERMS]
    readers += [(e.place, f"exception `{e.id}`", e.when) for e in policy.exceptions]
    readers += [
        (parsed.place("recourse", name), f"`{name}`", cap) for name, cap in policy.recourse.caps.items()
    ]
    for rule in policy.rules:
        if not sets_a_rate_limit(rule.require.node, policy.values):
            readers += [(rule.place, f"rule `{rule.id}`", part) for part in (rule.require, rule.when) if part]
    for place, title, expression in readers:
        if "applicants.mla_covered" in policy.may_read(expression.node):
            fix = "read it only in a rule such as `military_apr <= military_rate_cap`"
            yield Problem(
                place, f"{title} reads `mla_covered`, which is for the military rate cap alone", fix
            )


def _percentages_without_a_sign(policy: Policy, parsed: Parsed) -> Iterator[Problem]:
    """`dti <= 43` passes everybody, and a rate of `6.5` is 650%."""
    suspects = [
        (parsed.place("values", "annual_rate"), "the rate can be", policy.values["annual_rate"].node, 1)
    ]
    for rule in policy.rules:
        limit = rule.threshold
        if limit and limit.subject.type is syntax.Type.RATIO and limit.operator in ("<", "<="):
            suspects.append((rule.place, f"rule `{rule.id}` allows a ratio of up to", limit.limit, 10))
    for place, opening, node, implausible in suspects:
        for ratio in _constants(node, policy):
            if isinstance(ratio, Decimal) and ratio >= implausible:
                fix = f"if {plain(ratio)}% is meant, write {plain(ratio.scaleb(-2, EXACT))}"
                yield Problem(place, f"{opening} {say_number(ratio, Unit.RATIO)}", fix)


def _constants(node: syntax.Node, policy: Policy) -> Iterator[object]:
    """Yield each value written in the policy that an expression can give as it stands."""
    match node:
        case syntax.Literal():
            yield node.value
        case syntax.ParameterName():
            yield from (period.value for period in policy.parameters[node.name].periods)
        case syntax.Choice():
            yield from _constants(node.then, policy)
            yield from _constants(node.otherwise, policy)
        case syntax.ValueName() if node.name in policy.tables:
            yield from _constants(policy.values[node.name].node, policy)
        case syntax.Lookup():
            offered = (row.value for sheet in node.table.sheets for row in sheet.rows)
            yield max((value for value in offered if isinstance(value, Decimal)), default=None)
        case syntax.Arithmetic(operator="+" | "-") | syntax.Call(function="min" | "max"):
            # Only a table's: a bare number in a sum, like the 1 of `1 - discount`, need be no rate.
            for part in node.children():
                if isinstance(part, syntax.ValueName | syntax.Arithmetic):
                    yield from _constants(part, policy)
        case syntax.Default():
            yield from _constants(node.fallback, policy)


def _proxy_reads(policy: Policy, parsed: Parsed) -> Iterator[tuple[str, str, str]]:
    for place, title, expression in _expressions(policy, parsed):
        for proxy in policy.proxies_in(expression):
            nodes = expression.node.walk()
            if any(isinstance(node, syntax.FactName | syntax.Field) and node.name == proxy for node in nodes):
                yield place, title, proxy


def _expressions(policy: Policy, parsed: Parsed) -> Iterator[tuple[str, str, Expression]]:
    for name, value in policy.values.items():
        part = "table" if name in policy.tables else "value"
        yield parsed.place(f"{part}s", name), f"{part} `{name}`", value
    tabled = [rule for rule in policy.rules if isinstance(rule.require.node, syntax.Offered)]
    yield from ((rule.place, f"table `{rule.id}`", rule.when) for rule in tabled if rule.when)
    for index, rule in enumerate(policy.rules[len(tabled) :]):
        yield parsed.place("rules", index, "require"), f"rule `{rule.id}`", rule.require
        if rule.when:
            yield parsed.place("rules", index, "when"), f"rule `{rule.id}`", rule.when
    for index, exception in enumerate(policy.exceptions):
        yield parsed.place("exceptions", index, "when"), f"exception `{exception.id}`", exception.when
    for name, cap in policy.recourse.caps.items():
        yield parsed.place("recourse", name), f"`{name}`", cap
