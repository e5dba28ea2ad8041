// Each filter is compared with the same choice made by hand from the whole history.
import fc from "fast-check";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { exportText, importFrom, openSession } from "../interchange/archive/support.js";
import { type Api, useServer } from "../support/api.js";
import { expectSound } from "../support/ledger.js";
import { openTable, SCARF } from "../support/table.js";

const on = useServer();

interface Listed {
  id: string;
  kind: string | null;
  at: string | null;
  day: number | null;
  memo: string | null;
}

interface ListedEvent extends Listed {
  characters: { id: string }[];
  items: { id: string }[];
  traps: { id: string }[];
  project: { id: string } | null;
}

const PAGE = "totalCount pageInfo { hasNextPage hasPreviousPage startCursor endCursor }";
const ARGS =
  "filter: $filter, order: $order, first: $first, after: $after, last: $last, before: $before";
const variables = (filterType: string) =>
  `$id: ID!, $filter: ${filterType}, $order: HistoryOrder! = OLDEST_FIRST, $first: Int = 200, $after: String, $last: Int, $before: String`;

async function events(api: Api, id: string, args = {}) {
  const touched = "characters { id } items { id } traps { id } project { id }";
  const query = `query (${variables("EventFilter")}) { campaign(id: $id) {
    events(${ARGS}) { ${PAGE} nodes { id kind at day memo ${touched} } } } }`;
  return (await api.ask(query, { id, ...args })).campaign.events;
}

async function entries(api: Api, id: string, args = {}) {
  const query = `query (${variables("EntryFilter")}) { character(id: $id) { purse {
    entries(${ARGS}) { ${PAGE} nodes { id kind at day memo } } } } }`;
  return (await api.ask(query, { id, ...args })).character.purse.entries;
}

async function playASeason() {
  const table = await openTable(on.admin, { sheet: { startingGold: 9_000 } });
  const { gm, campaignId, characterId: ownerId } = table;
  const spyId = await table.addCharacter({ name: "Spy", hidden: true });
  const { itemId, projectId } = await table.craft(SCARF);
  const trapId = await table.addTrap();
  for (const week of [1, 2, 3, 4]) {
    const { event } = await gm.must("passTime", { campaignId, days: week === 2 ? 30 : 7 });
    await gm.must("spendGold", { ownerId, amount: 1, memo: "Mead" });
    if (week === 2) await gm.must("undoEvent", { eventId: event.id, cascade: true });
    await gm.must("grantGold", { ownerId, amount: 2, memo: "Bounty" });
    const gift = { fromOwnerId: spyId, toOwnerId: ownerId, amount: 3, memo: "Mead money" };
    await gm.must("transferGold", gift);
  }
  const ids = { spyId, itemId, projectId, trapId };
  return { ...table, ...ids, player: await table.playerOf(ownerId) };
}

type Filter = Record<string, any>;

function holds({ kinds, search, fromDay, toDay }: Filter, { kind, memo, day }: Listed) {
  return (
    (kinds?.includes(kind) ?? true) &&
    (search === undefined || Boolean(memo?.includes(search))) &&
    (fromDay === undefined || (day !== null && day >= fromDay)) &&
    (toDay === undefined || (day !== null && day <= toDay))
  );
}

/** Pages through a list in threes, from either end and in either order. */
async function expectPages(read: (args: object) => Promise<any>, due: Listed[], walk: number) {
  const [order, isBackward] = [walk < 2 ? "OLDEST_FIRST" : "NEWEST_FIRST", walk % 2 === 1];
  const met: string[] = [];
  for (let cursor = null, hasMore = true; hasMore;) {
    const args: object = isBackward ? { last: 3, before: cursor } : { first: 3, after: cursor };
    const { nodes, pageInfo, totalCount } = await read({ order, ...args });
    expect(totalCount).toBe(due.length);
    met.splice(isBackward ? 0 : met.length, 0, ...nodes.map(({ id }: Listed) => id));
    cursor = isBackward ? pageInfo.startCursor : pageInfo.endCursor;
    hasMore = isBackward ? pageInfo.hasPreviousPage : pageInfo.hasNextPage;
  }
  expect(order === "OLDEST_FIRST" ? met : met.reverse()).toEqual(due.map(({ id }) => id));
}

/** One to three of these fields. */
function filterOf(fields: Record<string, fc.Arbitrary<unknown>>) {
  return fc
    .tuple(fc.record(fields), fc.subarray(Object.keys(fields), { minLength: 1, maxLength: 3 }))
    .map(([all, names]): Filter => Object.fromEntries(names.map((name) => [name, all[name]])));
}

const COMMON = {
  search: fc.constantFrom("Mead", "Bounty"),
  fromDay: fc.constantFrom(-1, 0, 7, 8, 14, 30, 37, 38),
  toDay: fc.constantFrom(-1, 0, 7, 14, 21, 36, 37),
};

describe("a filtered history", () => {
  let season: Awaited<ReturnType<typeof playASeason>>;
  beforeAll(async () => {
    season = await playASeason();
  });

  it.each(["gm", "player"] as const)("gives the %s the events that match", async (role) => {
    const { campaignId, characterId, spyId, itemId, projectId, trapId } = season;
    const all: ListedEvent[] = (await events(season[role], campaignId)).nodes;
    const times = fc.constantFrom(...all.map(({ at }) => at));
    const filters = filterOf({
      ...COMMON,
      kinds: fc.subarray(["GOLD_SPENT", "GOLD_TRANSFERRED", "TIME_PASSED", "PROJECT_STARTED"]),
      characterId: fc.constantFrom(characterId, spyId, "not an id\0"),
      itemId: fc.constant(itemId),
      projectId: fc.constant(projectId),
      trapId: fc.constant(trapId),
      since: times,
      until: times,
    });
    const matches = (filter: Filter, event: ListedEvent) => {
      const touched = [...event.characters, ...event.items, ...event.traps, event.project];
      const named = [filter.characterId, filter.itemId, filter.projectId, filter.trapId];
      return (
        holds(filter, event) &&
        named.every((id) => id === undefined || touched.some((each) => each?.id === id)) &&
        String(event.at) >= (filter.since ?? "") &&
        String(event.at) <= (filter.until ?? "Z")
      );
    };
    await fc.assert(
      fc.asyncProperty(filters, fc.nat(3), async (filter, walk) => {
        const read = (args: object) => events(season[role], campaignId, { filter, ...args });
        await expectPages(
          read,
          all.filter((event) => matches(filter, event)),
          walk,
        );
      }),
      { seed: 7, numRuns: 50 },
    );
  });

  it.each(["gm", "player"] as const)("gives the %s the entries that match", async (role) => {
    const all: Listed[] = (await entries(season[role], season.characterId)).nodes;
    const filters = filterOf({ ...COMMON, kinds: fc.subarray(["SPENDING", "TRANSFER", "GRANT"]) });
    await fc.assert(
      fc.asyncProperty(filters, fc.nat(3), async (filter, walk) => {
        const read = (args: object) =>
          entries(season[role], season.characterId, { filter, ...args });
        await expectPages(
          read,
          all.filter((entry) => holds(filter, entry)),
          walk,
        );
      }),
      { seed: 7, numRuns: 30 },
    );
  });

  it("charts a balance from its first entry to its last, with no date on a secret one", async () => {
    const { purse } = await season.player.get(
      "character",
      season.characterId,
      `purse { balance { cp } entryCount all: balanceHistory { day }
        balanceHistory(points: 3) { balance { cp } at day event { summary } } }`,
    );
    expect(purse.all).toHaveLength(purse.entryCount);
    expect(purse.balanceHistory).toMatchObject([
      { balance: { cp: 900_000 }, day: 0, event: { summary: expect.any(String) } },
      {},
      { balance: purse.balance, at: null, day: null, event: null },
    ]);
  });
});

describe("a search", () => {
  const MEMOS = [
    "Ale at the CAFÉ",
    "Whale oil, 1,200 pints",
    "50% off",
    "Bjørn’s Straße",
    "竜の宝",
  ];
  let table: Awaited<ReturnType<typeof openTable>>;
  beforeAll(async () => {
    table = await openTable(on.admin);
    for (const memo of MEMOS) {
      await table.gm.must("spendGold", { ownerId: table.characterId, amount: 1, memo });
    }
  });

  it.each([
    ["cafe ALE", [0]],
    ["ale", [0]],
    [" caf ", [0]],
    ["1200", [1]],
    ["%", [2]],
    ["_", []],
    ["?", []],
    ["' OR 1=1 --", []],
    ["bjorn's STRASSE", [3]],
    ["宝", [4]],
    ["hatter spent", [0, 1, 2, 3, 4]],
  ])("for %j finds what a reader would", async (search, indexes) => {
    const { nodes } = await events(table.gm, table.campaignId, { filter: { search } });
    expect(nodes.map(({ memo }: Listed) => memo)).toEqual(indexes.map((index) => MEMOS[index]));
  });

  it("is refused past 200 characters", async () => {
    const filter = { search: "a ".repeat(101) };
    await expect(events(table.gm, table.campaignId, { filter })).rejects.toThrow(/at most 200/);
  });
});

async function copyByArchive(campaignId: string) {
  const session = await openSession(on.server.location);
  onTestFinished(() => session.db.close());
  return importFrom(session, await exportText(session, campaignId));
}

describe("amendEvent", () => {
  it("corrects the notes for everyone, keeps the old ones for the GM, and can be undone", async () => {
    const { gm, campaignId, characterId: ownerId, playerOf } = await openTable(on.admin);
    const player = await playerOf(ownerId);
    const notes = { memo: "From the lich", gameDate: "3 Thaw" };
    const eventId = (await gm.must("grantGold", { ownerId, amount: 5, ...notes })).event.id;
    const found = async (api: Api, search: string) =>
      (await events(api, campaignId, { filter: { search } })).nodes.map(({ id }: Listed) => id);

    const { event } = await gm.must("amendEvent", { eventId, newMemo: "From a stranger" });
    expect(await gm.get("event", event.id, "summary amends { memo gameDate }")).toEqual({
      summary: "An event's notes were corrected. Its memo was “From the lich”.",
      amends: { memo: "From a stranger", gameDate: "3 Thaw" },
    });
    expect(await found(player, "stranger thaw")).toEqual([eventId]);
    expect(await found(player, "lich")).toEqual([]);
    await expectSound(on.server.location, campaignId);
    const copyId = await copyByArchive(campaignId);
    const { nodes } = await events(on.admin, copyId, { filter: { search: "stranger" } });
    expect(nodes).toMatchObject([{ kind: "GOLD_GRANTED", memo: "From a stranger" }]);

    await gm.must("undoEvent", { eventId: event.id });
    expect(await found(player, "lich")).toEqual([eventId]);
    expect(await found(player, "stranger")).toEqual([]);
    await expectSound(on.server.location, campaignId);
  });

  it("removes a note that is null, and refuses to change nothing", async () => {
    const { gm, characterId: ownerId } = await openTable(on.admin);
    const eventId = (await gm.must("grantGold", { ownerId, amount: 5, memo: "Oops" })).event.id;
    expect(await gm.refusalCodes("amendEvent", { eventId })).toEqual(["INVALID_INPUT"]);
    await gm.must("amendEvent", { eventId, newMemo: null });
    expect(await gm.get("event", eventId, "memo")).toEqual({ memo: null });
  });
});

describe("adjustBalance", () => {
  it("posts the difference, whichever way it goes, or nothing", async () => {
    const { gm, campaignId, characterId: ownerId } = await openTable(on.admin);
    const posted = [];
    for (const balance of ["12 gp 3 cp", "12 gp 3 cp", 20, 0]) {
      const { event } = await gm.must("adjustBalance", { ownerId, balance });
      posted.push((await gm.get("event", event.id, "entries { amount { cp } }")).entries);
    }
    const entry = (cp: number) => [{ amount: { cp } }];
    expect(posted).toEqual([entry(-98_797), [], entry(797), entry(-2_000)]);
    await expectSound(on.server.location, campaignId);
  });
});
