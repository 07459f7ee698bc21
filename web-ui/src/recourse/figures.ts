import type { Api } from "../api/types";
import { CREDIT_RECORD, shapeOf } from "../text/fields";
import { named } from "../text/words";

export interface Figure {
  /** Its place in the application, as the server's problems give it. */
  name: string;
  label: string;
  given: string;
  control: "amount" | "yesNo" | "defaulted";
}

type Labels = Record<string, string>;
type Group = [title: string, figures: Figure[]];

const YES_NO = ["verified", "identity_verified", "appraised"];
/** These are never unknown: an application that leaves one out means this. */
const DEFAULTS: Record<string, boolean> = {
  taxable: true,
  variable: false,
  paid_by_loan: false,
  excluded: false,
};

const kind = (name?: string | null) => (name ? ` (${named(name).toLowerCase()})` : "");

/** The figures of an application that a re-check may change: the usual ones, and others that the policy `reads`. */
export function figuresOf(
  { loan, applicants, debts, assets, collateral }: Api["Application"],
  reads: string[],
) {
  /** A part that the application lacks has no figures, since a patch could not reach into it. */
  function of(
    place: string,
    part: Record<string, unknown> | null | undefined,
    usual: Labels,
    rare: Labels = {},
  ): Figure[] {
    if (!part) return [];
    return Object.entries({ ...usual, ...rare })
      .filter(([key]) => key in usual || reads.includes(shapeOf(`${place}.${key}`)))
      .map(([key, label]) => ({
        name: `${place}.${key}`,
        label,
        given: String(part[key] ?? DEFAULTS[key] ?? ""),
        control: key in DEFAULTS ? "defaulted" : YES_NO.includes(key) ? "yesNo" : "amount",
      }));
  }

  const groups: Group[] = [
    [
      "Loan",
      of(
        "loan",
        loan,
        { amount: "Amount", term_months: "Term in months" },
        {
          down_payment: "Down payment",
          annual_rate: "Requested rate",
          housing_costs: "Other housing costs",
          cash_to_close: "Cash to close",
        },
      ),
    ],
    ...applicants.flatMap((person, index): Group[] => {
      const [at, title] = [`applicants[${index}]`, `Applicant ${index + 1}`];
      const own = [
        ...of(
          `${at}.credit`,
          person.credit,
          { score: "Credit score", delinquencies_24m: "Late payments in 24 months" },
          CREDIT_RECORD,
        ),
        ...of(`${at}.banking`, person.banking, { months: "Months of banking history" }),
        ...of(at, person, { identity_verified: "Identity verified" }),
      ];
      const incomes = (person.incomes ?? []).map((income, place): Group => [
        `${title}, income ${place + 1}${kind(income.frequency)}`,
        of(
          `${at}.incomes[${place}]`,
          income,
          { amount: "Amount before tax", months_received: "Months received", verified: "Proof seen" },
          { taxable: "Taxable", variable: "Varies from pay to pay" },
        ),
      ]);
      return [[title, own], ...incomes];
    }),
    ...(debts ?? []).map((debt, index): Group => [
      `Debt ${index + 1}${kind(debt.kind)}`,
      of(
        `debts[${index}]`,
        debt,
        { monthly_payment: "Monthly payment", balance: "Balance owed" },
        {
          payments_left: "Payments left",
          paid_by_loan: "Paid off by this loan",
          excluded: "Left out of the ratio",
        },
      ),
    ]),
    ...(assets ?? []).map((asset, index): Group => [
      `Asset ${index + 1}${kind(asset.kind)}`,
      of(`assets[${index}]`, asset, { balance: "Balance held" }),
    ]),
    [
      "Collateral",
      of(
        "collateral",
        collateral?.kind === "none" ? null : collateral,
        { value: "Value", appraised: "Appraised" },
        { price: "Price", model_year: "Model year", mileage: "Mileage", other_liens: "Other liens" },
      ),
    ],
  ];
  return groups.filter(([, figures]) => figures.length > 0);
}

/** `add` sets a member whether or not it is there (RFC 6902, 4.1). A blank makes a figure unknown. */
export function patchOf(figures: Figure[], form: FormData): Api["PatchOperation"][] {
  return figures.flatMap(({ name, given }) => {
    const typed = String(form.get(name)).trim();
    return typed === given
      ? []
      : { op: "add", path: `/${name.replace(/[.[\]]+/g, "/")}`, value: typed || null };
  });
}
