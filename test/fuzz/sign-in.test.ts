import fc from "fast-check";
import { expect, it } from "vitest";
import { useServer } from "../support/api.js";
import { runs, textOf } from "./inputs.js";

const on = useServer();

it("takes no damaged sign-in code, and is not spent by one", async () => {
  const { code } = await on.admin.must("createSignInCode", {});
  const stranger = on.admin.as();
  const damaged = fc
    .tuple(fc.nat(code.length), fc.nat(2), textOf(["#code=", "fbd_", "=", "%"]))
    .map(([at, cut, text]) => `${code.slice(0, at)}${text}${code.slice(at + cut)}`)
    .filter((text) => text.trim() !== code && text.length < 200);
  const property = fc.asyncProperty(damaged, async (text) => {
    const answer = await stranger.attempt("signIn", { code: text });
    expect(answer).toMatchObject({ token: null, problems: [{ path: ["code"] }] });
  });
  await fc.assert(property, runs(60));
  await stranger.must("signIn", { code: ` ${code}\n` });
});
