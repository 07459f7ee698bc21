export type Tree = Record<string, unknown>;

export const stepsOf = (name: string): string[] => name.match(/[^.[\]{}*]+/g) ?? [];

/**
 * Turn a form into a request's body. A field's name is its place in that body, as the server's problems
 * give it: `debts[0].balance`. A blank is left out, and `debts[]` alone is an empty list.
 * `key_factors[*]` is a list with an item on each line, and `debts[0]{}` holds the JSON that later fields change.
 * Values stay as they were typed, since it is the server that reads and checks them.
 */
export function bodyOf<Body>(form: FormData): Body {
  const body: Tree = {};
  for (const [name, given] of form) {
    const steps = stepsOf(name);
    const last = name.endsWith("{}") ? undefined : steps.at(-1);
    let holder = body;
    for (const [index, step] of (last ? steps.slice(0, -1) : steps).entries()) {
      // A policy names its own facts' places, and one could be `constructor`.
      if (!Object.hasOwn(holder, step) || holder[step] === null)
        holder[step] = /^\d+$/.test(steps[index + 1] ?? "") ? [] : {};
      holder = holder[step] as Tree;
    }
    const text = String(given).trim();
    if (!last) Object.assign(holder, JSON.parse(text));
    else if (name.endsWith("[]")) holder[last] = [];
    else if (!text) Reflect.deleteProperty(holder, last);
    else holder[last] = name.endsWith("[*]") ? text.split(/\s*\n\s*/) : text;
  }
  return body as Body;
}
