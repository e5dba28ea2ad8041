import { expect, it } from "vitest";
import { expectAccessible, LAPTOP, PHONE, region, shows, startTable } from "../support/app.js";
import { gesturesOf, KEYBOARD } from "../support/hands.js";

const SHARED = [
  ...["home", "inbox", "shops"],
  ...["party", "party/sample_smith", "party/sample_smith/ledger", "party/sample_smith/sheet"],
  ...["crafting", "crafting/design", "crafting/recipes", "projects", "loot", "history"],
  ...[
    "traps",
    "traps/all",
    "traps/design",
    "traps/library",
    "traps/planner",
    "loot/orders",
    "rules",
    "rules/prices",
  ],
];

/** A checkbox is tapped by its label, and a link in a sentence is as large as its words. */
const SMALL_TARGETS = `[...document.querySelectorAll("button, .button, select, summary, nav a, input:not([type=checkbox], [type=radio])")]
  .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML.slice(0, 120))`;

it.each([
  { role: "GM", viewport: LAPTOP, screens: [...SHARED, "time", "settings", "../.."] },
  { role: "player", viewport: PHONE, screens: SHARED },
])(
  "has no serious axe finding, in light or dark, for a $role",
  async ({ role, viewport, screens }) => {
    const { server, open, invite } = await startTable();
    const token = role === "GM" ? undefined : (await invite("sample_smith")).token;
    const { page, errors, requested } = await open("", token, viewport);
    for (const screen of screens) {
      await page.goto(new URL(`table/sample/${screen}`, server.url).href, {
        waitUntil: "networkidle",
      });
      await page.getByRole("heading", { level: 1 }).waitFor();
      for (const colorScheme of ["light", "dark"] as const) {
        await page.emulateMedia({ colorScheme });
        await expectAccessible(page);
      }
      if (viewport === PHONE) expect(await page.evaluate(SMALL_TARGETS), screen).toEqual([]);
    }
    expect(errors).toEqual([]);
    const hosts = new Set(requested.map((url) => new URL(url).host));
    expect(hosts).toEqual(new Set([new URL(server.url).host]));
  },
);

it.each([
  { role: "GM", path: "table/sample/", first: "Lately" },
  { role: "player", path: "", first: "Things" },
])("has a first screen of under 250 kB of script for a $role", async ({ role, path, first }) => {
  const { open, invite } = await startTable();
  const { page } = await open(
    path,
    role === "GM" ? undefined : (await invite("sample_smith")).token,
  );
  await shows(region(page, first), "gp");
  await page.waitForLoadState("networkidle");
  const sizes = await page.evaluate<number[]>(
    `performance.getEntriesByType("resource")
      .filter(({ name }) => name.endsWith(".js")).map((entry) => entry.encodedBodySize)`,
  );
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThan(250_000);
});

it("puts the focus in a dialog's first field, and gives it back", async () => {
  const { open } = await startTable();
  const { page } = await open("table/sample/party/sample_weaver");
  await gesturesOf(KEYBOARD).press(page, "Spend");
  await page.locator("[role=dialog] input:focus").waitFor();
  await page.keyboard.type("25 gp\n");
  await shows(region(page, "Purse"), "1,975 gp");
  await page.locator("button:focus", { hasText: "Spend" }).waitFor();
});
