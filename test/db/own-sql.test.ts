import { expect, it } from "vitest";
import { insert } from "../../src/db/insert.js";
import { selectByKeys } from "../../src/db/select.js";
import { addCampaign, open } from "./fixtures.js";

it("gives the rows that Prisma gives, in a transaction and outside one", async () => {
  const db = await open();
  await db.write(async (tx) => {
    await addCampaign(tx, "old");
    // The database fills in this one's time.
    await insert(tx, "Campaign", [
      { id: "new", name: "It's", houseRules: { a: [1] }, archived: true },
    ] as never[]);
    await tx.purse.create({
      data: { ownerId: "old", campaignId: "old", balanceCp: 2n ** 60n + 1n },
    });
    expect(await selectByKeys(tx, "purse", ["old"])).toEqual(await tx.purse.findMany());
  });
  for (const id of ["old", "new"]) {
    expect(await selectByKeys(db.read, "campaign", [id])).toEqual(
      await db.read.campaign.findMany({ where: { id } }),
    );
  }
});

it("runs in its own transaction, however many begin at once", async () => {
  const db = await open();
  const ids = ["a", "b", "c", "d", "e", "f"];
  await db.write(async (tx) => {
    for (const id of ids) await addCampaign(tx, id);
  });
  await Promise.allSettled(
    ids.flatMap((id, index) => [
      db.snapshot((tx) => tx.campaign.count()),
      db.write(async (tx) => {
        await tx.$executeRaw`UPDATE "Campaign" SET "day" = 1 WHERE "id" = ${id}`;
        await tx.campaign.update({ where: { id }, data: { day: { increment: 1 } } });
        if (index % 2 === 1) throw new Error("Taken back.");
      }),
    ]),
  );
  const campaigns = await db.read.campaign.findMany({ orderBy: { id: "asc" } });
  expect(campaigns.map(({ day }) => day)).toEqual([2, 0, 2, 0, 2, 0]);
});
