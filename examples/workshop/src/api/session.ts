// The token lasts as long as the browser's tab.
import { makeVar } from "@apollo/client";

const KEY = "forgebook.token";

type Session = { token: string } | { token: null; reason?: string };

export const session = makeVar<Session>({ token: sessionStorage.getItem(KEY) });

export function signIn(token: string): void {
  sessionStorage.setItem(KEY, token);
  session({ token });
}

export function signOut(reason?: string): void {
  sessionStorage.removeItem(KEY);
  session({ token: null, reason });
}

/** A link may end in `#token=…`, which a browser sends to no server. */
function signInFromLink(): void {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return;
  history.replaceState(null, "", location.pathname);
  signIn(token);
}

signInFromLink();
addEventListener("hashchange", signInFromLink);
