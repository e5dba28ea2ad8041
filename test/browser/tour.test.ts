import { getOperationAST, parse } from "graphql";
import type { Page } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { graphiqlLink } from "../../src/server/graphiql.js";
import { tourTabs } from "../../src/server/tour.js";
import { startToyServer } from "../server/client.js";
import { openPage } from "../support/browser.js";
import { ON_A_TERMINAL, spawnServer, temporaryFolder } from "../support/server.js";

const PATIENTLY = { timeout: 20_000 };
const QUERY_EDITOR = ".graphiql-query-editor .CodeMirror";

interface Editor {
  CodeMirror: { getValue(): string; setValue(text: string): void; operationName: string | null };
}

/** The whole answer: the editor draws only the lines that are in view. */
function shownAnswer(page: Page) {
  const editor = page.locator(".result-window .CodeMirror");
  return editor.evaluate((element) => (element as unknown as Editor).CodeMirror.getValue());
}

/** GraphiQL takes a moment to read a new query, and until then would run the last one. */
async function play(page: Page, name: string | undefined) {
  const editor = page.locator(QUERY_EDITOR);
  const readName = () =>
    editor.evaluate((element) => (element as unknown as Editor).CodeMirror.operationName);
  await expect.poll(readName, PATIENTLY).toBe(name);
  await page.locator(".graphiql-execute-button").click();
}

async function write(page: Page, query: string) {
  await page.locator(QUERY_EDITOR).evaluate((element, text) => {
    (element as unknown as Editor).CodeMirror.setValue(text);
  }, query);
}

/** Errors and problems, but for those of an `eligibility`, where they are the answer asked for. */
function faultsIn(value: unknown): unknown[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => {
    if (key === "errors" || key === "problems") return child;
    return key === "eligibility" ? [] : faultsIn(child);
  });
}

it.each([true, false])("runs every tab of the tour (sample campaign: %s)", async (hasSample) => {
  const { url, link, stop } = await spawnServer({
    ...ON_A_TERMINAL,
    ADMIN_TOKEN: undefined,
    DATA_DIR: await temporaryFolder(),
    SAMPLE_CAMPAIGN: String(hasSample),
  });
  onTestFinished(async () => {
    await stop();
  });
  const { page, requested, errors } = await openPage();
  await page.goto(link);

  const tabs = page.locator(".graphiql-tab-button");
  const names = tourTabs(hasSample).map((tab) => getOperationAST(parse(tab))?.name?.value);
  await expect.poll(() => tabs.allTextContents(), PATIENTLY).toEqual(names);
  expect(page.url()).toBe(url);

  for (const [index, name] of names.entries()) {
    await tabs.nth(index).click();
    await expect.poll(() => shownAnswer(page), PATIENTLY).toBe("");
    await play(page, name);
    await expect.poll(() => shownAnswer(page), PATIENTLY).not.toBe("");
    const answer = await shownAnswer(page);
    expect(answer, name).toMatch(/"data": \{\s*"\w+": (?!null)/);
    expect(faultsIn(JSON.parse(answer)), name).toEqual([]);
  }

  const hosts = requested
    .filter((each) => !each.startsWith("data:"))
    .map((each) => new URL(each).host);
  expect(new Set(hosts)).toEqual(new Set([new URL(url).host]));
  expect(errors).toEqual([]);
});

it("keeps the link's token over a reload, and subscribes", async () => {
  const { url, adminToken, close } = await startToyServer();
  onTestFinished(close);
  const { page, errors } = await openPage();
  await page.goto(graphiqlLink(url, adminToken));
  await write(page, "subscription Count { count(to: 3) }");
  await play(page, "Count");
  await expect.poll(() => shownAnswer(page), PATIENTLY).toContain('"count": "3"');

  await page.reload();
  await write(page, "query Role { role }");
  await play(page, "Role");
  await expect.poll(() => shownAnswer(page), PATIENTLY).toContain('"role": "ADMIN"');
  expect(await page.evaluate("JSON.stringify(localStorage)")).not.toContain(adminToken);
  expect(errors).toEqual([]);
});
