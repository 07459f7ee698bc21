import { useState } from "react";
import { useSearchParams } from "wouter";
import { readApplication } from "../api/documents";
import { useAction, useLoad } from "../api/hooks";
import { newestPolicies } from "../api/service";
import type { Api } from "../api/types";
import { useSession } from "../shell/session";
import { Drop } from "../ui/Drop";
import { Select } from "../ui/Fields";
import { PageTitle } from "../ui/Headings";
import { Empty, Failure, Loaded, Notice } from "../ui/States";
import { ApplicationForm } from "./ApplicationForm";

export default function ApplyPage() {
  const { site } = useSession();
  const [query, setQuery] = useSearchParams();
  // All at once, so that choosing another policy keeps the form and what is typed in it.
  const load = useLoad(newestPolicies);
  // Each file that is read gets a fresh form. One that is refused leaves the form as it is.
  const [files, setFiles] = useState<Api["ReadApplication"][]>([]);
  const read = useAction(async (file: File) => setFiles([await readApplication(file), ...files]));
  const named = files[0]?.application.documents ?? [];
  return (
    <>
      <PageTitle title="New application">
        Only the amount and the term are required. A blank counts as unknown, never as zero, and may leave the
        file incomplete.{site.demo && " This is a demo, so enter no real person’s details."}
      </PageTitle>
      <Loaded load={load}>
        {({ policies, usual }) => {
          const chosen = policies.find(({ name }) => name === (query.get("policy") ?? usual));
          return (
            <>
              <div className="mb-5 max-w-xs">
                <Select
                  name="policy"
                  label="Policy"
                  hint="The form asks for what it reads."
                  blank={chosen ? undefined : "Choose"}
                  value={chosen?.name ?? ""}
                  onChange={(event) => setQuery({ policy: event.target.value }, { replace: true })}
                  options={Object.fromEntries(policies.map(({ name }) => [name, name]))}
                />
              </div>
              <div className="mb-5 space-y-3">
                <Drop
                  label="Drop a loan file here to fill in the form, or choose one"
                  hint="MISMO 3.4 XML, JSON, YAML, or a table of one row. Documents are added once it is decided."
                  busy={read.busy && "Reading…"}
                  take={([file]) => file && void read.run(file)}
                />
                {read.error && <Failure error={read.error} />}
                {named.length > 0 && (
                  <Notice>Once it is decided, add these under Documents: {named.join(", ")}.</Notice>
                )}
                {files[0]?.warnings.map((warning, index) => (
                  <Notice key={index}>{warning}</Notice>
                ))}
              </div>
              {chosen ? (
                <ApplicationForm key={files.length} policy={chosen} application={files[0]?.application} />
              ) : (
                <Empty title="There is no such policy" />
              )}
            </>
          );
        }}
      </Loaded>
    </>
  );
}
