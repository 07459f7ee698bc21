import { CREDIT_RECORD } from "../text/fields";
import { Amount, Defaulted, YesNo } from "../ui/Fields";
import { Part } from "../ui/Headings";
import { Rare } from "./Asking";

const STATUSES = { scored: "Has a score", no_score: "No score", no_file: "No file", frozen: "Frozen" };

export const CreditFields = ({ at }: { at: string }) => (
  <Part title="Credit">
    <div className="fields">
      <Defaulted name={`${at}.credit.status`} label="Credit file" options={STATUSES} />
      <Amount name={`${at}.credit.score`} label="Credit score" />
      <Amount name={`${at}.credit.delinquencies_24m`} label="Late payments in 24 months" />
      <YesNo name={`${at}.credit.identity_alert`} label="Identity alert on the file" />
      <Rare as={Amount} name={`${at}.banking.months`} label="Months of banking history" />
      {Object.entries(CREDIT_RECORD).map(([key, label]) => (
        <Rare key={key} as={Amount} name={`${at}.credit.${key}`} label={label} />
      ))}
    </div>
  </Part>
);
