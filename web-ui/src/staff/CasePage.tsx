import { useState } from "react";
import { Link, useParams } from "wouter";
import { Rules } from "../agents/Rules";
import { useLoad } from "../api/hooks";
import { getReview, resolve } from "../api/reviews";
import type { Api } from "../api/types";
import { awaitsSecond, NotBinding } from "../decision/Cautions";
import { type LoanFile, loadFile, titleOf } from "../decision/file";
import { useSession } from "../shell/session";
import { groundsOf } from "../text/grounds";
import { CASE_KINDS, named, OUTCOMES } from "../text/words";
import { PageTitle, Part, Section } from "../ui/Headings";
import { Done, Loaded, Notice } from "../ui/States";
import { Bullets } from "../ui/Table";
import { CaseCard, Disputed } from "./CaseCard";
import { Ruling } from "./Ruling";
import { RULINGS, RulingForm } from "./RulingForm";

type Review = Api["ReviewWithMessage"];

async function loadCase(id: string) {
  const review = await getReview(id);
  return { review, file: await loadFile(review.decision_id) };
}

export default function CasePage() {
  const load = useLoad(loadCase, useParams<{ id: string }>().id);
  return (
    <Loaded load={load} failed="This case could not be opened">
      {({ review, file }) => (
        <>
          <PageTitle
            title={titleOf(file)}
            above={[CASE_KINDS[review.kind], review.application_id].filter(Boolean).join(" · ")}
          />
          <NotBinding decision={file.decision} />
          <div className="grid items-start gap-5 lg:grid-cols-[1fr_20rem]">
            <CaseCard review={review} replaced={file.decision.superseded_by !== null} reload={load.reload} />
            <div className="min-w-0 space-y-5 lg:order-first">
              <Why review={review} file={file} />
              <Resolution review={review} file={file} reload={load.reload} />
            </div>
          </div>
        </>
      )}
    </Loaded>
  );
}

function Why({ review, file }: { review: Review; file: LoanFile }) {
  const { decision, glossary } = file;
  const doubts = decision.review.finding === "disagreed" ? decision.review.grounds : [];
  const unmet = decision.review.rules.filter(({ result }) => result === "fail" || result === "unknown");
  return (
    <Section
      title="Why it is here"
      className="card"
      aside={
        <Link href={`/decisions/${decision.id}`} className="button">
          See the whole decision
        </Link>
      }
    >
      <div className="space-y-6">
        {review.fact && (
          <Part title="Fact in dispute">
            <Disputed file={file} factKey={review.fact} />
          </Part>
        )}
        {review.message && (
          <Part title="The applicant’s words">
            <blockquote className="border-l-2 border-navy pl-4 whitespace-pre-line">
              {review.message}
            </blockquote>
          </Part>
        )}
        <Part title={`Automatic outcome: ${OUTCOMES[decision.outcome]}`}>
          <Bullets items={[...groundsOf(decision), ...doubts.map((ground) => ground.text)]} />
        </Part>
        {unmet.length > 0 && (
          <Part title="Rules not met">
            <Rules rules={unmet} glossary={glossary} />
          </Part>
        )}
      </div>
    </Section>
  );
}

function Resolution({
  review,
  file: { decision },
  reload,
}: {
  review: Review;
  file: LoanFile;
  reload: () => void;
}) {
  const { me, may } = useSession();
  const [sent, setSent] = useState(false);
  const { resolution, pending_ruling } = review;

  async function send(body: Api["ResolutionRequest"]) {
    await resolve(review.id, body);
    setSent(true);
    reload();
  }

  function body() {
    if (review.state === "awaiting_approval" && pending_ruling)
      return <Ruling decisionId={decision.id} ruling={pending_ruling} reload={reload} />;
    if (review.closed_at && resolution)
      return (
        <>
          <p className="font-semibold">
            {named(resolution.outcome)}, by {resolution.by}
          </p>
          <blockquote className="border-l-2 border-navy pl-4 whitespace-pre-line">
            {resolution.reason}
          </blockquote>
        </>
      );
    if (review.closed_at) return <Notice>A newer decision closed this case.</Notice>;
    if (!may("underwriter")) return <Notice>Only an underwriter can resolve a case.</Notice>;
    if (review.claimed_by && review.claimed_by !== me.name)
      return <Notice>{review.claimed_by} has claimed this case. Take it over to resolve it.</Notice>;
    const waits =
      awaitsSecond(decision) || (decision.standing.outcome === "refer" && review.kind !== "referral");
    const rulable = review.kind !== "shadow" && !decision.superseded_by && !waits;
    const outcomes = [
      ...(rulable ? RULINGS[decision.standing.outcome] : []),
      ...(review.kind === "referral" && review.standing.outcome === "refer" ? [] : (["unchanged"] as const)),
    ];
    return (
      <>
        {waits && (
          <Notice>
            The outcome cannot be changed here until its referral or ruling is settled.{" "}
            <Link href={`/decisions/${decision.id}/history`} className="link">
              See the history
            </Link>
          </Notice>
        )}
        <RulingForm decision={decision} outcomes={outcomes} submit="Resolve the case" send={send} />
      </>
    );
  }

  return (
    <Section title="Resolution" className="card">
      <div className="space-y-4">
        {sent && (
          <Done>
            Your answer is recorded.{" "}
            <Link href="/queue" className="link">
              Back to the queue
            </Link>
            {decision.notice_due && review.closed_at && (
              <Link href={`/decisions/${decision.id}/loan`} className="link ml-4">
                Send the notice
              </Link>
            )}
          </Done>
        )}
        {body()}
      </div>
    </Section>
  );
}
