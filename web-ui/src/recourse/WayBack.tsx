import { useSearchParams } from "wouter";
import { recheck } from "../api/decisions";
import { useLoad } from "../api/hooks";
import type { Api } from "../api/types";
import type { LoanFile } from "../decision/file";
import { Section } from "../ui/Headings";
import { Empty, Loaded, Notice } from "../ui/States";
import { Rechecked } from "./BeforeAfter";
import { PlanCard } from "./PlanCard";
import { isLever, RuleOut } from "./RuleOut";

const without = async (id: string, rule_out: Api["Lever"][]) =>
  (await recheck(id, { patch: [], rule_out })).recourse;

export default function WayBack({ file }: { file: LoanFile }) {
  const { recourse, standing } = file.decision;
  const [query, setQuery] = useSearchParams();
  const levers = query.getAll("without").filter(isLever);
  const choose = (chosen: string[]) =>
    setQuery(
      chosen.map((lever) => ["without", lever]),
      { replace: true },
    );

  return (
    <Section
      landing
      title="A way back"
      lead="Each plan is an estimate, not an offer. Re-check decides the application again with the plan’s changes."
    >
      {recourse.kind === "none" ? (
        <Empty title={standing.outcome === "deny" ? "No plan can be tested" : "No way back is needed"}>
          The rules neither denied this application nor found anything missing.
          {standing.outcome === "deny" && " A person denied it, and only a person can change that."}
        </Empty>
      ) : (
        <div className="space-y-4">
          {standing.officer && (
            <Notice>These plans answer the automatic decision, which no longer stands.</Notice>
          )}
          {recourse.gaps.map((gap) => (
            <p key={gap.rule} className="font-semibold">
              {gap.text}
            </p>
          ))}
          {recourse.kind === "substantive" && (
            <RuleOut legend="Rule out what the applicant cannot do" chosen={levers} choose={choose} />
          )}
          {levers.length > 0 ? (
            <OtherPlans file={file} levers={levers} />
          ) : (
            <Plans file={file} levers={levers} recourse={recourse} />
          )}
        </div>
      )}
    </Section>
  );
}

interface PlansProps {
  file: LoanFile;
  levers: Api["Lever"][];
}

function OtherPlans(props: PlansProps) {
  const load = useLoad(without, props.file.decision.id, props.levers);
  return (
    <Loaded load={load} waiting="Looking for other plans…">
      {(recourse) => <Plans {...props} recourse={recourse} />}
    </Loaded>
  );
}

function Plans({ file, levers, recourse }: PlansProps & { recourse: Api["Recourse"] }) {
  return (
    <>
      {recourse.plans.length === 0 && (
        <Empty title="No plan was found">{recourse.blockers.map((blocker) => blocker.text).join(" ")}</Empty>
      )}
      {recourse.plans.map((plan, index) => (
        <PlanCard
          key={index}
          number={index + 1}
          plan={plan}
          recheck={() => recheck(file.decision.id, { plan: index + 1, rule_out: levers })}
        >
          {(result) => <Rechecked result={result} glossary={file.glossary} />}
        </PlanCard>
      ))}
      {!recourse.exhaustive && (
        <Notice>The search met its limit, so a smaller move or another plan may exist.</Notice>
      )}
    </>
  );
}
