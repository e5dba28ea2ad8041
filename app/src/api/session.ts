import fnv1a from "@sindresorhus/fnv1a";
import { createStore } from "./store.js";

const TOKEN_KEY = "forgebook:token";

/** With no token, `reason` says why the last one stopped working. */
export const session = createStore<{ token: string | null; reason?: string }>({ token: null });

export function signIn(token: string): void {
  if (token === session.get().token) return;
  sessionStorage.setItem(TOKEN_KEY, token);
  session.set({ token });
}

/** Keeps the token when the tab closes, so that a player scans their code once. */
export function rememberToken(): void {
  const { token } = session.get();
  if (token !== null) localStorage.setItem(TOKEN_KEY, token);
}

export function signOut(reason?: string): void {
  if (localStorage.getItem(TOKEN_KEY) === session.get().token) localStorage.removeItem(TOKEN_KEY);
  // Drafts go with the token, as a GM's may hold secrets.
  sessionStorage.clear();
  session.set({ token: null, reason });
}

export function fingerprint(value: unknown): string {
  return fnv1a(JSON.stringify(value), { size: 64 }).toString(36);
}

/** A storage key that no other token on this device shares. */
export function ownKey(name: string): string {
  return `forgebook:${fingerprint(session.get().token)}:${name}`;
}

/** Moves a link's token out of the address bar. */
function takeLinkedToken(): void {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  signIn(token);
}

const known = sessionStorage.getItem(TOKEN_KEY) ?? localStorage.getItem(TOKEN_KEY);
if (known) signIn(known);
takeLinkedToken();
addEventListener("hashchange", takeLinkedToken);
