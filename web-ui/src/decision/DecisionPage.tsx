import { lazy, Suspense } from "react";
import { Link, Route, Switch, useLocation, useParams } from "wouter";
import { useLoad } from "../api/hooks";
import { useSession } from "../shell/session";
import { day } from "../text/dates";
import { PageTitle } from "../ui/Headings";
import { Empty, Loaded, Loading } from "../ui/States";
import { Tabs } from "../ui/Tabs";
import { NotBinding } from "./Cautions";
import { type LoanFile, loadFile, policyHref, titleOf } from "./file";
import { Overview } from "./Overview";
import { Status } from "./Status";

const LoanView = lazy(() => import("../loan/LoanView"));
const Documents = lazy(() => import("../documents/Documents"));
const TryFigures = lazy(() => import("../recourse/TryFigures"));
const WayBack = lazy(() => import("../recourse/WayBack"));
const Correction = lazy(() => import("./Correction"));
const History = lazy(() => import("./History"));
const LinkMaker = lazy(() => import("./LinkMaker"));
const Override = lazy(() => import("./Override"));
const TrustCard = lazy(() => import("./TrustCard"));
const Evidence = lazy(() => import("../loan/Evidence"));

export default function DecisionPage() {
  const { id } = useParams<{ id: string }>();
  const load = useLoad(loadFile, id);
  return (
    <Loaded load={load} failed="This decision could not be opened">
      {(file) => <Opened file={file} reload={load.reload} />}
    </Loaded>
  );
}

function Opened({ file, reload }: { file: LoanFile; reload: () => void }) {
  const { may } = useSession();
  const [location] = useLocation();
  const { decision } = file;
  const base = `/decisions/${decision.id}`;
  const binds = decision.shadow_outcome === null;
  const views = [
    binds && {
      path: "/loan",
      label: "Letters and events",
      view: <LoanView decision={decision} reload={reload} />,
    },
    { path: "/documents", label: "Documents", view: <Documents decision={decision} /> },
    { path: "/way-back", label: "A way back", view: <WayBack file={file} /> },
    { path: "/figures", label: "Try figures", view: <TryFigures file={file} /> },
    binds &&
      may("lender", "underwriter") && {
        path: "/link",
        label: "Applicant’s link",
        view: <LinkMaker file={file} />,
      },
    !decision.superseded_by &&
      may("lender") && { path: "/correct", label: "Correct", view: <Correction decision={decision} /> },
    binds &&
      !decision.superseded_by &&
      may("underwriter") && {
        path: "/override",
        label: "Override",
        view: <Override decision={decision} reload={reload} />,
      },
    { path: "/history", label: "History", view: <History decision={decision} reload={reload} /> },
    { path: "/card", label: "Trust card", view: <TrustCard id={decision.id} /> },
    { path: "/evidence", label: "Evidence", view: <Evidence decision={decision} /> },
  ].filter((view) => view !== false);
  const tabs = views.map(({ path, label }) => ({
    href: base + path,
    label,
    current: location === base + path,
  }));

  return (
    <>
      <div className="flex flex-wrap items-baseline justify-between gap-x-8 *:mb-2 *:min-w-0">
        <PageTitle title={titleOf(file)} />
        <p className="note">
          <Status decision={decision} /> · {decision.application_id && `${decision.application_id} · `}
          Received {day(decision.received)} ·{" "}
          <Link href={policyHref(decision.policy)} className="link">
            Policy {decision.policy.name}, version {decision.policy.version}
          </Link>
        </p>
      </div>
      <Tabs
        label="This decision"
        className="mb-7 border-b border-line"
        tabs={[{ href: base, label: "Decision", current: !tabs.some((tab) => tab.current) }, ...tabs]}
      />
      <NotBinding decision={decision} />
      <Switch>
        {views.map(({ path, view }) => (
          <Route key={path} path={base + path}>
            <Suspense fallback={<Loading />}>{view}</Suspense>
          </Route>
        ))}
        <Route path={new RegExp(`^${base}(?:/agents/(?<agent>\\w+))?/?$`)}>
          {(params: { agent?: string }) => <Overview file={file} agent={params.agent} />}
        </Route>
        <Route>
          <Empty title="This decision has no such view">
            It may need another role, or a decision that stands.
          </Empty>
        </Route>
      </Switch>
    </>
  );
}
