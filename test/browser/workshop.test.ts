import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { Locator, Page, WebSocketRoute } from "playwright-core";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { Api } from "../support/api.js";
import { openPage } from "../support/browser.js";
import { ADMIN_TOKEN, ON_A_TERMINAL, temporaryFolder } from "../support/server.js";

const SCRIPTS = fileURLToPath(new URL("../../examples/workshop/scripts/", import.meta.url));
const PHONE = { width: 360, height: 740 };
const SLOW_MS = 180_000;

beforeAll(() => {
  execFileSync(process.execPath, [`${SCRIPTS}setup.js`]);
}, 600_000);

/** Starts the workshop and its API as `npm run workshop` does, and follows the link it prints. */
async function openWorkshop(viewport?: typeof PHONE, prepare?: (page: Page) => Promise<void>) {
  const settings = { ADMIN_TOKEN, DATA_DIR: await temporaryFolder(), PORT: "0" };
  const child = spawn(process.execPath, [`${SCRIPTS}start.js`], {
    env: { PATH: process.env.PATH, ...ON_A_TERMINAL, ...settings },
  });
  child.stderr.pipe(process.stderr);
  // The API shares the child's standard error, so this also waits for the API to stop.
  const closed = once(child, "close");
  onTestFinished(async () => {
    child.kill();
    await closed;
  });
  let link = "";
  for await (const line of createInterface(child.stdout)) {
    link = /http:\S+#token=\S+/.exec(line)?.[0] ?? "";
    if (link) break;
  }
  expect(link, "the printed link").not.toBe("");
  child.stdout.resume();

  const { page, requested, errors } = await openPage(viewport);
  await prepare?.(page);
  const [request] = await Promise.all([page.waitForRequest("**/graphql"), page.goto(link)]);
  return { page, requested, errors, link, admin: new Api(request.url(), ADMIN_TOKEN) };
}

function shows(locator: Locator, text: string) {
  return expect.poll(() => locator.innerText(), { timeout: 30_000 }).toContain(text);
}

const goTo = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).click();
const card = (page: Page, name: string) => page.getByRole("article", { name });
const input = (within: Page | Locator, name: string) =>
  within.getByLabel(name, { exact: true }).filter({ visible: true });

/** What a screen reader would say is wrong with a field. */
async function problemsOf(field: Locator) {
  return field.page().locator(`[id="${await field.getAttribute("aria-describedby")}"]`);
}

it(
  "crafts an item, pays once through a lost answer, and misses no event",
  { timeout: SLOW_MS },
  async () => {
    let isOnline = true;
    let socket: WebSocketRoute | undefined;
    const { page, requested, errors, link, admin } = await openWorkshop(undefined, (page) =>
      page.routeWebSocket("**/graphql", async (route) => {
        socket = route;
        if (isOnline) route.connectToServer();
        else await route.close();
      }),
    );
    await shows(card(page, "The Weaver"), "2,000 gp");
    expect(page.url()).not.toContain(ADMIN_TOKEN);

    await goTo(page, "Items");
    const quote = page.getByRole("form", { name: "Quote" });
    await input(page, "Name").fill("Cap of <b>Drifting</b>");
    await input(page, "Spell").fill("Feather Fal");
    await shows(await problemsOf(input(page, "Spell")), 'Did you mean "Feather Fall"');
    expect(await quote.getByRole("button").isDisabled()).toBe(true);
    await page.locator('datalist option[value="Feather Fall"]').waitFor({ state: "attached" });
    await input(page, "Spell").fill("Simulacrum");
    await shows(quote, "Bonus too low");
    await input(page, "Spell").fill("Feather Fall");
    await input(page, "Especially suited").check();
    await shows(quote, "A suited base halves the gold");
    await shows(quote, "Cap of <b>Drifting</b>");

    const payments: unknown[] = [];
    await page.route("**/graphql", async (route) => {
      const body = route.request().postDataJSON();
      const isFirstPayment =
        body?.operationName === "StartItemProject" && payments.push(body) === 1;
      if (isFirstPayment) await route.fetch();
      await (isFirstPayment ? route.abort() : route.continue());
    });
    await quote.getByRole("button", { name: "Pay 325 gp and start" }).click();
    const project = card(page, "Cap of <b>Drifting</b>");
    await shows(project, "0 of 10 days");
    expect(payments).toHaveLength(2);
    expect(await admin.balance("sample_weaver")).toBe(1_675_00);

    await input(project, "Days worked").fill("4");
    await input(project, "Gold spent").fill("1.500 gp");
    await page.keyboard.press("Enter");
    await shows(await problemsOf(input(project, "Gold spent")), '"1.500 gp"');
    await input(project, "Gold spent").fill("4 gp 5 sp");
    await page.keyboard.press("Enter");
    await shows(project, "4 of 10 days");
    await input(project, "Days worked").fill("6");
    await project.getByRole("button", { name: "Log days" }).click();
    await shows(page.getByRole("region", { name: "Finished" }), "10 of 10 days");

    const wand = card(page, "Wand of Cinders");
    await admin.must("logDowntime", { projectId: "sample_wand", days: 5 });
    await shows(wand, "15 of 30 days");

    isOnline = false;
    await socket?.close();
    await shows(page.getByRole("navigation"), "Offline");
    await admin.must("logDowntime", { projectId: "sample_wand", days: 1 });
    await admin.must("logDowntime", { projectId: "sample_wand", days: 2 });
    isOnline = true;
    // Only the subscription feeds the chronicle. A late refresh may update the card before it resumes.
    await shows(page.getByRole("list", { name: "Latest events" }), "12 days to go");
    await shows(wand, "18 of 30 days");
    const { events } = await admin.get(
      "campaign",
      "sample",
      "events(first: 8) { nodes { summary } }",
    );
    const chronicle = page.getByRole("list", { name: "Latest events" }).getByRole("listitem");
    await expect
      .poll(async () => (await chronicle.allInnerTexts()).map((text) => text.split("\n")[0]))
      .toEqual(events.nodes.map(({ summary }: { summary: string }) => summary));

    await goTo(page, "Party");
    await shows(card(page, "The Weaver"), "1,670 gp 5 sp");
    await shows(card(page, "The Weaver"), "Carries Cap of <b>Drifting</b>");

    const hosts = requested
      .filter((url) => !url.startsWith("data:"))
      .map((url) => new URL(url).host);
    expect(new Set(hosts)).toEqual(new Set([new URL(link).host, new URL(admin.url).host]));
    // The lost answer, and the amount that couldn't be read.
    expect(errors).toEqual([expect.stringContaining("ERR_FAILED"), expect.stringContaining("400")]);
  },
);

it(
  "lets a player on a phone build a trap, until their token is revoked",
  { timeout: SLOW_MS },
  async () => {
    const { page, admin } = await openWorkshop(PHONE);
    const { id, token } = await admin.must("createAccessToken", {
      campaignId: "sample",
      role: "PLAYER",
      label: "The weaver's player",
      characterIds: ["sample_weaver"],
    });
    const fitsThePhone = async () => {
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(PHONE.width);
    };
    const signIn = async (token: string) => {
      await input(page, "Token").fill(token);
      await page.keyboard.press("Enter");
    };
    await shows(card(page, "The Kobold"), "hidden from players");
    await page.getByRole("button", { name: "Sign out" }).click();
    await signIn("not a token");
    await shows(page.getByRole("alert"), "unknown or has been revoked");
    await signIn(` ${token} `);
    await shows(card(page, "The Weaver"), "2,000 gp");
    expect(await page.content()).not.toContain("Kobold");
    await fitsThePhone();

    await goTo(page, "Traps");
    const quote = page.getByRole("form", { name: "Quote" });
    await shows(quote, "CR 3");
    await input(page, "Depth in feet").fill("");
    await shows(await problemsOf(input(page, "Depth in feet")), "is needed");
    await input(page, "Depth in feet").fill("20");
    await input(page, "Hit points").fill("0");
    await shows(await problemsOf(input(page, "Hit points")), "must be a whole number");
    await input(page, "Hit points").fill("8");
    await input(page, "Spikes").uncheck();
    await shows(quote, "Spiked pit: CR 1");
    // A bar for each total of the fall's 2d6.
    expect(await quote.getByRole("img").locator("rect").count()).toBe(11);
    expect(await quote.getByRole("radio", { name: "The Smith" }).isDisabled()).toBe(true);
    await fitsThePhone();
    await quote.getByRole("button").click();

    await shows(card(page, "Spiked pit"), "Log days");
    expect(await card(page, "Wand of Cinders").getByRole("button").count()).toBe(0);
    await fitsThePhone();

    await admin.must("revokeAccessToken", { accessTokenId: id });
    await shows(page.locator("body"), "unknown or has been revoked");
  },
);
