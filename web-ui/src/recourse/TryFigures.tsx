import { getApplication, recheck } from "../api/decisions";
import { useLoad } from "../api/hooks";
import type { LoanFile } from "../decision/file";
import { Amount, Select, YES_NO, YesNo } from "../ui/Fields";
import { Form } from "../ui/Form";
import { Section } from "../ui/Headings";
import { Loaded } from "../ui/States";
import { Rechecked } from "./BeforeAfter";
import { figuresOf, patchOf } from "./figures";

const loadFigures = async (id: string, reads: string[]) => figuresOf(await getApplication(id), reads);

export default function TryFigures({ file: { decision, glossary, reads } }: { file: LoanFile }) {
  const load = useLoad(loadFigures, decision.id, reads);
  return (
    <Section
      landing
      title="Try any figures"
      lead="Change any figure and decide again. Nothing is stored. Keep the result among staff: an applicant who is told no may be owed a notice."
    >
      <Loaded load={load}>
        {(groups) => (
          <Form
            submit="Re-check"
            beside={
              <button type="reset" className="button">
                Put the figures back
              </button>
            }
            action={(form) =>
              recheck(decision.id, {
                patch: patchOf(
                  groups.flatMap(([, figures]) => figures),
                  form,
                ),
              })
            }
            result={(result) => (
              <Section landing title="With these figures" className="card">
                <Rechecked result={result} glossary={glossary} />
              </Section>
            )}
          >
            <div className="card divide-y divide-line py-1 sm:py-2">
              {groups.map(([title, figures]) => (
                <div
                  key={title}
                  role="group"
                  aria-label={title}
                  className="grid gap-x-6 gap-y-2 py-4 lg:grid-cols-[11rem_1fr]"
                >
                  <h3 className="text-sm">{title}</h3>
                  <div className="grid grid-cols-2 gap-4 md:grid-cols-4">
                    {figures.map(({ name, label, given, control }) => {
                      const props = { name, label, defaultValue: given };
                      if (control === "amount") return <Amount key={name} {...props} />;
                      if (control === "yesNo") return <YesNo key={name} {...props} />;
                      return <Select key={name} {...props} options={YES_NO} />;
                    })}
                  </div>
                </div>
              ))}
            </div>
          </Form>
        )}
      </Loaded>
    </Section>
  );
}
