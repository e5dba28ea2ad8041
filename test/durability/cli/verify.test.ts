import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { playSaga } from "../../interchange/archive/saga.js";
import { openSession } from "../../interchange/archive/support.js";
import { createTestDatabase } from "../../support/database.js";
import { runCli, temporaryFolder } from "../../support/server.js";

it("exits with 0 for a sound database, and with 1 and each discrepancy for a damaged one", async () => {
  const { location, drop } = await createTestDatabase();
  const session = await openSession(location);
  onTestFinished(() => session.db.close().then(drop));
  const env =
    "sqliteFile" in location
      ? { DATA_DIR: dirname(location.sqliteFile) }
      : { DATABASE_URL: location.postgresUrl };
  await playSaga(session);
  expect(await runCli(["verify"], env)).toEqual({
    code: 0,
    stdout: "The saga (saga), 32 events: sound.\n",
    stderr: "",
  });

  await session.db.write(async (tx) => {
    await tx.purse.update({ where: { ownerId: "saga" }, data: { balanceCp: 1 } });
    await tx.item.update({ where: { id: "saga_scarf" }, data: { attuned: true } });
  });
  const { code, stdout } = await runCli(["verify", "saga"], env);
  expect(stdout.trimEnd().split("\n")).toEqual([
    "The saga (saga), 32 events: 3 discrepancies.",
    "  Purse saga: it holds 1 cp, but its entries sum to 68,649 cp.",
    "  Item saga_scarf: its attuned is true, but its effects give false.",
    "  Item saga_scarf: it is attuned, but no character holds it.",
  ]);
  expect(code).toBe(1);
});

it("doesn't take a missing database for a sound one", async () => {
  const DATA_DIR = join(await temporaryFolder(), "mistyped");
  expect(await runCli(["verify"], { DATA_DIR })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("There is no database at"),
  });
  expect(existsSync(DATA_DIR)).toBe(false);
});
