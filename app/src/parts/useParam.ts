import { useSearchParams } from "react-router";

/** A choice that lives in the URL, and so outlasts a reload, Back, and others' changes. */
export function useParam(name: string, fallback = ""): [string, (value: string | null) => void] {
  const [params, setParams] = useSearchParams();
  const { pathname } = location;

  function set(value: string | null): void {
    // An answer can come after the user has left the screen that asked.
    if (location.pathname !== pathname) return;
    // From the address itself, so that two choices made at once both count.
    const next = new URLSearchParams(location.search);
    if (value === null || value === fallback) next.delete(name);
    else next.set(name, value);
    setParams(next, { replace: true });
  }

  return [params.get(name) ?? fallback, set];
}
