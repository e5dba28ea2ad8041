// What goes wrong between a phone and its server. A secret trap's payment is in traps.test.ts.
import type { Page } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { Api } from "../support/api.js";
import {
  field,
  goTo,
  lacks,
  loseAnswer,
  PHONE,
  press,
  region,
  shows,
  startTable,
  submit,
} from "../support/app.js";
import { openPage } from "../support/browser.js";
import { spawnServer, temporaryFolder } from "../support/server.js";

it.each([
  { days: 5, then: "stays" },
  { days: 1, then: "ends, and another moves under the finger" },
])("logs once for a double tap on a project that $then", async ({ days }) => {
  const { admin, open, invite } = await startTable();
  for (const name of ["Research", "Carousing"]) {
    await admin.must("startActivity", { characterId: "sample_weaver", name, days });
  }
  const { token } = await invite("sample_weaver");
  const { page } = await open("table/sample/projects?who=sample_weaver", token, PHONE);
  const button = page.getByRole("button", { name: "Log days" }).first();
  await button.dblclick();
  await page
    .getByText(/Research/)
    .and(page.locator(".toast *"))
    .waitFor();
  await button.click({ trial: true });

  const { projects } = await admin.get(
    "character",
    "sample_weaver",
    "projects { nodes { daysDone } }",
  );
  expect(projects.nodes.map(({ daysDone }: any) => daysDone).sort()).toEqual([0, 1]);
});

it("logs once for a held Enter, and takes the next change at once", async () => {
  const { admin, open, invite } = await startTable();
  const input = { characterId: "sample_weaver", name: "Research", days: 9 };
  const { project } = await admin.must("startActivity", input);
  const { token } = await invite("sample_weaver");
  const { page } = await open("table/sample/projects?who=sample_weaver", token);
  const card = page.getByRole("article", { name: "Research" });
  for (const total of [1, 2]) {
    await field(card, "Days worked").fill("1");
    await page.keyboard.down("Enter");
    await shows(card, `${total} of 9 days`);
    await card.getByRole("button", { name: "Log days" }).click({ trial: true });
    await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
  }
  expect(await admin.get("project", project.id, "daysDone")).toEqual({ daysDone: 2 });
});

it("removes one row for a double tap on its X", async () => {
  const { open } = await startTable();
  const { page } = await open("table/sample/party");
  await press(page, "Add a character");
  await press(page, "Add class");
  await press(page, "Add class");
  await page.getByRole("button", { name: "Remove class 1" }).dblclick();
  expect(await field(page, "Class").count()).toBe(2);
  await shows(page.locator(".toast"), "A double tap counts once");
});

/** Spends 100 gp, and cuts the network at that request. Returns the request. */
async function spendAsNetworkFails(page: Page, { arrives }: { arrives: boolean }) {
  let lost: object | undefined;
  await page.route("**/graphql", async (route) => {
    if (!lost && !route.request().postData()?.includes("mutation SpendGold"))
      return route.continue();
    if (!lost && arrives) await route.fetch();
    lost ??= route.request().postDataJSON();
    await route.abort();
  });
  await press(page, "Spend");
  await field(page, "Amount").fill("100 gp");
  await press(page.getByRole("dialog"), "Spend");
  await shows(page.getByRole("dialog"), "Finding out whether this went through");
  return lost as { query: string; variables: Record<string, unknown> };
}

async function openWeaver() {
  const { admin, open, invite } = await startTable();
  const { token } = await invite("sample_weaver");
  const { page } = await open("table/sample/party/sample_weaver", token, PHONE);
  return { page, player: admin.as(token), balance: () => admin.balance("sample_weaver") };
}

it("finds out that a lost change was made, and doesn't send its correction", async () => {
  const { page, balance } = await openWeaver();
  await spendAsNetworkFails(page, { arrives: true });
  await field(page, "Note").fill("Corrected");
  await page.keyboard.press("Enter");
  await page.unrouteAll();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await shows(region(page, "Purse"), "1,900 gp");
  expect(await balance()).toBe(1_900_00);
});

it("finds out that a lost change was not made, which then stays true", async () => {
  const { page, player, balance } = await openWeaver();
  const late = await spendAsNetworkFails(page, { arrives: false });
  await page.unrouteAll();
  await shows(page.getByRole("dialog"), "didn't go through");
  expect(JSON.stringify(await player.raw(late.query, late.variables))).toContain("came too late");
  await submit(page, "Spend");
  expect(await balance()).toBe(1_900_00);
});

it("says after a reload that a lost change was made, and takes the same one anew", async () => {
  const { page, balance } = await openWeaver();
  await spendAsNetworkFails(page, { arrives: true });
  const address = page.url();
  await page.goto("about:blank");
  await page.unrouteAll();
  await page.goto(address);
  await shows(page.locator("#root main"), "“The Weaver: spend gold” went through");

  await press(page, "Spend");
  expect(await field(page, "Amount").inputValue()).toBe("");
  await field(page, "Amount").fill("100 gp");
  await submit(page, "Spend");
  expect(await balance()).toBe(1_800_00);
});

it("starts a campaign, invites a player and deletes it, each once through a lost answer", async () => {
  const { admin, open } = await startTable({ sampleCampaign: false });
  const campaigns = async () =>
    (await admin.ask("{ campaigns { nodes { accessTokens { totalCount } } } }")).campaigns.nodes;
  const { page } = await open("");
  await press(page, "Start a campaign");
  await field(page, "Name").fill("Stormreach");
  await loseAnswer(page, "CreateCampaign");
  await submit(page, "Start");

  await goTo(page, "Table");
  await press(page, "Invite");
  await field(page, "Name").fill("A player");
  await loseAnswer(page, "CreateAccessToken");
  await press(page, "Make their link");
  await field(page, "Link").waitFor();
  await submit(page, "Done");
  expect(await campaigns()).toEqual([{ accessTokens: { totalCount: 1 } }]);

  await press(page, "Delete");
  await field(page, "I am sure").check();
  await loseAnswer(page, "DeleteCampaign");
  await submit(page, "Delete for good");
  await shows(page.getByRole("main"), "No campaign yet");
});

it("says after a reload that a campaign was started", async () => {
  const { admin, open } = await startTable({ sampleCampaign: false });
  const { page } = await open("");
  await press(page, "Start a campaign");
  await field(page, "Name").fill("Stormreach");
  await page.route("**/graphql", (route) => route.fetch().then(() => route.abort(), String));
  await press(page.getByRole("dialog"), "Start");
  await shows(page.getByRole("dialog"), "Finding out");
  const address = page.url();
  await page.goto("about:blank");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.goto(address);
  await shows(page.locator("#root main"), "“Start a campaign” went through");
  await shows(page.getByRole("main"), "Stormreach");
  expect(await admin.ask("{ campaigns { totalCount } }")).toEqual({ campaigns: { totalCount: 1 } });
});

it("reads again only what the user's own change touched", async () => {
  const { admin, open } = await startTable();
  const { page } = await open("table/sample/party/sample_weaver");
  await shows(page.getByRole("banner"), "Live");
  // Going live reads everything again, which is over once an event has come through.
  await admin.must("grantGold", { ownerId: "sample_weaver", amount: "1 gp" });
  await shows(region(page, "Purse"), "2,001 gp");
  await press(page, "Spend");
  await field(page, "Amount").fill("101 gp");
  await shows(page.getByRole("dialog"), "leaving 1,900 gp");
  const sent: string[] = [];
  page.on("request", (request) =>
    sent.push(/query (\w+)/.exec(request.postData() ?? "")?.[1] ?? ""),
  );
  await submit(page, "Spend");
  await shows(region(page, "Purse"), "1,900 gp");
  expect(sent).toContain("Table");
  expect(sent).not.toContain("Viewer");
});

async function openOnOwnProcess() {
  const settings = { DATA_DIR: await temporaryFolder(), SAMPLE_CAMPAIGN: "true" };
  const start = async (PORT = "0") => {
    const server = await spawnServer({ ...settings, PORT });
    onTestFinished(async () => {
      await server.stop("SIGKILL");
    });
    return server;
  };
  const server = await start();
  const { page } = await openPage();
  await page.goto(new URL(`/#token=${server.adminToken}`, server.url).href);
  await goTo(page, /^Sample campaign/);
  await goTo(page, "Party");
  await goTo(page, "The Weaver");
  await shows(page.getByRole("banner"), "Live");
  const restart = () => start(new URL(server.url).port);
  return { server, restart, page, admin: new Api(server.url, server.adminToken) };
}

it("says that a stopped server is away, and catches up when it is back", async () => {
  const { server, restart, page, admin } = await openOnOwnProcess();
  await shows(region(page, "Purse"), "2,000 gp");
  await server.stop();
  await shows(page.getByRole("main"), "isn't answering");
  await shows(page.getByRole("banner"), "Offline");
  await shows(region(page, "Purse"), "2,000 gp");
  // This screen's script has not been fetched yet.
  await goTo(page, "Loot");
  await shows(page.getByRole("main"), "couldn't be opened");

  await restart();
  await shows(region(page, "Treasury"), "750 gp");
  await admin.must("grantGold", { ownerId: "sample", amount: "1 gp" });
  await shows(region(page, "Treasury"), "751 gp");
  await lacks(page.getByRole("main"), "isn't answering");
});

it("gives up on a server that hangs, and recovers by itself", async () => {
  const { server, page, admin } = await openOnOwnProcess();
  await press(page, "Spend");
  await field(page, "Amount").fill("100 gp");
  const signal = (name: NodeJS.Signals) => server.pid && process.kill(server.pid, name);
  signal("SIGSTOP");
  await press(page.getByRole("dialog"), "Spend");
  await shows(page.getByRole("dialog"), "Finding out");
  await shows(page.locator("#root main"), "isn't answering");

  signal("SIGCONT");
  await lacks(page.locator("#root main"), "isn't answering");
  // The server may take up the request, or the question about it, first.
  const notMade = page.getByText("didn't go through");
  await expect
    .poll(async () => (await notMade.isVisible()) || !(await page.getByRole("dialog").isVisible()))
    .toBe(true);
  if (await notMade.isVisible()) await submit(page, "Spend");
  await admin.must("grantGold", { ownerId: "sample_weaver", amount: "1 gp" });
  await shows(region(page, "Purse"), "1,901 gp");
});
