import { optionsOf } from "../text/words";
import { Amount, Defaulted, NO_YES, Select } from "../ui/Fields";
import { useGiven } from "../ui/Given";
import { Rows } from "../ui/Rows";
import { Card, OwnFacts, Rare } from "./Asking";

const DEBTS = optionsOf("housing", "revolving", "installment", "student", "lease", "support", "other");
const ASSETS = optionsOf(
  ...["checking", "savings", "cash", "money_market", "certificate", "gift"],
  ...["investment", "brokerage", "stocks", "bonds", "crypto", "retirement", "life_insurance", "trust"],
  ...["vehicle", "real_estate", "other"],
);

/** `people` are the applicants' titles, in order. */
export const DebtFields = ({ people }: { people: string[] }) => (
  <Card title="Debts" lead="Include rent or a mortgage, and any loan on a trade-in.">
    <Rows name="debts" noun="debt" none="There are no debts">
      {(at) => (
        <>
          <Select name={`${at}.kind`} label="Kind" blank="Choose" options={DEBTS} />
          <Amount name={`${at}.monthly_payment`} label="Monthly payment" />
          <Amount name={`${at}.balance`} label="Balance owed" />
          <Amount name={`${at}.payments_left`} label="Payments left" />
          <Owner name={`${at}.owner`} people={people} />
          <Rare as={Defaulted} name={`${at}.paid_by_loan`} label="Paid off by this loan" options={NO_YES} />
          <Rare as={Defaulted} name={`${at}.with_us`} label="Owed to us" options={NO_YES} />
          <Rare as={Defaulted} name={`${at}.excluded`} label="Left out of the ratio" options={NO_YES} />
          <OwnFacts at={at} />
        </>
      )}
    </Rows>
  </Card>
);

function Owner({ name, people }: { name: string; people: string[] }) {
  const given = useGiven(name) ?? null;
  if (people.length === 1 && given === null) return null;
  return (
    <Select
      name={name}
      label="Owed by"
      hint="Every applicant’s link shows a joint debt."
      blank="The borrowers jointly"
      options={Object.fromEntries(people.entries())}
    />
  );
}

export const AssetFields = () => (
  <Card title="Savings and other assets">
    <Rows name="assets" noun="asset" none="There are no assets">
      {(at) => (
        <>
          <Select name={`${at}.kind`} label="Kind" blank="Choose" options={ASSETS} />
          <Amount name={`${at}.balance`} label="Balance held" />
          <OwnFacts at={at} />
        </>
      )}
    </Rows>
  </Card>
);
