import fnv1a from "@sindresorhus/fnv1a";
import { ROOT } from "./root.js";
import { createStore } from "./store.js";

const TOKEN_KEY = "forgebook:token";

/** With no token, `reason` says why the last one stopped working. */
export const session = createStore<{ token: string | null; reason?: string }>({ token: null });

/** The code of the link that was opened, until the user takes the seat or declines. */
export const invitation = createStore<string | null>(null);

export function signIn(token: string): void {
  if (token === session.get().token) return;
  sessionStorage.setItem(TOKEN_KEY, token);
  session.set({ token });
}

/** Keeps the token when the tab closes, so that each device needs one link. */
export function rememberToken(): void {
  const { token } = session.get();
  if (token === null) return;
  localStorage.setItem(TOKEN_KEY, token);
  void askAboutDevice("PUT", token);
}

/** A `reason` means that the server has ended the token already. */
export function signOut(reason?: string): void {
  const { token } = session.get();
  if (localStorage.getItem(TOKEN_KEY) === token) localStorage.removeItem(TOKEN_KEY);
  void askAboutDevice("DELETE", reason ? null : token);
  // Drafts go with the token, as a GM's may hold secrets.
  sessionStorage.clear();
  session.set({ token: null, reason });
}

function fingerprint(value: unknown): string {
  return fnv1a(JSON.stringify(value), { size: 64 }).toString(36);
}

/** A storage key that no other token on this device shares. */
export function ownKey(name: string): string {
  return `forgebook:${fingerprint(session.get().token)}:${name}`;
}

/** Takes the code or the token of a link, and says whether it had either. */
export function followLink(link: string): boolean {
  const fields = new URLSearchParams(link.split("#")[1]);
  const [code, token] = [fields.get("code"), fields.get("token")];
  if (code) invitation.set(code);
  else if (token) signIn(token);
  return Boolean(code ?? token);
}

/** Finds who was signed in here, and who the address invites. */
export async function restoreSession(): Promise<void> {
  const followAddress = (): void => {
    if (followLink(location.hash))
      history.replaceState(history.state, "", location.pathname + location.search);
  };
  followAddress();
  addEventListener("hashchange", followAddress);
  const token =
    sessionStorage.getItem(TOKEN_KEY) ??
    localStorage.getItem(TOKEN_KEY) ??
    (await askAboutDevice("PATCH", null))?.token;
  if (token && session.get().token === null) signIn(token);
}

/** The server keeps the token in a cookie, as Safari clears this page's storage after a week away. */
function askAboutDevice(
  method: "PUT" | "PATCH" | "DELETE",
  token: string | null,
): Promise<{ token?: string | null } | null> {
  const headers = { authorization: token === null ? "" : `Bearer ${token}` };
  return fetch(new URL("device/token", ROOT), { method, headers, keepalive: true })
    .then((response) => response.json() as Promise<{ token?: string | null }>)
    .catch(() => null);
}
