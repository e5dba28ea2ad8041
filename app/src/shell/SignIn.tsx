import { type ReactNode, useActionState } from "react";
import { problemsOf } from "../api/problems.js";
import { request } from "../api/request.js";
import { followLink, invitation, session, signIn } from "../api/session.js";
import { SignInDocument } from "../generated/graphql.js";
import { Button } from "../parts/Button.js";

export function SignIn({ reason }: { reason?: string }): ReactNode {
  function submit(form: FormData): void {
    const text = form.get("link");
    if (typeof text === "string" && !followLink(text.trim())) signIn(text.trim());
  }

  return (
    <Doorway action={submit} problem={reason}>
      <p>Open the link that your GM gave you, or paste it here.</p>
      <label className="field">
        Link
        <input name="link" type="password" required pattern="[ -~]+" autoFocus />
      </label>
      <button className="primary">Take a seat</button>
      <p className="hint">
        Hosting? The server printed a link when it started, and <code>npx forgebook sign-in</code>{" "}
        prints another.
      </p>
    </Doorway>
  );
}

/** It takes a tap, so that a preview which runs the page doesn't use the code up. */
export function TakeSeat({ code }: { code: string }): ReactNode {
  const [problem, submit, isPending] = useActionState(async () => {
    try {
      const { token, problems } = (
        await request(SignInDocument, { input: { code } }, { asNobody: true })
      ).signIn;
      if (token === null) return problems[0]?.message;
      signIn(token);
      invitation.set(null);
      return undefined;
    } catch (error) {
      return problemsOf(error)[0]?.message;
    }
  }, undefined);

  return (
    <Doorway action={submit} problem={problem}>
      <p>This link works once. The browser that you use it in stays signed in.</p>
      <button className="primary" disabled={isPending} autoFocus>
        Take your seat
      </button>
      <Button
        onClick={() => {
          invitation.set(null);
        }}
      >
        {session.get().token === null ? "Use another link" : "Keep the seat I have"}
      </Button>
    </Doorway>
  );
}

interface DoorwayProps {
  action: (form: FormData) => void;
  problem?: string;
  children: ReactNode;
}

function Doorway({ action, problem, children }: DoorwayProps): ReactNode {
  return (
    <main className="doorway">
      <form className="card stack" action={action}>
        <h1 className="brand">Forgebook</h1>
        {problem && (
          <p className="problems" role="alert">
            {problem}
          </p>
        )}
        {children}
      </form>
    </main>
  );
}
