import type { Api } from "../api/types";
import { Amount, Defaulted, Input, NO_YES, Select, YES_NO, YesNo } from "../ui/Fields";
import { Part } from "../ui/Headings";
import { Rows } from "../ui/Rows";
import { Card, OwnFacts, Rare } from "./Asking";
import { CreditFields } from "./CreditFields";
import { DemographicFields } from "./DemographicFields";
import { ScoreFields } from "./ScoreFields";

const ROLES = { co_borrower: "Co-borrower", cosigner: "Co-signer", guarantor: "Guarantor" };
const FREQUENCIES = {
  weekly: "Every week",
  biweekly: "Every two weeks",
  semimonthly: "Twice a month",
  monthly: "Every month",
  annual: "Every year",
};

export function ApplicantFields({
  title,
  index,
  basis,
}: {
  title: string;
  index: number;
  basis: Api["Policy"]["demographics_basis"];
}) {
  const at = `applicants[${index}]`;
  return (
    <Card title={title}>
      <div className="space-y-8">
        <div className="fields">
          {index > 0 && <Defaulted name={`${at}.role`} label="Role" options={ROLES} />}
          <Input name={`${at}.name`} label="Name" />
          <Input
            name={`${at}.date_of_birth`}
            label="Date of birth"
            type="date"
            hint="Used only for capacity to contract."
          />
          <YesNo name={`${at}.identity_verified`} label="Identity verified" />
          <YesNo
            name={`${at}.can_contract`}
            label="Able to contract"
            hint="Needed only if the date does not settle it."
          />
          <Input name={`${at}.address.street`} label="Street" />
          <Input name={`${at}.address.city`} label="City" />
          <Input name={`${at}.address.state`} label="State" />
          <Input name={`${at}.address.zip_code`} label="ZIP code" inputMode="numeric" />
          <Rare
            as={YesNo}
            name={`${at}.mla_covered`}
            label="Covered by the Military Lending Act"
            hint="Used only for its rate cap."
          />
          <OwnFacts at={at} />
        </div>
        <CreditFields at={at} />
        <ScoreFields at={`${at}.credit`} />
        <Part title="Income">
          {/* 12 CFR 1002.5(d)(2) */}
          <p className="note mb-4 max-w-3xl">
            Income from alimony, child support or separate maintenance need not be revealed if you do not want
            it considered as a basis for repaying this loan.
          </p>
          <Rows name={`${at}.incomes`} noun="income" start={1} none="There is no income">
            {(income) => (
              <>
                <Amount name={`${income}.amount`} label="Amount before tax" />
                <Select name={`${income}.frequency`} label="How often" blank="Choose" options={FREQUENCIES} />
                <Amount name={`${income}.months_received`} label="Months received" />
                <YesNo name={`${income}.verified`} label="Proof seen" />
                <Rare as={Defaulted} name={`${income}.taxable`} label="Taxable" options={YES_NO} />
                <Rare
                  as={Defaulted}
                  name={`${income}.variable`}
                  label="Varies from pay to pay"
                  options={NO_YES}
                />
                <OwnFacts at={income} />
              </>
            )}
          </Rows>
        </Part>
        {basis && <DemographicFields at={`${at}.demographics`} basis={basis} />}
      </div>
    </Card>
  );
}
