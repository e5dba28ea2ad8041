// What every form does: keep what was typed, say what will happen, and offer to ask the GM.
import { expect, it } from "vitest";
import {
  expectAccessible,
  field,
  goTo,
  lacks,
  PHONE,
  press,
  region,
  row,
  shows,
  startTable,
  submit,
} from "../support/app.js";
import { type } from "../support/designer.js";

it("keeps an edit through Escape and others' changes, and asks only about the same field", async () => {
  const { admin, open } = await startTable();
  const characterId = "sample_weaver";
  const classes = [{ name: "Rogue", level: 5, subclass: "Thief" }];
  await admin.must("updateCharacter", { characterId, classes, feats: ["Gifted, Greater"] });
  const { page, errors } = await open(`table/sample/party/${characterId}/sheet`);
  const dialog = page.getByRole("dialog");
  await press(page, "Edit");
  await field(dialog, "Spells").fill("Light, Shield; Sleep");
  await field(dialog, "Level").fill("6");
  await field(dialog, "Name").fill("Mine");
  await page.keyboard.press("Escape");

  await admin.must("updateCharacter", { characterId, abilities: { wisdom: 19 }, name: "Theirs" });
  await page.reload();
  await press(page, "Edit");
  await shows(dialog, "Name is now “Theirs”");
  await expectAccessible(page);
  await press(dialog, "Keep theirs");
  await submit(page, "Save");
  const selection = "name spells feats abilities { wisdom } classes { level subclass }";
  expect(await admin.get("character", characterId, selection)).toEqual({
    name: "Theirs",
    spells: ["Light", "Shield", "Sleep"],
    feats: ["Gifted, Greater"],
    abilities: { wisdom: 19 },
    classes: [{ level: 6, subclass: "Thief" }],
  });
  expect(errors).toEqual([]);
});

it("saves a seat that changes at the last moment, with its retired and added characters", async () => {
  const { admin, open, invite } = await startTable();
  const { accessToken, token } = await invite("sample_weaver");
  await admin.must("archiveCharacter", { characterId: "sample_weaver", archived: true });
  const { page } = await open("table/sample/settings");
  await press(row(page, "A player"), "Edit");
  await field(page, "The Smith").check();
  const sheet = { campaignId: "sample", classes: [{ name: "Bard", level: 1 }], abilities: {} };
  let isFirst = true;
  await page.route("**/graphql", async (route) => {
    if (isFirst && route.request().postData()?.includes("mutation UpdateAccessToken")) {
      isFirst = false;
      await admin.as(token).must("createCharacter", { ...sheet, name: "Newcomer" });
    }
    await route.continue();
  });
  await submit(page, "Save");
  const seat = await admin.get(
    "node",
    accessToken.id,
    "... on AccessToken { characters { name } }",
  );
  const names = seat.characters.map(({ name }: any) => name);
  expect(names.sort()).toEqual(["Newcomer", "The Smith", "The Weaver"]);
});

it("refuses to add a workshop over another, and a file that isn't UTF-8", async () => {
  const { admin, open } = await startTable();
  const workshop = { campaignId: "sample", name: "Den", characterIds: ["sample_kobold"] };
  await admin.must("saveWorkshop", workshop);
  const { page } = await open("table/sample/rules/homebrew");
  await press(page, "Add a workshop");
  await field(page, "Name").fill("den");
  await press(page.getByRole("dialog"), "Save");
  await shows(page.getByRole("dialog"), "There is already one called");
  await page.keyboard.press("Escape");
  await shows(region(page, "Workshops"), "For The Kobold");

  await goTo(page, "Party");
  await goTo(page, "Import characters");
  const buffer = Buffer.from('{ "name": "Épée" }', "latin1");
  await page.locator(".drop-zone input").setInputFiles({ name: "a.json", mimeType: "", buffer });
  await shows(page.getByRole("main"), "a.json isn't UTF-8");
});

it("shows a purchase's total first, and lets a player ask for what they may not do", async () => {
  const { admin, open, invite } = await startTable();
  const { token } = await invite("sample_weaver");
  const { page } = await open("table/sample/party/sample_weaver", token, PHONE);
  const dialog = page.getByRole("dialog");
  await press(page, "Buy");
  await type(page, "What", "Dagger");
  await field(page, "How many").fill("99999999999");
  await press(dialog, "Buy");
  await shows(dialog, "Item quantity is too large.");
  await field(page, "How many").fill("3");
  await shows(dialog, "-6 gp leaving 1,994 gp");
  await submit(page, "Buy");

  await press(page, "Dagger × 3");
  await press(row(page, "Dagger"), "Sell");
  await field(page, "Price for the lot").fill("4 gp");
  await field(page, "A word to the GM").fill("To the fence");
  await expectAccessible(page);
  await submit(page, "Ask the GM");

  await page.goto(new URL("../loot", page.url()).href);
  await press(row(page, "Ruby"), "Take");
  await submit(page, "Ask the GM");
  const { proposals } = await admin.get("campaign", "sample", "proposals { nodes { id note } }");
  expect(proposals.nodes).toMatchObject([{ note: null }, { note: "To the fence" }]);
  for (const { id } of proposals.nodes)
    await admin.must("answerProposal", { proposalId: id, accept: true });
  await lacks(region(page, "Stash"), "Ruby");
  expect(await admin.balance("sample_weaver")).toBe(1_998_00);
});

it("says all that an undo takes back, and offers none where there is nothing to", async () => {
  const { admin, open, invite } = await startTable();
  await admin.must("planDowntime", { characterId: "sample_weaver", lifestyle: "MODEST" });
  await admin.must("passTime", { campaignId: "sample", days: 28 });
  await invite("sample_smith");
  const { page } = await open("table/sample/history");
  const event = (hasText: string) =>
    region(page, "Events").getByRole("listitem").filter({ hasText });
  await lacks(event("was given a seat"), "Undo");
  await press(event("28 days passed"), "Undo");
  await shows(page.getByRole("dialog"), "The calendar goes back 28 days");
  await shows(page.getByRole("dialog"), "+28 gp leaving 2,000 gp");
});

it("gives a campaign on the 2024 rules their catalogue", async () => {
  const { open } = await startTable();
  const { page } = await open("");
  await press(page, "Start a campaign");
  await field(page, "Name").fill("Anew");
  await field(page, "Items priced by").selectOption("SRD_52");
  await submit(page, "Start");
  await goTo(page, "House rules");
  await shows(region(page, "Rulesets"), "SRD 5.2 (2024)");
});
