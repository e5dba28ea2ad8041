// The built app in a real browser, on a server of the test's own.
import { readFile } from "node:fs/promises";
import axe from "axe-core";
import type { Locator, Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import type { ServerSettings } from "../../src/server/server.js";
import { Api } from "./api.js";
import { openPage } from "./browser.js";
import { startTestServer } from "./server.js";

export const LAPTOP = { width: 1400, height: 900 };
export const PHONE = { width: 360, height: 740 };

/** A server with the sample campaign, until the test ends. */
export async function startTable(settings: Partial<Omit<ServerSettings, "adminToken">> = {}) {
  const server = await startTestServer({ sampleCampaign: true, ...settings });
  onTestFinished(server.close);
  const admin = new Api(server.url, server.adminToken);

  /** Follows a link with a token in it to a screen, such as "table/sample/party". */
  async function open(path: string, token = server.adminToken, viewport = LAPTOP) {
    const opened = await openPage(viewport);
    await opened.page.goto(new URL(`/${path}#token=${token}`, server.url).href);
    return opened;
  }

  /** A token for the player of some of the sample's characters. */
  function invite(
    ...characterIds: string[]
  ): Promise<{ accessToken: { id: string }; token: string }> {
    const input = { campaignId: "sample", role: "PLAYER", label: "A player", characterIds };
    return admin.must("createAccessToken", input);
  }

  return { server, admin, open, invite };
}

export function shows(locator: Locator, text: string) {
  return expect.poll(() => locator.innerText()).toContain(text);
}

export function lacks(locator: Locator, text: string) {
  return expect.poll(() => locator.innerText()).not.toContain(text);
}

export const field = (within: Page | Locator, name: string) =>
  within.getByLabel(name, { exact: true });

export const press = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true }).click();

export const goTo = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("link", { name, exact: true }).click();

export const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

export const row = (within: Page | Locator, name: string) =>
  within.getByRole("listitem", { name, exact: true });

/** Presses the open dialog's button, and waits until the change is made and the dialog has gone. */
export async function submit(page: Page, name: string) {
  await press(page.getByRole("dialog"), name);
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

/** Cuts the network as the next mutation of this name is answered. */
export function loseAnswer(page: Page, mutation: string) {
  let isLost = false;
  return page.route("**/graphql", async (route) => {
    if (isLost || !route.request().postData()?.includes(`mutation ${mutation}(`))
      return route.continue();
    isLost = true;
    await route.fetch();
    await route.abort();
  });
}

/** Gives the screen's drop zone files, by name and text. */
export function dropFiles(page: Page, files: Record<string, string>) {
  return page.locator(".drop-zone input").setInputFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    })),
  );
}

/** The text of the file that a button saves. */
export async function download(page: Page, button: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFile(await file.path(), "utf8");
}

/** No serious or critical finding by axe, and nothing wider than the window. */
export async function expectAccessible(page: Page) {
  await page.getByText("Loading…").first().waitFor({ state: "detached" });
  await page.evaluate(axe.source);
  // A toast is half see-through as it comes and goes.
  const { violations } = await page.evaluate<axe.AxeResults>(
    "axe.run({ exclude: '.toast' }, { resultTypes: ['violations'] })",
  );
  const findings = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(findings, page.url()).toEqual([]);
  const overflow = await page.evaluate("document.documentElement.scrollWidth - innerWidth");
  expect(overflow, page.url()).toBeLessThanOrEqual(0);
}
