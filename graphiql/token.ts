// The token of the link that opened the page. It lasts as long as the browser tab, and never
// enters an editor, whose text GraphiQL would show and store.
import { createElement, type ReactNode, useSyncExternalStore } from "react";

const TOKEN_KEY = "forgebook:token";
const listeners = new Set<() => void>();

export function linkedToken(): string | null {
  return sessionStorage.getItem(TOKEN_KEY);
}

function keep(token: string | null): void {
  if (token) sessionStorage.setItem(TOKEN_KEY, token);
  else sessionStorage.removeItem(TOKEN_KEY);
  for (const listener of listeners) listener();
}

function takeFromAddress(): void {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return;
  history.replaceState(null, "", location.pathname);
  keep(token);
}

takeFromAddress();
// A link pasted into an open tab differs only in its fragment, so the page does not load again.
addEventListener("hashchange", takeFromAddress);

function watch(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function TokenStatus(): ReactNode {
  const token = useSyncExternalStore(watch, linkedToken);
  const forget = (): void => {
    keep(null);
  };
  return createElement(
    "p",
    { className: "token-status" },
    token
      ? "Requests carry the link's token, unless Headers has an authorization."
      : 'No token. Open a link with one, or put {"authorization": "Bearer …"} under Headers.',
    token && createElement("button", { className: "graphiql-button", onClick: forget }, "Forget"),
  );
}
