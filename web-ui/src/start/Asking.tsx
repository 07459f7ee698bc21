// The form asks for what the policy reads. Each section folds the rest away, under "More fields".
import { type ComponentType, createContext, type ReactNode, use, useState } from "react";
import type { Api } from "../api/types";
import { shapeOf } from "../text/fields";
import { capital, optionsOf } from "../text/words";
import { Amount, Input, type Labelled, Select, YesNo } from "../ui/Fields";
import { Problems } from "../ui/Form";
import { useGiven } from "../ui/Given";
import { Section } from "../ui/Headings";

export const Asking = createContext<Api["Policy"] | null>(null);
const Unfolded = createContext(false);

export function Card({ title, lead, children }: { title: string; lead?: string; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  const toggle = (
    <button
      type="button"
      className="link hidden py-1.5 text-sm group-has-data-folding:block"
      aria-label={`More fields: ${title}`}
      aria-expanded={open}
      onClick={() => setOpen(!open)}
    >
      More fields
    </button>
  );
  return (
    <Section {...{ title, lead }} className="group card" aside={toggle}>
      <Unfolded value={open}>{children}</Unfolded>
    </Section>
  );
}

/** INVARIANT: a field that holds a value or has a problem is never out of sight. */
export function Rare<Props extends Labelled>({ as: Field, ...props }: { as: ComponentType<Props> } & Props) {
  const [typed, setTyped] = useState(false);
  const [given, open] = [useGiven(props.name), use(Unfolded)];
  const wanted = use(Asking)?.reads.includes(shapeOf(props.name));
  const faulty = use(Problems).some(({ place }) => place === props.name);
  const folds = !wanted && !faulty && (given ?? null) === null;
  return (
    <div
      data-folding={folds || undefined}
      className={folds && !open && !typed ? "hidden" : "contents"}
      onChange={() => setTyped(true)}
      // A date that is half typed fires no change.
      onBlur={({ target }) => target.matches(":invalid") && setTyped(true)}
    >
      <Field {...(props as unknown as Props)} />
    </div>
  );
}

const HINTS: Partial<Record<Api["OwnFact"]["type"], string>> = {
  money: "In dollars.",
  ratio: "Such as 8.5%.",
  months: "In months.",
};

/** The lender's own facts about one part of the application. With no `at`, those that are in no part. */
export function OwnFacts({ at = "" }: { at?: string }) {
  const shape = shapeOf(at);
  const holderOf = (path: string) => /^(?:.*\[\]|loan|collateral)(?=\.)/.exec(path)?.[0] ?? "";
  return (use(Asking)?.own_facts ?? [])
    .filter((fact) => holderOf(fact.path) === shape)
    .filter((fact) => fact.class === "PERMISSIBLE" || fact.class === "PROXY_RISK")
    .map(({ path, label, type, choices }) => {
      const props = { name: at + path.slice(shape.length), label: capital(label), hint: HINTS[type] };
      if (choices.length > 0)
        return <Select key={path} {...props} blank="Not known" options={optionsOf(...choices)} />;
      const Field = type === "bool" ? YesNo : type === "text" ? Input : Amount;
      return <Field key={path} {...props} />;
    });
}
