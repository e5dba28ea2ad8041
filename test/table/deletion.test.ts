// A campaign is deleted at each point of another request in turn: before its first read, its second…
import { parse } from "graphql";
import { expect, it, onTestFinished } from "vitest";
import { adminSession, REGISTRY } from "../../src/campaign/features.js";
import { type Database, openDatabase } from "../../src/db/database.js";
import type { PrismaClient } from "../../src/db/generated/sqlite/client.js";
import { identify } from "../../src/engine/access/identify.js";
import { abandonCampaign, discardAbandoned } from "../../src/engine/discard.js";
import { Feed } from "../../src/engine/feed.js";
import { verifyCampaigns } from "../../src/engine/verify/verify.js";
import { exportText } from "../interchange/archive/support.js";
import { formatResult } from "../../src/server/errors.js";
import { Metrics } from "../../src/server/metrics.js";
import { executeOperation } from "../../src/server/operations/execute.js";
import { createValidate } from "../../src/server/operations/validate.js";
import { schema, useServer } from "../support/api.js";
import { openTable, SCARF } from "../support/table.js";

const on = useServer();
const validate = createValidate(schema);

const document = parse(`mutation ($characterId: ID!, $design: ItemDesignInput) {
  startItemProject(input: { characterId: $characterId, design: $design }) {
    problems { code }
    event { id characters { name } entries { purse { balance { cp } } event { summary } } }
    project {
      name
      crafter {
        campaign { name treasury { balance { cp } } }
        purse { entries { nodes { kind event { id } } } totals { kind } }
        projects { nodes { name } }
      }
    }
  }
}`);

/** Calls `beforeRead` ahead of each statement that is not part of a write. */
function intercepted(db: Database, beforeRead: () => Promise<void>): Database {
  const read = (db.read as PrismaClient).$extends({
    query: { $allOperations: ({ args, query }) => beforeRead().then(() => query(args)) },
  });
  return { ...db, read: read as unknown as Database["read"] };
}

it.each(["GM", "PLAYER"])("answers a %s's write clearly, and names its event", async (role) => {
  const db = await openDatabase(on.server.location);
  onTestFinished(() => db.close());
  const codes = new Set<unknown>();

  for (let deleteAt = 0; ; deleteAt++) {
    const { campaignId, characterId, gm, playerOf } = await openTable(on.admin);
    const { token } = role === "GM" ? gm : await playerOf(characterId);
    let reads = 0;
    const racing = intercepted(db, async () => {
      if (reads++ === deleteAt) await on.admin.must("deleteCampaign", { campaignId });
    });
    const session = {
      db: racing,
      feed: new Feed(db),
      registry: REGISTRY,
      caller: await identify({ db }, token),
    };
    const operation = validate({ document, variables: { characterId, design: SCARF } });
    const { result } = await executeOperation(operation, session);
    const request = { log: console, server: { getDecorator: () => new Metrics() } } as never;
    for (const { extensions } of formatResult(result, request).errors ?? [])
      codes.add(extensions?.code);
    if (result.errors) {
      expect(result.extensions).toEqual({
        committed: [{ field: "startItemProject", eventIds: [expect.any(String)] }],
      });
    }
    if (reads <= deleteAt) break;
  }
  expect([...codes]).toEqual(["NOT_FOUND"]);
});

it("is gone to everyone once its deletion has begun, and a later start clears what is left", async () => {
  const session = adminSession(await openDatabase(on.server.location));
  onTestFinished(() => session.db.close());
  const [doomed, kept] = [await openTable(on.admin), await openTable(on.admin)];
  const { campaignId, characterId, gm } = doomed;
  await doomed.craft();
  await abandonCampaign(session, campaignId);

  expect(await on.admin.get("campaign", campaignId, "id")).toBeNull();
  await expect(gm.get("campaign", campaignId, "id")).rejects.toThrow(/unknown or revoked/);
  const spending = { ownerId: characterId, amount: 1 };
  expect(await on.admin.refusalCodes("spendGold", spending)).toEqual(["NOT_FOUND"]);
  expect(await on.admin.refusalCodes("deleteCampaign", { campaignId })).toEqual(["NOT_FOUND"]);
  const notFound = { problems: [{ code: "NOT_FOUND" }] };
  await expect(exportText(session, campaignId)).rejects.toMatchObject(notFound);
  await expect(verifyCampaigns(session, campaignId)).rejects.toMatchObject(notFound);

  await discardAbandoned(session);
  expect(await session.db.read.campaign.count({ where: { id: campaignId } })).toBe(0);
  expect(await verifyCampaigns(session, kept.campaignId)).toMatchObject([{ discrepancies: [] }]);
});
