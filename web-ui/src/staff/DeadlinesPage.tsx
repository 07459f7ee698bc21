import { useLoad } from "../api/hooks";
import { listDeadlines } from "../api/notices";
import type { Query } from "../api/types";
import { money } from "../text/numbers";
import { LOAN_STATUSES } from "../text/words";
import { Due } from "../ui/Due";
import { PageTitle } from "../ui/Headings";
import { Empty } from "../ui/States";
import { DeadlineFilter, Filters, useFilters } from "./Filters";
import { List, PAGE, Reference } from "./List";

export default function DeadlinesPage() {
  const filters = useFilters<Query<"/v1/notices">>("overdue", "cursor");
  const load = useLoad(listDeadlines, { ...filters, ...PAGE });
  return (
    <>
      <PageTitle title="Deadlines">
        Applicants who are still owed a notice, overdue first. A referral’s clock runs while it waits.
      </PageTitle>
      <Filters submit="Filter">
        <DeadlineFilter />
      </Filters>
      <List
        label="Notices owed"
        load={load}
        empty={
          <Empty title="No notice is owed here">
            A decision is listed until its notice is recorded as sent.
          </Empty>
        }
        columns={[
          {
            head: "Reference",
            cell: (row) => <Reference href={`/decisions/${row.decision_id}/loan`} id={row.application_id} />,
          },
          { head: "Status", cell: (row) => LOAN_STATUSES[row.status] },
          { head: "Notice due", cell: (row) => <Due due={row.notice_due} overdue={row.overdue} /> },
          { head: "Amount", numeric: true, minor: true, cell: (row) => money(row.amount) },
        ]}
      />
    </>
  );
}
