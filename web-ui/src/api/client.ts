import createClient from "openapi-fetch";
import type { paths } from "./schema";
import type { Api } from "./types";

const KEY = "glassbox.key";

/** The key lasts as long as the tab. */
export const staffKey = {
  get: () => sessionStorage.getItem(KEY),
  set: (key: string) => sessionStorage.setItem(KEY, key),
  clear: () => sessionStorage.removeItem(KEY),
};

/** A refusal. Its status is 0 where the server gave no answer. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly problems: Api["Problem"][],
  ) {
    super(problems.map((problem) => problem.message).join("; "));
  }

  static of(place: string, message: string, fix = "", status = 0) {
    return new Refusal(status, [{ place, message, fix }]);
  }

  static from(error: unknown) {
    if (error instanceof Refusal) return error;
    console.error(error);
    return Refusal.of("", "something went wrong in the page", "reload it");
  }
}

export function bearer(token: string) {
  // What cannot go in a header is no token, and would make fetch throw.
  if (!/^[!-~]+$/.test(token)) throw Refusal.of("", "that is no key or link", "", 401);
  return { Authorization: `Bearer ${token}` };
}

/** Sends no key of its own, so that an applicant's view can never borrow one. */
export const open = createClient<paths>();

export const staff = createClient<paths>();
staff.use({
  onRequest({ request }) {
    const key = staffKey.get();
    if (key) request.headers.set("Authorization", `Bearer ${key}`);
  },
  onResponse({ response }) {
    if (response.status === 401 && staffKey.get()) signOut();
  },
});

/** The parameters of a route under one decision. */
export const at = (decision_id: string) => ({ path: { decision_id } });

/** Reloading drops all that the key had read. */
export function signOut() {
  staffKey.clear();
  location.reload();
}

export async function answer<T>(
  call: Promise<{ data?: T; error?: unknown; response: Response }>,
): Promise<T> {
  const { data, error, response } = await call.catch(() => {
    throw Refusal.of("", "the server could not be reached", "check the connection, and try again");
  });
  if (response.ok) return data as T;
  const problems = (error as Partial<Api["ProblemDocument"]> | undefined)?.problems;
  if (problems?.length) throw new Refusal(response.status, problems);
  throw Refusal.of("", `the server answered with status ${response.status}`, "try again", response.status);
}
