import { useEffect, useRef } from "react";
import { Link } from "wouter";
import { factsIn, type LoanFile } from "../decision/file";
import { isList } from "../text/facts";
import { groundsOf } from "../text/grounds";
import { Part, Section } from "../ui/Headings";
import { Bullets } from "../ui/Table";
import { assessmentOf, rationaleOf, type Speaker, SPEAKERS } from "./agents";
import { Facts } from "./Facts";
import { Lenses } from "./Lenses";
import { Restricted } from "./Restricted";
import { Rules } from "./Rules";
import { trace } from "./trace";
import { Worksheet } from "./Worksheet";

export function AgentPanel({ file, speaker }: { file: LoanFile; speaker: Speaker }) {
  const { decision, graph, glossary } = file;
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    panel.current?.scrollIntoView();
  }, []);

  const assessment = assessmentOf(decision, speaker);
  const rules =
    {
      adjudicator: decision.assessments.flatMap((each) => each.rules),
      reviewer: decision.review.rules,
    }[speaker as string] ??
    assessment?.rules ??
    [];
  const { figures, facts } = trace(graph, speaker);
  const read = speaker === "intake" ? factsIn(graph).filter((fact) => !isList(fact)) : facts;
  const notes = notesOf(file, speaker);

  return (
    <div ref={panel} className="scroll-mt-6 lg:scroll-mt-32">
      <Section
        landing
        title={SPEAKERS[speaker].name}
        lead={SPEAKERS[speaker].job}
        className="card"
        aside={
          <Link
            href={`/decisions/${decision.id}`}
            className="button"
            onClick={() => document.querySelector<HTMLElement>("a[aria-current=true]")?.focus()}
          >
            Close
          </Link>
        }
      >
        <div className="space-y-9">
          <Part title="Rationale">
            <p className="max-w-3xl border-l-2 border-navy pl-4">{rationaleOf(decision, speaker)}</p>
          </Part>
          {notes.items.length > 0 && (
            <Part title={notes.title}>
              <Bullets items={notes.items} />
            </Part>
          )}
          {rules.length > 0 && (
            <Part title="Rules">
              <Rules rules={rules} glossary={glossary} />
            </Part>
          )}
          {figures.length > 0 && (
            <Part title="Arithmetic">
              <Worksheet figures={figures} file={file} />
            </Part>
          )}
          {read.length > 0 && (
            <Part title={speaker === "recourse" ? "Facts that its plans change" : "Facts read"}>
              <Facts label="Facts" facts={read} glossary={glossary} />
            </Part>
          )}
          <Part title="Restricted facts">
            <Restricted file={file} speaker={speaker} />
          </Part>
          <Part title="Lenses on its words">
            <Lenses decision={decision} speaker={speaker} />
          </Part>
        </div>
      </Section>
    </div>
  );
}

function notesOf({ decision }: LoanFile, speaker: Speaker) {
  switch (speaker) {
    case "adjudicator":
      return { title: "Grounds of the draft", items: groundsOf(decision.draft) };
    case "reviewer":
      return { title: "Objections", items: decision.review.grounds.map((ground) => ground.text) };
    case "recourse":
      return {
        title: "Plans",
        items: decision.recourse.plans.map((plan) => plan.steps.map((step) => step.text).join(" ")),
      };
    default:
      return { title: "Assumptions", items: assessmentOf(decision, speaker)?.assumptions ?? [] };
  }
}
