import type { Api } from "../api/types";
import { figure, type Value } from "./numbers";
import { capital, named } from "./words";

interface Fact {
  key: string;
  label: string;
  value: Value;
}

const ITEM = /^(applicant|income|debt|asset|fee|add_on)s\[(\d+)\]/;
const LISTS = ["applicants", "incomes", "debts", "assets", "fees", "add_ons"];
const CHOICE = /(kind|frequency|role|credit_status|loan_use)$/;
// The taxonomy's labels name a fact that is missing. These read better beside a value.
const LABELS: Record<string, string> = {
  has_collateral: "secured by collateral",
  collateral_book_value: "book value of the collateral",
  monthly_amount: "monthly amount",
  prepaid_finance_charges: "prepaid finance charges",
  finance_charge: "is a finance charge",
  financed: "financed",
  taxable: "taxable",
  variable: "varies from pay to pay",
  paid_by_loan: "paid off by this loan",
  with_us: "owed to this lender",
};

/** A list's value is only the keys of its items, each of which has facts of its own. */
export const isList = (fact: Fact) => LISTS.includes(fact.key.replace(/^.*\]\./, "")) && fact.value !== null;

/** `debts[1].balance` belongs to "Debt 2". */
function factGroup(key: string) {
  const [, kind, index] = ITEM.exec(key) ?? [];
  return kind && index ? `${capital(kind.replace("_", "-"))} ${parseInt(index) + 1}` : null;
}

const factLabel = (fact: Fact) => LABELS[fact.key.replace(/^.*\]\./, "")] ?? fact.label;

export function factName(fact: Fact) {
  const group = factGroup(fact.key);
  return group ? `${group}: ${factLabel(fact)}` : capital(factLabel(fact));
}

export function factUnit(key: string, { facts }: Api["Glossary"]) {
  return facts[key.replace(/\[\d+\]/, "")] ?? facts[key.replace(/^.*\]\./, "")];
}

export function factValue(fact: Fact, unit?: Api["Unit"] | null) {
  if (fact.key.endsWith("score_range") && Array.isArray(fact.value)) return fact.value.join(" to ");
  if (fact.key.endsWith("].owner") && typeof fact.value === "string")
    return factGroup(`applicants[${fact.value}]`) ?? fact.value;
  return CHOICE.test(fact.key) && typeof fact.value === "string"
    ? named(fact.value)
    : figure(fact.value, unit);
}
