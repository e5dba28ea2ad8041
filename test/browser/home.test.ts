import { rm, writeFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { region, shows, startTable } from "../support/app.js";

it("shows the admin a backup that failed, and an observer the party's wealth alone", async () => {
  const { admin, open } = await startTable();
  const { folder } = (await admin.ask("{ server { backups { folder } } }")).server.backups;
  await rm(folder, { recursive: true, force: true });
  await writeFile(folder, "A file where the folder should be");
  await expect(admin.must("deleteCampaign", { campaignId: "sample" })).rejects.toThrow();
  const { page } = await open("table/sample/");
  await shows(region(page, "Last backup").getByRole("alert"), "failed");

  // A payment within the party changes nothing, and the hidden Kobold's gold isn't counted.
  await admin.must("transferGold", {
    fromOwnerId: "sample",
    toOwnerId: "sample_smith",
    amount: 700,
  });
  await admin.must("grantGold", { ownerId: "sample_kobold", amount: "9,000 gp" });
  await admin.must("spendGold", { ownerId: "sample_weaver", amount: "1,000 gp" });
  const seat = { campaignId: "sample", role: "OBSERVER", label: "The television" };
  const observer = await open("", (await admin.must("createAccessToken", seat)).token);
  const owners = ["sample", "sample_weaver", "sample_smith", "sample_evoker"];
  const balances = await Promise.all(owners.map((id) => admin.balance(id)));
  const total = (balances.reduce((sum, cp) => sum + cp) / 100).toLocaleString("en");
  for (const each of [page, observer.page]) {
    const chart = region(each, "The party's wealth").getByRole("img");
    await expect
      .poll(() => chart.getAttribute("aria-label"))
      .toBe(`From Day 0: 2,000 gp to Day 0: ${total} gp`);
  }
  expect(await observer.page.getByRole("heading", { level: 2 }).allInnerTexts()).toEqual([
    "Who finishes what",
    "The party's wealth",
    "Lately",
  ]);
  expect(observer.errors).toEqual([]);
});
