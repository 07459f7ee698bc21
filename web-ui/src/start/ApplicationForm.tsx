import { useState } from "react";
import { useLocation } from "wouter";
import { decide } from "../api/decisions";
import type { Api, Decision } from "../api/types";
import { bodyOf } from "../ui/entries";
import { Form } from "../ui/Form";
import { Given } from "../ui/Given";
import { ApplicantFields } from "./ApplicantFields";
import { Asking } from "./Asking";
import { AssetFields, DebtFields } from "./DebtFields";
import { CollateralFields, LoanFields } from "./LoanFields";

const MOST_APPLICANTS = 10;
// A file's `documents` are paths, which the server refuses: they are uploaded once it is decided.
const REBUILT = ["applicants", "debts", "assets", "collateral", "loan.fees", "loan.add_ons", "documents"];

const titleOf = (index: number) => ["Applicant", "Co-applicant"][index] ?? `Co-applicant ${index}`;

// crypto.randomUUID needs HTTPS, which a pilot on a private network may lack.
const freshKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** A score's range is two fields. With both blank it is unknown, and not an empty list. */
function applicationOf(form: FormData) {
  const application = bodyOf<Api["Application"]>(form);
  for (const { credit } of application.applicants)
    if (credit?.score_range?.every((end) => !end)) delete credit.score_range;
  return application;
}

interface ApplicationFormProps {
  policy: Api["Policy"];
  /** The decision to replace, and its application. */
  earlier?: Decision;
  application?: Api["Application"];
}

export function ApplicationForm({ policy, earlier, application }: ApplicationFormProps) {
  const [, navigate] = useLocation();
  const [people, setPeople] = useState<(object | undefined)[]>(application?.applicants ?? [undefined]);
  // One key a form, so that sending again after a lost reply cannot decide twice.
  const [key] = useState(freshKey);

  async function send(form: FormData) {
    const replacing = { supersedes: earlier?.id, shadow_outcome: earlier?.shadow_outcome };
    const decision = await decide(
      { application: applicationOf(form), policy: policy.name, ...replacing },
      key,
    );
    navigate(`/decisions/${decision.id}`);
  }

  return (
    <Form
      submit={earlier ? "Decide again" : "Decide"}
      action={send}
      beside={
        <span className="note">
          Under the policy {policy.name}, version {policy.version}.
        </span>
      }
    >
      <Asking value={policy}>
        <Given at="" part={application} rebuilt={REBUILT}>
          <LoanFields dated={!earlier} />
          {people.map((person, index) => (
            <Given key={index} at={`applicants[${index}]`} part={person} rebuilt={["incomes"]}>
              <ApplicantFields title={titleOf(index)} index={index} basis={policy.demographics_basis} />
            </Given>
          ))}
          <div className="flex flex-wrap gap-3">
            {people.length < MOST_APPLICANTS && (
              <button type="button" className="button" onClick={() => setPeople([...people, undefined])}>
                Add a co-applicant
              </button>
            )}
            {/* Only the last, since a debt names its owner by their place. */}
            {people.length > 1 && (
              <button type="button" className="button" onClick={() => setPeople(people.slice(0, -1))}>
                Remove {titleOf(people.length - 1).toLowerCase()}
              </button>
            )}
          </div>
          <DebtFields people={people.map((_, index) => titleOf(index))} />
          <AssetFields />
          <CollateralFields />
        </Given>
      </Asking>
    </Form>
  );
}
