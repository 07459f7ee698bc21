import type { Api } from "../api/types";
import { factName, factUnit, factValue } from "../text/facts";
import { groundsOf, type Verdict } from "../text/grounds";
import { named } from "../text/words";
import { Badge, OutcomeBadge } from "../ui/Badge";
import { Section } from "../ui/Headings";
import { factsIn, type LoanFile } from "./file";

const CAUSES: Record<Api["Ground"]["kind"], string> = {
  proxy: "It rests on a proxy",
  hard_rule: "It waives a hard rule",
  exception: "It relies on an exception",
  derivation: "Its working differs",
};

export function Veto({ file: { decision, graph, glossary } }: { file: LoanFile }) {
  const title =
    decision.review.finding === "vetoed"
      ? "The reviewer vetoed the draft"
      : "The reviewer disagreed with the draft";
  const blind = graph.nodes.find((node): node is Api["VerdictNode"] => node.type === "verdict") ?? decision;
  return (
    <Section title={title} className="card">
      <div className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
        <Side title="Draft" by="The adjudicator, on the policy as written" verdict={decision.draft} />
        <Side title="Blind verdict" by="The reviewer, on permissible facts alone" verdict={blind} />
        <div
          role="group"
          aria-label="Cause"
          className="space-y-3 rounded-md bg-warn-tint p-4 text-sm sm:max-lg:col-span-2"
        >
          <h3 className="text-base">Cause</h3>
          {decision.review.grounds.map((ground, index) => (
            <div key={index} className="space-y-2">
              <p className="-ml-2">
                <Badge tone="warn" icon="flag">
                  {CAUSES[ground.kind]}
                </Badge>
              </p>
              <p>{ground.text}</p>
              {factsIn(graph)
                .filter((fact) => ground.facts.includes(fact.key))
                .map((fact) => (
                  <p key={fact.key} className="font-semibold">
                    {factName(fact)}: {factValue(fact, factUnit(fact.key, glossary))}
                  </p>
                ))}
            </div>
          ))}
        </div>
      </div>
    </Section>
  );
}

function Side({ title, by, verdict }: { title: string; by: string; verdict: Verdict }) {
  return (
    <div role="group" aria-label={title} className="space-y-2 rounded-md border border-line p-4 text-sm">
      <div className="flex items-center justify-between gap-3">
        <h3 className="text-base">{title}</h3>
        <OutcomeBadge outcome={verdict.outcome} words={named(verdict.outcome)} />
      </div>
      <p className="border-b border-line pb-3 text-muted">{by}</p>
      {groundsOf(verdict).map((ground, index) => (
        <p key={index}>{ground}</p>
      ))}
    </div>
  );
}
