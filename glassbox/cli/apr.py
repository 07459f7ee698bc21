"""`glassbox apr`: the annual percentage rate of any schedule of payments, to check a disclosure against."""

import re
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, TypeVar

import typer

from glassbox.cli.output import JsonFlag, print_json, say
from glassbox.domain.application import total
from glassbox.domain.apr import PERIODS, Run, Timing, annual_percentage_rate, timing, timing_of_one_payment
from glassbox.domain.errors import Problem, UsageError, printable, suggest
from glassbox.domain.fields import read_date, read_money, read_rate, write_money
from glassbox.domain.money import EXACT, Unit, dollars, plain, round_half_up, say_number

T = TypeVar("T")

# 12 CFR 1026.22(a)(2). An irregular transaction is allowed twice this, which is for the lender to judge.
_TOLERANCE = Decimal("0.00125")
_RUN = re.compile(r"(\d{1,4}) ?[xX] ?(.*)", re.ASCII)


def apr(
    amount_financed: Annotated[str, typer.Argument(help="The amount lent, less prepaid finance charges.")],
    payments: Annotated[list[str], typer.Argument(help="Runs of payments, in order: 250 22x230 280.")],
    period: Annotated[
        str, typer.Option("--period", help=f"The time between payments: {', '.join(PERIODS)}.")
    ] = "monthly",
    advance: Annotated[
        str | None,
        typer.Option("--advance", metavar="YYYY-MM-DD", help="The day on which the money is lent."),
    ] = None,
    first_payment: Annotated[
        str | None,
        typer.Option(
            "--first-payment", metavar="YYYY-MM-DD", help="By default, one period after the advance."
        ),
    ] = None,
    disclosed: Annotated[
        str | None, typer.Option("--disclosed", metavar="RATE", help="An APR to check, such as 9.69%.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Work out an APR by Regulation Z, Appendix J. Exits 1 if a disclosed one is out by over 1/8 point."""
    financed = _read("the amount financed", read_money, amount_financed)
    runs = [_run(written) for written in payments]
    paid = total(EXACT.multiply(amount, times) for amount, times in runs)
    if not 0 < financed <= paid:
        message = "must be above 0, and no more than the payments come to"
        raise UsageError(Problem("the amount financed", message, "write 24 payments of $230 as 24x230"))
    when = _timing(period, advance, first_payment, single=sum(times for _, times in runs) == 1)
    rate = annual_percentage_rate(financed, [Run(*run) for run in runs], when)
    stated = None if disclosed is None else _read("--disclosed", read_rate, disclosed)
    accurate = None if stated is None else EXACT.subtract(stated, rate).copy_abs() <= _TOLERANCE
    charge = EXACT.subtract(paid, financed)
    if as_json:
        sums = {"amount_financed": financed, "finance_charge": charge, "total_of_payments": paid}
        written = {name: write_money(amount) for name, amount in sums.items()}
        print_json({"apr": plain(rate), **written, "within_tolerance": accurate})
    else:
        say(f"APR {_percent(round_half_up(rate, 4))} ({_percent(rate)})", bold=True)
        say(
            f"Amount financed {dollars(financed)}; finance charge {dollars(charge)}; payments {dollars(paid)}"
        )
        if stated is not None:
            say(f"The disclosed {_percent(stated)} is {'' if accurate else 'NOT '}within 1/8 point of that.")
    if accurate is False:
        raise typer.Exit(1)


def _run(written: str) -> tuple[Decimal, int]:
    place = f"the payment `{printable(written)}`"
    times, amount = run.groups() if (run := _RUN.fullmatch(written)) else ("1", written)
    if not int(times):
        raise UsageError(Problem(place, "is made no times", "leave it out"))
    return _read(place, read_money, amount), int(times)


def _timing(period: str, advance: str | None, first_payment: str | None, *, single: bool) -> Timing:
    if period not in PERIODS:
        raise UsageError(Problem("--period", f"cannot be `{printable(period)}`", suggest(period, PERIODS)))
    if advance is None and first_payment is None:
        return Timing(PERIODS[period].a_year, Fraction(1))
    if advance is None or first_payment is None:
        raise UsageError(
            Problem("--advance", "and --first-payment go together", "give both dates or neither")
        )
    start = _read("--advance", read_date, advance)
    if (first := _read("--first-payment", read_date, first_payment)) <= start:
        raise UsageError(Problem("--first-payment", "must be after the advance", "check the two dates"))
    return timing_of_one_payment(start, first) if single else timing(start, first, PERIODS[period])


def _read(place: str, reader: Callable[[object], T], written: str) -> T:
    try:
        return reader(written)
    except ValueError as error:
        raise UsageError(Problem(place, str(error))) from None


def _percent(rate: Decimal) -> str:
    return say_number(rate, Unit.RATIO)
