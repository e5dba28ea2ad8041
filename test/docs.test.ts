// Runs every GraphQL example in the manual: a page's examples in order, on a new server with the sample.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { connect } from "./server/client.js";
import { Api } from "./support/api.js";
import { startTestServer } from "./support/server.js";

const ROOT = new URL("../", import.meta.url);
const MANUAL = readdirSync(new URL("docs", ROOT), { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".md"))
  .map((name) => new URL(`docs/${name}`, ROOT));
const OTHERS = ["README.md", "CHANGELOG.md", "NOTICE.md", "app/README.md"];
const PAGES = [...MANUAL, ...OTHERS.map((path) => new URL(path, ROOT))].map((url) => ({
  path: url.href.slice(ROOT.href.length),
  url,
  text: readFileSync(url, "utf8"),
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
  expect(heard).toHaveBeenCalledWith({
    done: false,
    value: { data: expect.any(Object), extensions: expect.any(Object) },
  });
}

/** Where a page's links lead, leaving out those to the web. */
function linksOf(page: URL) {
  const links = readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)]+)\)/g);
  return [...links].map(([, link = ""]) => new URL(link, page));
}

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page: URL) {
  return [...readFileSync(page, "utf8").matchAll(/^#+ (.+)$/gm)].map(([, heading = ""]) =>
    `#${heading.replace(/[^\w -]/g, "")}`.toLowerCase().replaceAll(" ", "-"),
  );
}

it("lists every page in the manual's index", () => {
  const index = new URL("docs/README.md", ROOT);
  const listed = [index, ...linksOf(index)].map(String);
  expect(MANUAL.map(String).filter((page) => !listed.includes(page))).toEqual([]);
});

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

  it("links to files and headings that exist", () => {
    const broken = linksOf(url).filter(
      (link) => !existsSync(link) || (link.hash && !anchorsOf(link).includes(link.hash)),
    );
    expect(broken.map(String)).toEqual([]);
  });
});
