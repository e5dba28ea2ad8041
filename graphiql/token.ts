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

/** Null if the code has been used or has lapsed. */
async function signIn(code: string): Promise<string | null> {
  const query = "mutation ($code: String!) { signIn(input: { code: $code }) { token } }";
  const response = await fetch(location.pathname, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ query, variables: { code } }),
  });
  const { data } = (await response.json()) as { data?: { signIn: { token: string | null } } };
  return data?.signIn.token ?? null;
}

async function takeFromAddress(): Promise<void> {
  const link = new URLSearchParams(location.hash.slice(1));
  const code = link.get("code");
  if (link.size > 0) history.replaceState(null, "", location.pathname);
  const token = code ? await signIn(code) : link.get("token");
  if (token) keep(token);
}

void takeFromAddress();
// A link pasted into an open tab differs only in its fragment, so the page does not load again.
addEventListener("hashchange", () => void takeFromAddress());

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
      : 'No token. Open GraphiQL from the app\'s menu, or put {"authorization": "Bearer …"} under Headers.',
    token && createElement("button", { className: "graphiql-button", onClick: forget }, "Forget"),
  );
}
