import { type FormEvent, type ReactNode, useEffect, useRef } from "react";
import { Link, useLocation, useSearchParams } from "wouter";
import { Input, Select } from "../ui/Fields";
import { focusTitle } from "../ui/Headings";

/** A list's filters and its cursor are in the address, under the names that the API gives them. */
export function useFilters<Query>(...names: (keyof Query & string)[]) {
  const [query] = useSearchParams();
  return Object.fromEntries([...query].filter(([name]) => (names as string[]).includes(name))) as Query;
}

export function Filters({ submit, children }: { submit: string; children: ReactNode }) {
  const [query, setQuery] = useSearchParams();
  const [path] = useLocation();
  const form = useRef<HTMLFormElement>(null);

  function apply(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    setQuery(
      [...new FormData(event.currentTarget)]
        .map(([name, value]) => [name, String(value).trim()])
        .filter(([, value]) => value),
    );
  }

  // The fields follow the address, so that Back and Clear put them right.
  useEffect(() => {
    for (const field of form.current?.querySelectorAll<HTMLInputElement>(".input") ?? []) {
      field.value = query.get(field.name) ?? "";
    }
  }, [query]);

  return (
    <form
      ref={form}
      role="search"
      onSubmit={apply}
      className="mb-5 grid grid-cols-2 items-end gap-4 md:flex md:*:max-w-56 md:*:flex-1"
    >
      {children}
      <div className="flex items-center gap-4 max-md:col-span-2">
        <button className="button primary">{submit}</button>
        {query.size > 0 && (
          <Link href={path} className="link text-sm" onClick={focusTitle}>
            Clear
          </Link>
        )}
      </div>
    </form>
  );
}

export const PeriodFilters = () => (
  <Filters submit="Show">
    <Input name="from" label="From" type="date" />
    <Input name="to" label="To" type="date" />
  </Filters>
);

export const DeadlineFilter = () => (
  <Select name="overdue" label="Deadline" blank="Any" options={{ true: "Overdue", false: "Not overdue" }} />
);

export function Pager({ next }: { next: string | null }) {
  const [query] = useSearchParams();
  const [path] = useLocation();
  const filters = [...query].filter(([name]) => name !== "cursor");
  const href = (pairs: string[][]) => `${path}?${new URLSearchParams(pairs)}`;
  if (!next && !query.has("cursor")) return null;
  return (
    <nav aria-label="Pages" className="mt-5 flex justify-end gap-3">
      {query.has("cursor") && (
        <Link href={href(filters)} className="button" onClick={focusTitle}>
          First page
        </Link>
      )}
      {next && (
        <Link href={href([...filters, ["cursor", next]])} className="button" onClick={focusTitle}>
          Next page
        </Link>
      )}
    </nav>
  );
}
