import { useLoad } from "../api/hooks";
import { listReviews } from "../api/reviews";
import type { Query } from "../api/types";
import { useSession } from "../shell/session";
import { money } from "../text/numbers";
import { CASE_KINDS, CASE_STATES, stateOf } from "../text/words";
import { Due } from "../ui/Due";
import { Select } from "../ui/Fields";
import { PageTitle } from "../ui/Headings";
import { Empty } from "../ui/States";
import { DeadlineFilter, Filters, useFilters } from "./Filters";
import { List, PAGE, Reference } from "./List";

export default function QueuePage() {
  const { me } = useSession();
  const filters = useFilters<Query<"/v1/reviews">>("state", "kind", "claimed_by", "overdue", "cursor");
  const load = useLoad(listReviews, { ...filters, ...PAGE });
  return (
    <>
      <PageTitle title="Queue">Cases that need a person, nearest deadline first.</PageTitle>
      <Filters submit="Filter">
        <Select name="kind" label="Kind" blank="Any" options={CASE_KINDS} />
        <Select name="state" label="State" blank="Not closed" options={CASE_STATES} />
        <Select name="claimed_by" label="Claimed by" blank="Any" options={{ [me.name]: "Me" }} />
        <DeadlineFilter />
      </Filters>
      <List
        label="Cases"
        load={load}
        empty={
          <Empty title="No case is waiting here">
            Referrals, disputes and appeals appear as they are opened.
          </Empty>
        }
        columns={[
          {
            head: "Reference",
            cell: (row) => <Reference href={`/queue/${row.id}`} id={row.application_id} />,
          },
          { head: "Kind", cell: (row) => CASE_KINDS[row.kind] },
          { head: "Due", cell: (row) => <Due {...row} /> },
          { head: "State", minor: true, cell: stateOf },
          { head: "Amount", numeric: true, minor: true, cell: (row) => money(row.amount) },
        ]}
      />
    </>
  );
}
