import type { ReactNode } from "react";
import { signIn } from "../api/session.js";

export function SignIn({ reason }: { reason?: string }): ReactNode {
  function submit(form: FormData): void {
    const text = form.get("token");
    if (typeof text !== "string") return;
    const linked = new URLSearchParams(text.trim().split("#")[1]).get("token");
    signIn(linked ?? text.trim());
  }

  return (
    <main className="doorway">
      <form className="card stack" action={submit}>
        <h1 className="brand">Forgebook</h1>
        <p>Open the link that your GM gave you, or paste it here. A token works too.</p>
        <label className="field">
          Link or token
          <input name="token" type="password" required pattern="[ -~]+" autoFocus />
        </label>
        {reason && (
          <p className="problems" role="alert">
            {reason}
          </p>
        )}
        <button className="primary">Take a seat</button>
        <p className="hint">Hosting? The server printed the admin's link when it started.</p>
      </form>
    </main>
  );
}
