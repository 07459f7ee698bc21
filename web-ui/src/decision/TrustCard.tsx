import type { ComponentProps } from "react";
import { getCard } from "../api/decisions";
import { useLoad } from "../api/hooks";
import type { Api } from "../api/types";
import { named } from "../text/words";
import { Badge, StatusBadge } from "../ui/Badge";
import { Part, Section } from "../ui/Headings";
import { Loaded } from "../ui/States";

const VERDICTS: Record<Api["TrustCard"]["verdict"], ComponentProps<typeof Badge>> = {
  trust: { tone: "good", icon: "check", children: "Trust" },
  caution: { tone: "warn", icon: "flag", children: "Caution" },
  reject: { tone: "bad", icon: "cross", children: "Reject" },
};

export default function TrustCard({ id }: { id: string }) {
  return (
    <Section landing title="Trust card" lead="The explanation of the automatic decision, held to its graph.">
      <Card id={id} />
    </Section>
  );
}

function Card({ id }: { id: string }) {
  const load = useLoad(getCard, id);
  return (
    <Loaded load={load} waiting="Checking the explanation…">
      {({ answer, verdict, verdict_rationale, ecs, red_team, claims, audit }) => (
        <div className="space-y-8 text-sm">
          <p className="max-w-3xl border-l-2 border-navy pl-4 text-base">{answer}</p>
          <p>
            <Badge {...VERDICTS[verdict]} /> {verdict_rationale}
          </p>
          <Part title={`Score: ${String(ecs.total)}`}>
            <dl className="grid grid-cols-2 gap-4 md:grid-cols-5">
              {Object.entries(ecs.dimensions).map(([name, value]) => (
                <div key={name}>
                  <dt className="text-xs text-muted">{named(name)}</dt>
                  <dd className="text-base font-semibold">{value ?? "Not checked"}</dd>
                </div>
              ))}
            </dl>
            <p className="mt-3 text-xs break-words text-muted">{ecs.formula}</p>
          </Part>
          <Part title="Probes">
            <ul className="divide-y divide-line border-t border-line">
              {red_team.probes.map(({ angle, passed, finding }) => (
                <li
                  key={angle}
                  className="grid grid-cols-[1fr_auto] items-start gap-x-6 gap-y-2 py-3 md:grid-cols-[16rem_8rem_1fr]"
                >
                  <h4>{named(angle)}</h4>
                  <div>
                    <StatusBadge status={passed === null ? "not_checked" : passed ? "pass" : "fail"} />
                  </div>
                  <p className="max-md:col-span-2">{finding}</p>
                </li>
              ))}
            </ul>
          </Part>
          <Part title="Claims">
            <ul className="divide-y divide-line border-t border-line">
              {claims.map(({ id: key, text, status, reasoning }) => (
                <li key={key} className="space-y-1 py-3">
                  <p>{text}</p>
                  <p className="text-xs text-muted">
                    <strong>{named(status)}.</strong> {reasoning}
                  </p>
                </li>
              ))}
            </ul>
          </Part>
          <p className="text-xs break-words text-muted">
            Log id {audit.log_id}. The checks match word patterns: to be trusted is to have shown no fault.
          </p>
        </div>
      )}
    </Loaded>
  );
}
