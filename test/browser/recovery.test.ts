// What goes wrong between a phone and its server. A secret trap's payment is in traps.test.ts.
import { expect, it, onTestFinished } from "vitest";
import { Api } from "../support/api.js";
import {
  field,
  goTo,
  lacks,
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
  await button.focus();
  // The page times the taps itself, so that a busy machine can't part them.
  await page.evaluate(`{
    const { x, y, width, height } = document.activeElement.getBoundingClientRect();
    const tap = () => document.elementFromPoint(x + width / 2, y + height / 2).click();
    tap();
    new Promise((done) => setTimeout(() => done(tap()), 250));
  }`);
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

it("pays once when an answer is lost, and says so after a reload", async () => {
  const { admin, open, invite } = await startTable();
  const { page } = await open("", (await invite("sample_weaver")).token, PHONE);
  await page.route("**/graphql", async (route) => {
    if (!route.request().postData()?.includes("mutation SpendGold")) return route.continue();
    await route.fetch();
    await route.abort();
  });
  await press(page, "Spend");
  await field(page, "Amount").fill("100 gp");
  await press(page.getByRole("dialog"), "Spend");
  await shows(page.getByRole("dialog"), "may have gone through");

  await page.unrouteAll();
  await page.reload();
  await shows(page.locator("main"), "No answer came to “The Weaver: spend gold”");
  await submit(page, "Spend");
  await shows(page.locator(".toast"), "sent twice, and done once");
  await lacks(page.getByRole("main"), "No answer came");
  expect(await admin.balance("sample_weaver")).toBe(1_900_00);

  await press(page, "Spend");
  await field(page, "Amount").fill("100 gp");
  await submit(page, "Spend");
  expect(await admin.balance("sample_weaver")).toBe(1_800_00);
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
  await shows(page.getByRole("dialog"), "may have gone through");
  await shows(page.locator("main"), "isn't answering");

  signal("SIGCONT");
  await lacks(page.locator("main"), "isn't answering");
  await submit(page, "Spend");
  await admin.must("grantGold", { ownerId: "sample_weaver", amount: "1 gp" });
  await shows(region(page, "Purse"), "1,901 gp");
});
