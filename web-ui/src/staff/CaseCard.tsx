import { Link } from "wouter";
import { useAction } from "../api/hooks";
import { claim, release } from "../api/reviews";
import type { Api } from "../api/types";
import { factsIn, type LoanFile } from "../decision/file";
import { useSession } from "../shell/session";
import { moment } from "../text/dates";
import { factName, factUnit, factValue } from "../text/facts";
import { stateOf } from "../text/words";
import { OutcomeBadge } from "../ui/Badge";
import { Section } from "../ui/Headings";
import { Failure } from "../ui/States";
import { Pairs } from "../ui/Table";
import { termPairs } from "../ui/Terms";
import { Due } from "../ui/Due";

export function CaseCard({
  review,
  replaced,
  reload,
}: {
  review: Api["ReviewCase"];
  replaced: boolean;
  reload: () => void;
}) {
  const { me, may } = useSession();
  const mine = review.claimed_by === me.name;
  // Reload after a refusal too: most often, someone else got there first.
  const { run, busy, error } = useAction(() =>
    (mine ? release(review.id) : claim(review.id, review.claimed_by !== null)).finally(reload),
  );
  return (
    <Section title="Case" className="card sm:p-6">
      <div className="space-y-4">
        <Pairs
          pairs={[
            ["State", <span role="status">{stateOf(review)}</span>],
            ["Due", <Due {...review} />],
            ["Opened", moment(review.opened_at)],
            [replaced ? "Stood as" : "Stands as", <OutcomeBadge outcome={review.standing.outcome} />],
            ...termPairs(review.standing.terms),
          ]}
        />
        {may("underwriter") && ["open", "claimed"].includes(review.state) && (
          <button className="button w-full" aria-disabled={busy} onClick={() => run()}>
            {mine ? "Release" : review.claimed_by ? "Take over" : "Claim"}
          </button>
        )}
        {error && <Failure error={error} />}
      </div>
    </Section>
  );
}

export function Disputed({ file, factKey }: { file: LoanFile; factKey: string }) {
  const { may } = useSession();
  const { id, superseded_by } = file.decision;
  const fact = factsIn(file.graph).find(({ key }) => key === factKey);
  return (
    <>
      <p className="font-semibold">
        {fact ? `${factName(fact)}, held as ${factValue(fact, factUnit(fact.key, file.glossary))}` : factKey}
      </p>
      {!superseded_by && (
        <p className="note">
          {may("lender") ? (
            <Link href={`/decisions/${id}/correct`} className="link">
              Correct the application
            </Link>
          ) : (
            "If it is wrong, ask someone with a lender’s key to correct the application."
          )}
        </p>
      )}
    </>
  );
}
