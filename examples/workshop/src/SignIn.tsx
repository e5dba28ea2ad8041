import type { ReactNode } from "react";
import { signIn } from "./api/session.js";

export function SignIn({ reason }: { reason?: string }): ReactNode {
  function submit(form: FormData): void {
    const token = form.get("token");
    if (typeof token === "string") signIn(token.trim());
  }

  return (
    <main className="sign-in">
      <form className="card stack" action={submit}>
        <h1>Forgebook</h1>
        <p>Paste the token that your GM gave you, or the server's admin token.</p>
        <label className="field">
          Token
          <input name="token" type="password" required pattern="[ -~]+" autoFocus />
        </label>
        {reason && (
          <p className="problems" role="alert">
            {reason}
          </p>
        )}
        <button>Enter the workshop</button>
      </form>
    </main>
  );
}
