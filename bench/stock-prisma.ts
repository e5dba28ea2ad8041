import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { PrismaPg } from "@prisma/adapter-pg";
import type { DatabaseLocation } from "../src/db/database.js";
import { PrismaClient as PostgresClient } from "../src/db/generated/postgresql/client.js";
import { PrismaClient } from "../src/db/generated/sqlite/client.js";
import type { Stage } from "./stage.js";

/** The baseline: Prisma with its own adapter, as durable as ours. */
export async function stockPrisma(stage: Stage, location: DatabaseLocation): Promise<PrismaClient> {
  const prisma =
    "postgresUrl" in location
      ? (new PostgresClient({
          adapter: new PrismaPg({ connectionString: location.postgresUrl }),
        }) as unknown as PrismaClient)
      : new PrismaClient({ adapter: new PrismaBetterSqlite3({ url: location.sqliteFile }) });
  stage.atEnd(() => prisma.$disconnect());
  if ("sqliteFile" in location) await prisma.$executeRaw`PRAGMA synchronous = FULL`;
  return prisma;
}
