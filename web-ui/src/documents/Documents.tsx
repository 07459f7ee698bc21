import { useLocation } from "wouter";
import { Refusal } from "../api/client";
import { addDocument, decideWithDocuments, listDocuments } from "../api/documents";
import { useAction, useLoad } from "../api/hooks";
import type { Decision } from "../api/types";
import { useSession } from "../shell/session";
import { Drop } from "../ui/Drop";
import { Form } from "../ui/Form";
import { Section } from "../ui/Headings";
import { Empty, Failure, Loaded } from "../ui/States";
import { Bullets } from "../ui/Table";
import { FileCard } from "./FileCard";

export default function Documents({ decision }: { decision: Decision }) {
  const { may } = useSession();
  const [, navigate] = useLocation();
  const load = useLoad(listDocuments, decision.id);
  const open = may("lender", "underwriter") && !decision.superseded_by;
  const doubts = decision.referrals.filter(({ rule }) => rule === "documents");

  // One file that is refused must not hold up the others.
  const upload = useAction(async (files: File[]) => {
    const refused = [];
    for (const file of files) {
      try {
        await addDocument(decision.id, file);
      } catch (error) {
        refused.push(...Refusal.from(error).problems.map((problem) => ({ ...problem, place: file.name })));
      }
    }
    load.reload();
    if (refused.length > 0) throw new Refusal(0, refused);
  });

  async function decideAgain() {
    navigate(`/decisions/${(await decideWithDocuments(decision.id)).id}`);
  }

  return (
    <Section
      landing
      title="Documents"
      lead="Each is checked against the application. Agreement verifies a fact, and a conflict or a doubt goes to a person."
    >
      <div className="space-y-5">
        {doubts.length > 0 && (
          <div
            role="group"
            aria-label="For a person"
            className="rounded-md bg-warn-tint p-4 text-sm text-warn"
          >
            <h3 className="mb-2">For a person to look at</h3>
            <Bullets items={doubts.map(({ text }) => `${text}.`)} />
          </div>
        )}
        {open && (
          <Drop
            multiple
            label="Drop files here, or choose them"
            hint="Pay stubs, W-2s, bank statements, IDs and appraisals as PDFs or photos, and credit reports as XML. Up to 10 MB each."
            busy={upload.busy && "Uploading…"}
            take={(files) => void upload.run(files)}
          />
        )}
        {upload.error && <Failure error={upload.error} />}
        <Loaded load={load}>
          {({ items }) => (
            <>
              {items.length === 0 && !open && <Empty title="There are no documents" />}
              {open && items.length > 0 && (
                <Form
                  submit="Decide again with these"
                  action={decideAgain}
                  beside={
                    <span className="note">The new decision replaces this one, and any ruling on it.</span>
                  }
                />
              )}
              {items.map((file) => (
                <FileCard key={file.id} file={file} />
              ))}
            </>
          )}
        </Loaded>
      </div>
    </Section>
  );
}
