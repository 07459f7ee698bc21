import { getApplication } from "../api/decisions";
import { useLoad } from "../api/hooks";
import { newestPolicy } from "../api/service";
import type { Decision } from "../api/types";
import { ApplicationForm } from "../start/ApplicationForm";
import { Section } from "../ui/Headings";
import { Loaded, Notice } from "../ui/States";
import { awaitsSecond, Pending } from "./Cautions";

const loadForm = (id: string, policy: string) => Promise.all([getApplication(id), newestPolicy(policy)]);

export default function Correction({ decision }: { decision: Decision }) {
  const load = useLoad(loadForm, decision.id, decision.policy.name);
  return (
    <Section
      landing
      title="Correct the application"
      lead="The new decision replaces this one, and keeps its date of receipt. Restricted facts, such as a date of birth or the name of a debt or a fee, stay with this one: enter again any that you want on the new file."
    >
      {awaitsSecond(decision) ? (
        <Pending decision={decision} />
      ) : (
        <div className="space-y-5">
          {decision.standing.officer && (
            <Notice>The ruling by {decision.standing.officer} will not carry over.</Notice>
          )}
          <Loaded load={load}>
            {([application, policy]) => <ApplicationForm earlier={decision} {...{ application, policy }} />}
          </Loaded>
        </div>
      )}
    </Section>
  );
}
