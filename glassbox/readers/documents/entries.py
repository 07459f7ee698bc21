"""A statement's transactions, for an account whose summary gives no deposits or withdrawals."""

from collections.abc import Iterator

from glassbox.readers.documents.clues import Clue, Findings
from glassbox.readers.documents.sheet import Sheet


def gather(sheet: Sheet) -> Iterator[Clue]:
    """Yield the amount and the running balance that end each line. What a line was for is not quoted."""
    first = min((label.row for label in sheet.labelled("balance")), default=len(sheet.rows))
    for row in sheet.rows[first + 1 :]:
        if len(row) > 2 and (moved := row[-2].amount) and (running := row[-1].amount) is not None:
            yield sheet.clue("moved", moved, row[-2], None)
            yield sheet.clue("running", running, row[-1], None)


def flows(findings: Findings, beginning: Clue, ending: Clue) -> tuple[list[Clue], list[Clue]]:
    """Return the deposits and withdrawals that lead from one balance to the other, to the cent."""
    balance, deposits, withdrawals = beginning.amount, list[Clue](), list[Clue]()
    for moved, running in zip(findings.clues["moved"], findings.clues["running"], strict=True):
        change = running.amount - balance
        if abs(change) == abs(moved.amount):
            entry = moved._replace(reading=moved.reading._replace(value=abs(change)))
            (deposits if change > 0 else withdrawals).append(entry)
            balance = running.amount
    return (deposits, withdrawals) if balance == ending.amount else ([], [])
