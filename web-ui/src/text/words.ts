import type { Api } from "../api/types";

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** `debt_to_income` becomes "Debt to income". */
export const named = (name: string) => capital(name.replaceAll("_", " "));

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const sentence = (text: string) => text && capital(text) + (/[.?!]$/.test(text) ? "" : ".");

/** A select's options, from names that read well as they are. */
export const optionsOf = (...names: string[]) => Object.fromEntries(names.map((name) => [name, named(name)]));

export const OUTCOMES: Record<Api["Outcome"], string> = {
  approve: "Approved",
  deny: "Denied",
  refer: "Referred",
  incomplete: "Incomplete",
};

export const LOAN_STATUSES: Record<Api["LoanStatus"], string> = {
  referred: "Referred",
  incomplete: "Incomplete",
  denied: "Denied",
  counteroffered: "Counteroffer open",
  conditionally_approved: "Conditions open",
  approved: "Approved",
  funded: "Funded",
  withdrawn: "Withdrawn",
  closed_incomplete: "Closed as incomplete",
  expired: "Expired",
  superseded: "Replaced",
  shadow: "Shadow",
};

export const FINDINGS: Record<Api["Finding"], string> = {
  upheld: "Upheld",
  vetoed: "Vetoed",
  disagreed: "Disagreed",
};

export const DIRECTIONS: Record<Api["Direction"], string> = {
  to_approve: "Changed to an approval",
  to_deny: "Changed to a denial",
  terms: "Changed the terms",
  referral: "Settled a referral",
};

export const CASE_KINDS: Record<Api["ReviewKind"], string> = {
  referral: "Referral",
  dispute: "Dispute",
  appeal: "Appeal",
  shadow: "Shadow disagreement",
};

export const CASE_STATES: Record<Api["ReviewState"], string> = {
  open: "Open",
  claimed: "Claimed",
  awaiting_approval: "Awaiting approval",
  resolved: "Resolved",
  superseded: "Replaced",
};

export const stateOf = ({ state, claimed_by }: Api["ReviewSummary"]) =>
  state === "claimed" ? `Claimed by ${claimed_by}` : CASE_STATES[state];
