// Runs every GraphQL example in the manual: a page's examples in order, on a new server with the sample.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { connect } from "./server/client.js";
import { Api } from "./support/api.js";
import { startTestServer } from "./support/server.js";

const ROOT = new URL("../", import.meta.url);
const PAGES = ["README.md", ...readdirSync(new URL("docs", ROOT)).map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith(".md"))
  .map((path) => ({
    path,
    url: new URL(path, ROOT),
    text: readFileSync(new URL(path, ROOT), "utf8"),
  }));

/** An example, and the answer printed right below it, if there is one. */
const EXAMPLE = /```graphql\n([^]*?)```(?:\s*```json\n([^]*?)```)?/g;

async function expectAnEvent(api: Api, query: string) {
  const heard = vi.fn();
  void connect(api.url, api.headers).iterate({ query }).next().then(heard, heard);
  await vi.waitUntil(
    async () =>
      (await api.must("grantGold", { ownerId: "sample", amount: 1 })) &&
      heard.mock.calls.length > 0,
    20_000,
  );
  expect(heard).toHaveBeenCalledWith({ done: false, value: { data: expect.any(Object) } });
}

describe.each(PAGES)("$path", ({ url, text }) => {
  const examples = [...text.matchAll(EXAMPLE)];

  it.runIf(examples.length > 0)("has examples that run, and answers that are true", async () => {
    const server = await startTestServer({ sampleCampaign: true });
    onTestFinished(server.close);
    const api = new Api(server.url, server.adminToken);
    for (const [, query = "", printed] of examples) {
      if (query.startsWith("subscription")) {
        await expectAnEvent(api, query);
        continue;
      }
      const { data, errors } = await api.raw(query);
      expect(errors, query).toBeUndefined();
      if (printed) expect({ data }, query).toEqual(JSON.parse(printed));
      else
        expect(
          Object.values<any>(data).flatMap((field) => field?.problems ?? []),
          query,
        ).toEqual([]);
    }
  });

  it("links to files that exist", () => {
    const links = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link = ""]) => link);
    expect(links.filter((link) => !existsSync(new URL(link, url)))).toEqual([]);
  });
});
