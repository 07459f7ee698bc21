import { Link } from "wouter";
import type { Decision } from "../api/types";
import { useSession } from "../shell/session";
import { waiverText } from "../text/grounds";
import { OUTCOMES } from "../text/words";
import { OutcomeSeal } from "../ui/Badge";
import { Part } from "../ui/Headings";
import { Notice } from "../ui/States";
import { Bullets } from "../ui/Table";
import { Conditions, Reasons, Terms } from "../ui/Terms";
import { awaitsSecond, Pending } from "./Cautions";
import type { LoanFile } from "./file";
import { RateRows } from "./TableRows";

export function Outcome({ file }: { file: LoanFile }) {
  const { decision } = file;
  const { standing } = decision;
  const conditions = standing.outcome === "deny" ? [] : decision.open_conditions.map(({ text }) => text);
  const accepted = !standing.officer && standing.outcome !== decision.outcome;
  return (
    <section aria-label="Outcome" className="card grid gap-x-14 gap-y-6 md:grid-cols-[1fr_17rem]">
      <div className="min-w-0 space-y-4">
        <div className="flex items-center gap-3">
          <OutcomeSeal outcome={standing.outcome} />
          <h2 className="text-3xl">
            {OUTCOMES[standing.outcome]}
            {standing.outcome === "approve" && conditions.length > 0 && ", with conditions"}
          </h2>
        </div>
        {standing.outcome === "deny" && <Reasons reasons={standing.reasons} />}
        <Conditions texts={conditions} />
        {standing.officer ? (
          <p>
            Ruled by {standing.officer}. The automatic outcome, shown below, was “{OUTCOMES[decision.outcome]}
            ”.{" "}
            <Link href={`/decisions/${decision.id}/history`} className="link">
              Read why
            </Link>
          </p>
        ) : accepted ? (
          <p>The applicant accepted the counteroffer. The terms first asked for were denied.</p>
        ) : (
          <Automatic decision={decision} />
        )}
        {awaitsSecond(decision) && <Pending decision={decision} />}
        <Warnings warnings={decision.warnings} />
      </div>
      <div className="space-y-5">
        <Part title={standing.outcome === "approve" ? "Terms" : "Terms tested"}>
          <Terms terms={standing.terms} />
        </Part>
        {!standing.officer && !accepted && <RateRows file={file} />}
      </div>
    </section>
  );
}

const ASSUMED = " is not given: the policy's default is assumed";

/** A policy may assume a dozen facts, which would bury any other warning. */
function Warnings({ warnings }: { warnings: string[] }) {
  const assumed = warnings.filter((warning) => warning.endsWith(ASSUMED));
  return (
    <>
      {warnings
        .filter((warning) => !assumed.includes(warning))
        .map((warning) => (
          <Notice key={warning}>{warning}</Notice>
        ))}
      {assumed.length > 0 && (
        <details>
          <summary className="link py-1 text-sm">
            Facts not given, for which the policy’s default is assumed: {assumed.length}
          </summary>
          <Bullets items={assumed.map((warning) => warning.replace(ASSUMED, ""))} />
        </details>
      )}
    </>
  );
}

function Automatic({ decision }: { decision: Decision }) {
  const { may } = useSession();
  const base = `/decisions/${decision.id}`;
  const referral = decision.reviews.find((review) => review.kind === "referral" && !review.closed_at);
  const told = !decision.shadow_outcome && !decision.superseded_by;
  const missing = decision.missing.map((note) => `Still needed: ${note.text}`);
  const doubts = [
    ...new Set(decision.referrals.map((note) => note.text)),
    ...decision.waivers.map(waiverText),
  ];
  return (
    <>
      {told && ["approve", "refer"].includes(decision.outcome) && (
        <p className="max-w-xl">
          <span className="text-muted">The applicant is told:</span> “{decision.explanation.text}”
        </p>
      )}
      {missing.length > 0 && <Bullets items={missing} />}
      {doubts.length > 0 && (
        <Part title="For a person to look at">
          <Bullets items={doubts} />
        </Part>
      )}
      <div className="flex flex-wrap items-center gap-x-5 gap-y-3">
        {decision.recourse.kind !== "none" && !decision.superseded_by && (
          <Link href={`${base}/way-back`} className="button primary">
            See the way back
          </Link>
        )}
        {referral && may("underwriter", "compliance") && (
          <Link href={`/queue/${referral.id}`} className="button primary">
            Open the case
          </Link>
        )}
        {told && (
          <Link href={`${base}/agents/explanation`} className="link text-sm">
            Check what the applicant is told
          </Link>
        )}
      </div>
    </>
  );
}
