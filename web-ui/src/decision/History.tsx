import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Api, Decision } from "../api/types";
import { useSession } from "../shell/session";
import { Ruling } from "../staff/Ruling";
import { day, moment } from "../text/dates";
import { EVENTS, eventText } from "../text/events";
import { CASE_KINDS, CASE_STATES, DIRECTIONS } from "../text/words";
import { OutcomeBadge } from "../ui/Badge";
import { Section } from "../ui/Headings";

export default function History({ decision, reload }: { decision: Decision; reload: () => void }) {
  const events: { at: string; title: string; body: ReactNode }[] = [
    { at: decision.decided_at, title: "Decided by the rules", body: <Decided decision={decision} /> },
    ...decision.reviews.map((review) => ({
      at: review.opened_at,
      title: `${CASE_KINDS[review.kind]} opened`,
      body: <Case review={review} />,
    })),
    ...decision.rulings.map((ruling) => ({
      at: ruling.at,
      title: ruling.state === "applied" ? DIRECTIONS[ruling.direction] : "Ruling proposed",
      body: <Ruling decisionId={decision.id} ruling={ruling} reload={reload} />,
    })),
    ...decision.events.map((event) => ({
      at: event.recorded_at,
      title: EVENTS[event.type],
      body: (
        <p>
          {eventText(event)} Recorded by {event.recorded_by}.
        </p>
      ),
    })),
    ...decision.documents.map((added) => ({
      at: added.added_at,
      title: "Document added",
      body: <p>By {added.added_by}.</p>,
    })),
  ];
  return (
    <Section
      landing
      title="History"
      className="card"
      lead="A stored decision never changes. What people do about it is recorded after it."
    >
      <ol className="divide-y divide-line border-t border-line">
        {events
          .sort((a, b) => a.at.localeCompare(b.at))
          .map(({ at, title, body }, index) => (
            <li key={index} className="grid gap-x-8 gap-y-1 py-5 last:pb-0 md:grid-cols-[12rem_1fr]">
              <time dateTime={at} className="note leading-6">
                {moment(at)}
              </time>
              <div className="min-w-0 space-y-2">
                <h3>{title}</h3>
                {body}
              </div>
            </li>
          ))}
      </ol>
    </Section>
  );
}

const Decided = ({ decision }: { decision: Decision }) => (
  <>
    <OutcomeBadge outcome={decision.outcome} />
    {decision.supersedes && (
      <p>
        <Link href={`/decisions/${decision.supersedes}`} className="link">
          It replaces an earlier decision
        </Link>
      </p>
    )}
    <p className="note wrap-anywhere">
      Digest <code className="text-xs">{decision.digest}</code>
    </p>
  </>
);

function Case({ review }: { review: Api["Review"] }) {
  const { may } = useSession();
  return (
    <>
      <p>
        {CASE_STATES[review.state]}
        {review.closed_at ? ` on ${moment(review.closed_at)}.` : `, due ${day(review.due)}.`}{" "}
        {may("underwriter", "compliance") && (
          <Link href={`/queue/${review.id}`} className="link">
            Open the case
          </Link>
        )}
      </p>
      {review.resolution?.outcome === "unchanged" && (
        <p className="whitespace-pre-line">
          Left unchanged by {review.resolution.by}: {review.resolution.reason}
        </p>
      )}
    </>
  );
}
