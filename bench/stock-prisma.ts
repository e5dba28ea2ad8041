import { PrismaPg } from "@prisma/adapter-pg";
import { allOrNothing, createAdapter } from "../src/db/adapter.js";
import type { DatabaseLocation } from "../src/db/database.js";
import { PrismaClient as PostgresClient } from "../src/db/generated/postgresql/client.js";
import { PrismaClient } from "../src/db/generated/sqlite/client.js";
import { openSqlite } from "../src/db/sqlite/driver.js";
import type { Stage } from "./stage.js";

/** The baseline: Prisma alone. It has no adapter for our SQLite driver, so there it uses ours. */
export async function stockPrisma(stage: Stage, location: DatabaseLocation): Promise<PrismaClient> {
  if ("postgresUrl" in location) {
    const adapter = new PrismaPg(location.postgresUrl, { schema: "forgebook" });
    const prisma = new PostgresClient({ adapter }) as unknown as PrismaClient;
    stage.atEnd(() => prisma.$disconnect());
    return prisma;
  }
  const driver = await openSqlite(location.sqliteFile);
  const adapter = createAdapter(driver, async () =>
    allOrNothing(await driver.beginWrite(), "sqlite"),
  );
  const prisma = new PrismaClient({ adapter });
  stage.atEnd(() => prisma.$disconnect().then(driver.close));
  return prisma;
}
