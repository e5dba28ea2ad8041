import { getOperationAST, parse } from "graphql";
import type { Page } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { tourTabs } from "../../src/server/tour.js";
import { bearer, post, startToyServer } from "../server/client.js";
import { openPage } from "../support/browser.js";
import { createTestDatabase } from "../support/database.js";
import { ON_A_TERMINAL, spawnServer, startTestServer, temporaryFolder } from "../support/server.js";

const QUERY_EDITOR = ".graphiql-query-editor .CodeMirror";
const HEADER_EDITOR = ".graphiql-editor-tool .graphiql-editor:not(.hidden) .CodeMirror";
const GRANT = `mutation ($amount: Coins!) {
  grantGold(input: { ownerId: "sample_weaver", amount: $amount }) { problems { code } }
}`;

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
  await expect.poll(readName).toBe(name);
  await page.locator(".graphiql-execute-button").click();
}

function stored(page: Page, key: string) {
  return page.evaluate(`localStorage.getItem("${key}")`);
}

function nameOf(tab: string) {
  return getOperationAST(parse(tab))?.name?.value;
}

async function write(page: Page, query: string, editor = QUERY_EDITOR) {
  await page.locator(editor).evaluate((element, text) => {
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
  await page.goto(url + new URL(link).hash);

  const tabs = page.locator(".graphiql-tab-button");
  const names = tourTabs(hasSample).map(nameOf);
  await expect.poll(() => tabs.allTextContents()).toEqual(names);
  expect(page.url()).toBe(url);
  const strip = page.locator(".graphiql-tabs");
  const { width = 0, x = 0 } = (await strip.boundingBox()) ?? {};
  for (const tab of await tabs.all()) expect((await tab.boundingBox())?.x).toBeLessThan(x + width);

  for (const [index, name] of names.entries()) {
    await tabs.nth(index).click();
    await expect.poll(() => shownAnswer(page)).toBe("");
    await play(page, name);
    await expect.poll(() => shownAnswer(page)).not.toBe("");
    if (name === "Follow") continue;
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
  await page.goto(`${url}#token=${adminToken}`);
  await write(page, "subscription Count { count(to: 3) }");
  await play(page, "Count");
  await expect.poll(() => shownAnswer(page)).toContain('"count": "3"');

  await page.reload();
  await write(page, "query Role { role }");
  await play(page, "Role");
  await expect.poll(() => shownAnswer(page)).toContain('"role": "ADMIN"');
  expect(await page.evaluate("JSON.stringify(localStorage)")).not.toContain(adminToken);
  expect(errors).toEqual([]);
});

it("takes a link pasted into an open tab, and stores no token, even a typed one", async () => {
  const { url, adminToken, close } = await startToyServer();
  onTestFinished(close);
  const { page } = await openPage();
  await page.goto(url);
  await page.getByText("No token.").waitFor();
  await page.goto(`${url}#token=${adminToken}`);
  await write(page, "query Role { role }");
  await play(page, "Role");
  await expect.poll(() => shownAnswer(page)).toContain('"role": "ADMIN"');
  expect(page.url()).toBe(url);

  await page.getByRole("button", { name: "Forget" }).click();
  await page.getByRole("button", { name: "Headers" }).click();
  await write(page, JSON.stringify({ Authorization: `Bearer ${adminToken}` }), HEADER_EDITOR);
  await write(page, "query Typed { typed: role }");
  await play(page, "Typed");
  await expect.poll(() => shownAnswer(page)).toContain('"typed": "ADMIN"');
  await expect.poll(() => stored(page, "graphiql:queries")).toContain("Typed");
  expect(await page.evaluate("JSON.stringify(localStorage)")).not.toContain(adminToken);
});

it("brings back a lost tab, and resumes the tour's subscription after a restart", async () => {
  const { location: database, drop } = await createTestDatabase();
  let server = await startTestServer({ database, sampleCampaign: true });
  onTestFinished(() => server.close().then(drop));
  const { url, adminToken } = server;
  const { page } = await openPage();
  await page.goto(`${url}#token=${adminToken}`);

  const tabs = page.locator(".graphiql-tab-button");
  await write(page, "query Mine { tools { name } }");
  await expect.poll(() => stored(page, "graphiql:tabState")).toContain("Mine");
  await page.reload();
  await page.reload();
  const names = [...tourTabs(true).map(nameOf), "Mine"];
  await expect.poll(() => tabs.allTextContents()).toEqual(names);

  const grant = (amount: number, at = url) => post(at, GRANT, { amount }, bearer(adminToken));
  await tabs.getByText("Follow").click();
  await play(page, "Follow");
  await expect.poll(() => shownAnswer(page)).toContain("Listening");
  await expect.poll(() => grant(11).then(() => shownAnswer(page))).toContain("11 gp");

  await server.close();
  await expect.poll(() => shownAnswer(page)).toContain("Trying again");
  const elsewhere = await startTestServer({ database });
  await grant(22, elsewhere.url);
  await elsewhere.close();
  server = await startTestServer({ database, port: Number(new URL(url).port) });
  await expect.poll(() => shownAnswer(page)).toContain("22 gp");
});
