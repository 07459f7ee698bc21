import { Link, useLocation } from "wouter";
import { override } from "../api/decisions";
import type { Api, Decision } from "../api/types";
import { RULINGS, RulingForm } from "../staff/RulingForm";
import { OutcomeBadge } from "../ui/Badge";
import { Section } from "../ui/Headings";
import { Notice } from "../ui/States";
import { awaitsSecond, Pending } from "./Cautions";

export default function Override({ decision, reload }: { decision: Decision; reload: () => void }) {
  const [, navigate] = useLocation();
  const history = `/decisions/${decision.id}/history`;
  const { outcome } = decision.standing;
  const referral = decision.reviews.find((review) => review.kind === "referral" && !review.closed_at);

  async function send(body: Api["ResolutionRequest"]) {
    await override(decision.id, body as Api["OverrideRequest"]);
    reload();
    navigate(history);
  }

  function body() {
    if (awaitsSecond(decision)) return <Pending decision={decision} />;
    if (referral)
      return (
        <Notice>
          A referred decision is ruled on through its case.{" "}
          <Link href={`/queue/${referral.id}`} className="link">
            Open the case
          </Link>
        </Notice>
      );
    return (
      <RulingForm decision={decision} submit="Record the override" send={send} outcomes={RULINGS[outcome]} />
    );
  }

  return (
    <Section
      landing
      title="Override"
      className="card"
      aside={
        <p className="note">
          Stands as <OutcomeBadge outcome={outcome} />
        </p>
      }
      lead="The automatic decision stays on record, and your ruling is added under your name. No one may approve past a hard rule or a missing fact."
    >
      {body()}
    </Section>
  );
}
