import { useState } from "react";
import type { Api } from "../api/types";
import { optionsOf } from "../text/words";
import { Amount, Input, Select, YesNo } from "../ui/Fields";
import { Given, useGiven } from "../ui/Given";
import { Part } from "../ui/Headings";
import { Rows } from "../ui/Rows";
import { Card, OwnFacts, Rare } from "./Asking";

const USES = optionsOf("purchase", "refinance", "consolidation", "other");
const COLLATERAL = optionsOf("none", "vehicle", "real_estate", "other");
const OCCUPANCIES = optionsOf("primary", "second_home", "investment");

/** A correction is not `dated`, since it keeps the day on which the first was received. */
export const LoanFields = ({ dated }: { dated: boolean }) => (
  <Card title="Loan">
    <div className="space-y-8">
      <div className="fields">
        <Amount name="loan.amount" label="Amount" hint="Required. With all that is financed." />
        <Amount name="loan.term_months" label="Term in months" hint="Required." />
        <Input name="loan.purpose" label="Purpose" hint="No rule can read it." />
        <Input name="id" label="Reference" hint="The lender’s own, to search by." />
        {dated && (
          <Input
            name="received"
            label="Received"
            type="date"
            hint="If blank, today. It starts the notice’s clock."
          />
        )}
        <Rare as={Select} name="loan.use" label="Use of the loan" blank="Not known" options={USES} />
        <Rare as={Amount} name="loan.down_payment" label="Down payment" />
        <Rare
          as={Input}
          name="loan.first_payment_date"
          label="First payment date"
          type="date"
          hint="If blank, in one month."
        />
        <Rare
          as={Input}
          name="loan.annual_rate"
          label="Requested rate"
          hint="Such as 8.5%. The policy may set its own."
        />
        <Rare
          as={Amount}
          name="loan.housing_costs"
          label="Other housing costs"
          hint="A month’s taxes, insurance and dues."
        />
        <Rare as={Amount} name="loan.cash_to_close" label="Cash to close" />
        <OwnFacts at="loan" />
        <OwnFacts />
      </div>
      <Part title="Fees and add-ons">
        <div className="flex flex-wrap gap-4 *:has-[fieldset]:w-full">
          <Charges name="loan.fees" noun="fee" />
          <Charges name="loan.add_ons" noun="add-on" />
        </div>
      </Part>
    </div>
  </Card>
);

const Charges = (props: { name: string; noun: string }) => (
  <Rows {...props}>
    {(at) => (
      <>
        <Input name={`${at}.name`} label="What it is for" />
        <Amount name={`${at}.amount`} label="Cost" />
        <YesNo name={`${at}.finance_charge`} label="Finance charge" hint="The APR needs an answer." />
        <YesNo name={`${at}.financed`} label="Financed" hint="If so, it is part of the amount." />
        <OwnFacts at={at} />
      </>
    )}
  </Rows>
);

export function CollateralFields() {
  const given = useGiven("collateral") as Api["Application"]["collateral"];
  const [kind, setKind] = useState(given ? (given.kind ?? "") : "none");
  return (
    <Card title="Collateral">
      <div className="fields">
        <Given at="collateral" part={kind === "none" ? null : given}>
          <Select
            name="collateral.kind"
            label="Kind of collateral"
            options={COLLATERAL}
            blank="Not known"
            defaultValue={kind}
            onChange={(event) => setKind(event.target.value)}
          />
          {kind !== "none" && (
            <>
              <Amount name="collateral.value" label="Value" hint="For a vehicle, its book value." />
              <Amount name="collateral.price" label="Price" hint="If it is being bought." />
              <YesNo name="collateral.appraised" label="Appraised" />
              <Rare as={Amount} name="collateral.model_year" label="Model year" />
              <Rare as={Amount} name="collateral.mileage" label="Mileage" />
              <Rare
                as={Select}
                name="collateral.occupancy"
                label="Occupancy"
                blank="Not known"
                options={OCCUPANCIES}
              />
              <Rare as={Amount} name="collateral.other_liens" label="Other liens" />
              <OwnFacts at="collateral" />
            </>
          )}
        </Given>
      </div>
    </Card>
  );
}
