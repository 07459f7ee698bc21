import { getDecision, getGraph } from "../api/decisions";
import { getPolicy } from "../api/service";
import type { Api, Decision } from "../api/types";

/** All that a decision's views show. It holds no restricted fact, so opening it is no logged read. */
export interface LoanFile {
  decision: Decision;
  graph: Api["Graph"];
  glossary: Api["Glossary"];
  tables: Api["PolicyTable"][];
  reads: string[];
}

export async function loadFile(id: string): Promise<LoanFile> {
  const [decision, graph] = await Promise.all([getDecision(id), getGraph(id, "lender")]);
  const { glossary, tables, reads } = await getPolicy(decision.policy.name, decision.policy.version);
  return { decision, graph, glossary, tables, reads };
}

export const factsIn = (graph: Api["Graph"]) => graph.nodes.filter((node) => node.type === "fact");

export function titleOf({ decision, graph }: LoanFile) {
  const name = factsIn(graph).find((fact) => fact.key === "name")?.value;
  return typeof name === "string" ? name : (decision.application_id ?? "Unnamed application");
}

export const policyHref = ({ name, version }: Api["PolicyVersion"]) =>
  `/policy?${new URLSearchParams({ version: `${name}/${version}` })}`;
