"""Deciding a partition: in columns wherever that is sure, and else one row at a time."""

import operator
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from typing import Any

import polars as pl

from glassbox.domain.application import Application
from glassbox.domain.errors import GlassboxError, Problem
from glassbox.domain.findings import Outcome
from glassbox.policies.model import Policy
from glassbox.policies.syntax import Type
from glassbox.portfolio.backtest.trial import Trial
from glassbox.portfolio.columnar.cells import Cells
from glassbox.portfolio.columnar.evaluator import Run
from glassbox.portfolio.columnar.intake import take_in
from glassbox.portfolio.columnar.values import NO_FORM, any_of, joined
from glassbox.portfolio.columnar.verdict import ORDER, Verdicts, judge
from glassbox.portfolio.exact import Result, blind_facts, blind_verdict, result_of
from glassbox.portfolio.series import distinct, spread, text_of
from glassbox.portfolio.sources import LINE, Frame
from glassbox.readers.tables.rows import RowParser

_BITS_IN_A_WORD = 16


class Decided:
    """One row for each application that was not refused, in order.

    Policy `n` fills `result{n}` (a place in `results`), `rate{n}` and `payment{n}`, and variant `n` fills
    `approved{n}`. Money is in cents. `exact` counts the rows that the exact evaluator decided, by cause.
    """

    def __init__(self, trial: Trial) -> None:
        self.refused: list[tuple[int, Sequence[Problem]]] = []
        self.exact: Counter[str] = Counter()
        self.results: dict[Result, int] = {}
        self._trial, self._policies, self._varied = trial, trial.policies, trial.varied
        self._schema: dict[str, Any] = {LINE: pl.Int64, "amount": pl.Int64}
        for n in range(len(self._policies)):
            self._schema |= {f"result{n}": pl.UInt32, f"rate{n}": pl.Float64, f"payment{n}": pl.Float64}
        self._schema |= {f"approved{n}": pl.Boolean for n in range(len(self._varied))}
        self._quick = pl.DataFrame(schema=self._schema)
        self._slow: list[list[object]] = []

    def frame(self) -> pl.DataFrame:
        """Put what the exact evaluator found in place of what the columns could not vouch for."""
        rows, exact = self._quick, pl.DataFrame(self._slow, self._schema, orient="row")
        if rows.is_empty():
            return exact
        if self._slow:
            places = rows[LINE].search_sorted(exact[LINE])
            rows = pl.DataFrame([column.clone().scatter(places, exact[column.name]) for column in rows])
        return rows.filter(~pl.col(LINE).is_in([line for line, _ in self.refused])) if self.refused else rows

    def add_table(self, part: Frame, parser: RowParser) -> None:
        self.refused += [(line, [problem]) for line, problem in part.unreadable]
        if not (height := part.cells.height):
            return
        cells = Cells(part.cells, parser)
        runs = [Run(policy, take_in(cells, policy, self._trial.today)) for policy in self._policies]
        amount = runs[0].fact("loan_amount", Type.MONEY).rough()[0]
        columns, doubts = [part.cells[LINE], (amount * 100.0).round()], []
        for run in runs:
            verdicts = judge(run)
            rate, payment = verdicts.annual_rate.rough()[0], verdicts.payment.value
            columns += [self._places(verdicts, run.policy), rate, payment]
            doubts.append(verdicts.doubt)
        for variant in self._varied:
            verdicts = judge(Run(variant, runs[0].facts, runs[0]))
            columns.append(verdicts.approved)
            doubts.append(verdicts.doubt)
        unread, doubt = spread(any_of(cells.doubts), height), spread(joined(doubts), height)
        slow = unread | (doubt != 0)
        named = {name: spread(column, height) for name, column in zip(self._schema, columns, strict=True)}
        self._quick = pl.DataFrame(named).cast(pl.Schema(self._schema), strict=False)
        causes = zip(unread.filter(slow), doubt.filter(slow), strict=True)
        for (*row, line), (odd, why) in zip(part.cells.filter(slow).iter_rows(), causes, strict=True):
            cause = "unusual_cells" if odd else "no_columnar_form" if why & NO_FORM else "near_a_limit"
            self.add_one(line, parser, list(map(text_of, row)), cause)

    def add_one(self, line: int, parse: Callable[[Any], Application], given: object, cause: str) -> None:
        """A row that either policy refuses counts for neither, so that the two are held to the same rows."""
        try:
            application = parse(given)
            seen = [blind_facts(application, policy, self._trial.today) for policy in self._policies]
        except GlassboxError as error:
            self.refused.append((line, error.problems))
            return
        row: list[object] = [line, int(application.loan.amount * 100)]
        for policy, facts in zip(self._policies, seen, strict=True):
            verdict = blind_verdict(policy, *facts)
            _, rate, _, payment = verdict.terms
            row += [self._place(result_of(verdict, policy)), None if rate is None else float(rate)]
            row.append(None if payment is None else float(payment * 100))
        row += [blind_verdict(variant, *seen[0]).outcome is Outcome.APPROVE for variant in self._varied]
        self._slow.append(row)
        self.exact[cause] += 1

    def _place(self, result: Result) -> int:
        return self.results.setdefault(result, len(self.results))

    def _places(self, verdicts: Verdicts, policy: Policy) -> pl.Series:
        """Pack each row's grounds as bits, and turn each pattern that occurs into a result."""
        grounds = list(_deciding(verdicts, policy))
        words = [
            _packed([rows for _, _, rows in grounds[start : start + _BITS_IN_A_WORD]])
            for start in range(0, len(grounds), _BITS_IN_A_WORD)
        ]
        patterns, index = distinct([spread(word, max(map(len, words))) for word in words])
        places = []
        for pattern in patterns:
            bits = sum(word << _BITS_IN_A_WORD * n for n, word in enumerate(pattern))
            held = [ground for bit, ground in enumerate(grounds) if bits >> bit & 1]
            outcome = held[0][0] if held else Outcome.APPROVE
            places.append(self._place(Result(outcome, tuple(rule for _, rule, _ in held if rule))))
        return pl.Series(places, dtype=pl.UInt32).gather(index)


def _packed(masks: Sequence[pl.Series]) -> pl.Series:
    return reduce(operator.or_, (mask.cast(pl.UInt16) * (1 << bit) for bit, mask in enumerate(masks)))


def _deciding(verdicts: Verdicts, policy: Policy) -> Iterator[tuple[Outcome, str, pl.Series]]:
    """Give the rows whose outcome each rule is a ground of. A denial's hard rules come first."""
    undecided = pl.Series([True])
    for outcome in ORDER:
        rules = list(verdicts.grounds[outcome].items())
        if outcome is Outcome.DENY:
            rules.sort(key=lambda item: not policy.rule[item[0]].hard)
        yield from ((outcome, rule, rows & undecided) for rule, rows in rules if rows.any())
        undecided &= ~verdicts.led_to[outcome]
