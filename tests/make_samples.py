"""Writes the invented papers and past applications in `glassbox/samples/used-car/`.

Run it with `python -m tests.make_samples`.
"""

import csv
import random
from datetime import date, timedelta
from pathlib import Path

import typst

from glassbox.samples import FOLDER

PAGE = r"""
#set document(date: none)
#set page(paper: "us-letter", footer: [A sample. Every person, firm and figure on this page is invented.])
#set table(stroke: (_, y) => (bottom: 0.4pt + gray), align: (x, _) => if x == 0 { left } else { right })
"""
PAY_STUB = r"""
= Example Tool Works, Inc.
== Earnings Statement

Employee name: Robin Example \
Pay period: 11/01/2026 - 11/14/2026 \
Pay date: 11/20/2026 \
Pay frequency: Biweekly

#table(
  columns: (2fr, 1fr, 1fr),
  [*Description*], [*Current*], [*Year to date*],
  [Regular], [2,150.00], [51,600.00],
  [*Gross pay*], [*2,150.00*], [*51,600.00*],
  [Federal income tax], [172.00], [4,128.00],
  [Social Security], [133.30], [3,199.20],
  [Medicare], [31.18], [748.32],
  [State income tax], [106.42], [2,554.08],
  [*Total deductions*], [*442.90*], [*10,629.60*],
  [*Net pay*], [*1,707.10*], [*40,970.40*],
)
"""
STATEMENT = r"""
= Example Savings Bank
== Checking Account Statement

Account holder: Robin Example \
Account number: XXXXXX0142 \
Statement period: 10/01/2026 - 10/31/2026

#table(
  columns: (2fr, 1fr),
  [Beginning balance], [\$3,905.44],
  [Total deposits], [\$3,414.20],
  [Total withdrawals], [\$3,102.87],
  [*Ending balance*], [*\$4,216.77*],
)

#table(
  columns: (auto, 2fr, 1fr, 1fr),
  align: (left, left, right, right),
  [*Date*], [*Description*], [*Amount*], [*Balance*],
  [10/01], [Rent], [-1,150.00], [2,755.44],
  [10/09], [Payroll, Example Tool Works], [1,707.10], [4,462.54],
  [10/15], [Card payment], [-1,240.62], [3,221.92],
  [10/23], [Payroll, Example Tool Works], [1,707.10], [4,929.02],
  [10/28], [Groceries and utilities], [-712.25], [4,216.77],
)
"""
ROWS = 1000
RACES = {"White": 58, "Black or African American": 20, "Asian": 14, "Not provided": 8}


def past_application(number: int, rng: random.Random) -> dict[str, object]:
    """One row. The only gap that is planted is by age: those of 62 or over have less income."""
    age = rng.randint(21, 79)
    income = round(rng.lognormvariate(11.05, 0.3) * (0.72 if age >= 62 else 1), -2)
    debt = round(rng.uniform(600, 1700), -1)
    score = min(850, round(rng.gauss(712, 55)))
    late = rng.choices(range(5), [60, 22, 10, 5, 3])[0]
    value = rng.randrange(9000, 28000, 100)
    amount = round(value * rng.uniform(0.7, 1.2), -2)
    term = rng.choices([48, 60, 72], [35, 50, 15])[0]
    ratio = (debt + 1.2 * amount / term) * 12 / income
    # The officers of the day kept only roughly to their limits.
    approved = ratio <= rng.gauss(0.46, 0.04) and score >= rng.gauss(620, 20) and late < 4
    defaulted = rng.random() < 0.02 + 0.03 * late + max(0, 700 - score) / 800
    return {
        "id": f"INVENTED-{number:04}",
        "received": date(2022, 1, 1) + timedelta(days=number * 729 // ROWS),
        "loan_amount": int(amount),
        "term_months": term,
        "annual_income": int(income),
        "income_verified": "yes",
        "income_months": rng.randint(12, 180),
        "monthly_debt": int(debt),
        "credit_score": score,
        "delinquencies_24m": late,
        "identity_verified": "yes",
        "can_contract": "yes",
        "collateral_kind": "vehicle",
        "collateral_value": value,
        "model_year": rng.randint(2015, 2021),
        "mileage": rng.randrange(15000, 110000, 1000),
        "race": rng.choices(list(RACES), list(RACES.values()))[0],
        "sex": rng.choice(["Female", "Male"]),
        "age": age,
        "outcome": "approve" if approved else "deny",
        "loan_status": ("Charged Off" if defaulted else "Repaid") if approved else "",
    }


def write(folder: Path) -> None:
    for name, text in {"pay-stub.pdf": PAY_STUB, "statement.pdf": STATEMENT}.items():
        (folder / name).write_bytes(typst.compile((PAGE + text).encode(), ignore_system_fonts=True))
    rng = random.Random(11)
    rows = [past_application(number, rng) for number in range(1, ROWS + 1)]
    with (folder / "past.csv").open("w", newline="") as file:
        table = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
        table.writeheader()
        table.writerows(rows)


if __name__ == "__main__":
    write(FOLDER / "used-car")
