import type { Api, Decision } from "../api/types";
import { named } from "./words";

export const waiverText = ({ rule, exception }: Api["Waiver"]) =>
  `The exception “${named(exception)}” waives the rule “${named(rule)}”.`;

export type Verdict = Pick<Decision, "outcome" | "reasons" | "missing" | "referrals" | "waivers">;

export function groundsOf({ outcome, reasons, missing, referrals, waivers }: Verdict) {
  const grounds = [
    ...reasons.map((reason) => `${reason.text}. ${reason.detail ?? ""}`),
    ...[...missing, ...referrals].map((note) => note.text),
    ...waivers.map(waiverText),
  ];
  return grounds.length === 0 && outcome === "approve" ? ["Every rule is met."] : grounds;
}
