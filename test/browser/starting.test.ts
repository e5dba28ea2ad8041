import { describe, expect, it, onTestFinished } from "vitest";
import { startPostgresCluster } from "../../scripts/postgres-cluster.js";
import { signInLink } from "../../src/server/addresses.js";
import { beyondFile, classOf } from "../interchange/beyond/characters.js";
import { actorFile } from "../interchange/foundry/actors.js";
import {
  dropFiles,
  expectAccessible,
  field,
  goTo,
  PHONE,
  press,
  region,
  shows,
  startTable,
  submit,
} from "../support/app.js";
import { openPage } from "../support/browser.js";
import { createPostgresDatabase } from "../support/database.js";

async function onPostgres() {
  const cluster = await startPostgresCluster();
  onTestFinished(() => cluster.destroy());
  return (await createPostgresDatabase(cluster.url)).location;
}

describe.each([
  { name: "SQLite", database: () => undefined },
  { name: "PostgreSQL", database: onPostgres },
])("on $name", ({ database }) => {
  it("leads from an empty server to a campaign, and a player's first project", async () => {
    const location = await database();
    const { server, admin } = await startTable({
      sampleCampaign: false,
      ...(location && { database: location }),
    });
    const { page, errors } = await openPage();
    const dialog = page.getByRole("dialog");
    const { code } = await admin.must("createSignInCode", {});
    await page.goto(signInLink(new URL("/", server.url).href, code));
    await press(page, "Take your seat");
    await shows(page.getByRole("main"), "No campaign yet");
    expect(page.url()).not.toContain(code);
    await press(page, "Start a campaign");
    await field(dialog, "Name").fill("The Sunken Vault");
    await field(dialog, "Traps priced by").selectOption("SRD_35");
    await submit(page, "Start");
    await shows(page.getByRole("main"), "Nobody is here yet");

    await press(page, "Add a character");
    await field(dialog, "Name").fill("Mira");
    await field(dialog, "Starting gold").fill("500 gp");
    await field(dialog, "Class").fill("Rogue");
    await field(dialog, "Level").fill("5");
    await field(dialog, "Dexterity").fill("16");
    await press(dialog, "Add proficiency");
    await field(dialog, "Tool").selectOption("WEAVERS_TOOLS");
    await field(dialog, "Spells").fill("Feather Fall, Light");
    await expectAccessible(page);
    await submit(page, "Add");
    await shows(page.getByRole("article", { name: "Mira" }), "500 gp");

    await goTo(page, "Table");
    await press(page, "Invite");
    await field(dialog, "Name").fill("Ana");
    await field(dialog, "Mira").check();
    await press(dialog, "Make their link");
    const link = await field(dialog, "Link").inputValue();
    await dialog.getByRole("img", { name: "The link as a QR code" }).waitFor();
    await expectAccessible(page);
    await press(dialog, "Done");
    await goTo(page, "Party");

    const player = await openPage(PHONE);
    await player.page.goto(link);
    await press(player.page, "Take your seat");
    await shows(region(player.page, "Purse"), "500 gp");
    await goTo(player.page, "See what can be made");
    await player.page.getByRole("button", { name: "Feather Fall" }).first().click();
    await press(player.page, /^Pay /);
    await shows(region(player.page, "Make it"), "has begun");
    await shows(page.getByRole("article", { name: "Mira" }), "Feather Fall");

    // Safari does this after a week away.
    await player.page.evaluate("sessionStorage.clear(), localStorage.clear()");
    await player.page.goto(new URL("/", link).href);
    await shows(region(player.page, "Plan"), "Feather Fall");
    expect([...errors, ...player.errors]).toEqual([]);
  });
});

it("previews dropped characters, and stores only those that the GM accepts", async () => {
  const { admin, open } = await startTable();
  const count = async () =>
    (await admin.get("campaign", "sample", "characters { totalCount }")).characters.totalCount;
  const { page, errors } = await open("table/sample/party");
  await goTo(page, "Import characters");
  await dropFiles(page, {
    "evoker.json": actorFile(),
    "ysolde.json": beyondFile(),
    "notes.json": "Not a character",
  });
  await shows(region(page, "Évocatrice"), "9,000 gp 5 sp");
  await shows(region(page, "Ysolde"), "Wizard 5");
  await shows(region(page, "notes.json").getByRole("alert"), "JSON");
  await expectAccessible(page);
  expect(await count()).toBe(4);

  await press(region(page, "notes.json"), "Leave out");
  for (const name of ["Évocatrice", "Ysolde"]) {
    await press(region(page, name), "Add to the party");
    await region(page, name).waitFor({ state: "detached" });
  }
  await dropFiles(page, { "ysolde.json": beyondFile({ classes: [classOf("Wizard", 6)] }) });
  await press(page, "Update Ysolde");
  await goTo(page, "Back to the party");
  await shows(page.getByRole("article", { name: "Ysolde" }), "Wizard 6");
  expect(await count()).toBe(6);

  await goTo(page, "Ysolde");
  await goTo(page, "Sheet");
  await press(page, "Edit");
  await field(page, "Spells").and(page.getByRole("textbox")).fill("Light, Shield");
  await submit(page, "Save");
  await shows(region(page, "Spells"), "Shield");
  await press(page, "Retire");
  await shows(page.getByRole("main"), "Retired");
  expect(await count()).toBe(5);
  expect(errors).toEqual([]);
});

it("asks for a link, says why a wrong one fails, and signs out", async () => {
  const { server, invite } = await startTable();
  const { page } = await openPage(PHONE);
  await page.goto(new URL("/", server.url).href);
  await field(page, "Link").fill("not-a-token");
  await press(page, "Take a seat");
  await shows(page.getByRole("alert"), "Ask the GM for a new link");
  await expectAccessible(page);

  const { token } = await invite("sample_smith");
  await field(page, "Link").fill(token);
  await press(page, "Take a seat");
  await shows(region(page, "Purse"), "gp");
  await press(page, "More");
  await press(page, "Sign out");
  await submit(page, "Sign out");
  await field(page, "Link").waitFor();
  expect(await page.evaluate("JSON.stringify([localStorage, sessionStorage])")).not.toContain(
    token,
  );
});

it("lets no page of another origin fetch a seat's token", async () => {
  const { server, open, invite } = await startTable();
  const { page } = await open("", (await invite("sample_smith")).token);
  await shows(region(page, "Purse"), "gp");
  const url = JSON.stringify(new URL("/device/token", server.url).href);
  const fetchToken = `fetch(${url}, { method: "PATCH", credentials: "include" }).then((r) => r.text(), () => "blocked")`;
  await expect.poll(() => page.evaluate(fetchToken)).toContain("fb_");
  // Another port of the same host, which a cookie's SameSite doesn't keep out.
  await page.goto(new URL("/healthz", (await startTable()).server.url).href);
  expect(await page.evaluate(fetchToken)).toBe("blocked");
});

it("says so when site data is blocked", async () => {
  const { server } = await startTable();
  const { page } = await openPage(PHONE);
  await page.addInitScript(
    `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })`,
  );
  await page.goto(new URL("/", server.url).href);
  await shows(page.getByRole("alert"), "block site data");
});
