import { useState } from "react";
import { createLink, revokeLinks } from "../api/decisions";
import { useAction } from "../api/hooks";
import type { Api } from "../api/types";
import { moment } from "../text/dates";
import { bodyOf } from "../ui/entries";
import { Amount, Input, Select } from "../ui/Fields";
import { Form } from "../ui/Form";
import { Section } from "../ui/Headings";
import { Done, Failure } from "../ui/States";
import { factsIn, type LoanFile } from "./file";

export default function LinkMaker({ file: { decision, graph } }: { file: LoanFile }) {
  const people = factsIn(graph).find((fact) => fact.key === "applicants")?.value as string[];
  // Each of the two actions makes the other's answer untrue.
  const [revoked, setRevoked] = useState(false);
  const revoke = useAction(() => revokeLinks(decision.id).then(() => setRevoked(true)));

  async function make(form: FormData) {
    const link = await createLink(decision.id, bodyOf(form));
    setRevoked(false);
    return link;
  }

  return (
    <div className="grid items-start gap-5 lg:grid-cols-[2fr_1fr]">
      <Section
        landing
        title="Make an applicant’s link"
        className="card"
        lead="It opens the outcome, its reasons and the plans, for one person. It never shows the draft, a restricted fact or a staff note."
      >
        <Form
          submit="Make the link"
          action={make}
          result={(link) => !revoked && <Made key={link.token} link={link} />}
        >
          <div className="grid gap-5 sm:grid-cols-2">
            <Select
              name="applicant"
              label="For"
              options={Object.fromEntries(people.map((_, index) => [index, `Applicant ${index + 1}`]))}
            />
            <Amount name="days" label="Days that it lasts" defaultValue="30" />
          </div>
        </Form>
      </Section>
      <Section
        title="Revoke"
        className="card"
        lead="Every link made so far for this decision stops working at once."
      >
        <div className="space-y-4">
          <button className="button" aria-disabled={revoke.busy} onClick={() => revoke.run()}>
            Revoke every link
          </button>
          {revoke.error && <Failure error={revoke.error} />}
          {revoked && <Done>The links are revoked.</Done>}
        </div>
      </Section>
    </div>
  );
}

function Made({ link }: { link: Api["Link"] }) {
  // A fragment is never sent to a server, so the token reaches no log.
  const href = `${location.origin}/applicant#${link.token}`;
  const copy = useAction(() => navigator.clipboard.writeText(href).then(() => true));
  return (
    <div className="space-y-4 border-t border-line pt-6">
      <Done>The link lasts until {moment(link.expires_at)}. It is shown only now.</Done>
      <Input name="link" label="Link" readOnly value={href} onFocus={(event) => event.target.select()} />
      <div className="flex flex-wrap items-center gap-3">
        {isSecureContext && (
          <button className="button" onClick={() => copy.run()}>
            Copy
          </button>
        )}
        <a className="button" href={href} target="_blank" rel="noreferrer">
          Open in a new tab
        </a>
        <span role="status" className="note">
          {copy.data && "Copied."}
          {copy.error && "Select the link, and copy it by hand."}
        </span>
      </div>
    </div>
  );
}
