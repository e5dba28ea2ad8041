import { describe, expect, it } from "vitest";
import { connect } from "../server/client.js";
import { type Api, useServer } from "../support/api.js";
import { expectSound } from "../support/ledger.js";
import { HAT, openTable, SCARF, SPEAR } from "../support/table.js";
import { pass, startActivity } from "../support/time.js";

const on = useServer();

const CALENDAR = {
  months: [
    { name: "Thaw", days: 30 },
    { name: "Frostfall", days: 20 },
  ],
  today: { year: 1203, month: 2, day: 14 },
};

describe("passTime", () => {
  it("follows the plan, pays the rent, and is undone by any of its events", async () => {
    const { gm, campaignId, characterId, start } = await openTable(on.admin);
    const job = await startActivity(gm, {
      characterId,
      name: "Mending sails",
      days: 3,
      incomePerDay: 2,
    });
    const { projectId } = await start();
    await gm.must("planDowntime", { characterId, projectIds: [projectId], lifestyle: "MODEST" });
    const standing = () =>
      gm.get(
        "character",
        characterId,
        "plan { id daysDone finishesOn } items { nodes { name } } purse { balance { gp } } campaign { day }",
      );
    const before = await standing();
    expect(before.plan).toMatchObject([
      { id: projectId, finishesOn: 12 },
      { id: job, finishesOn: 17 },
    ]);

    const dryRun = await pass(gm, campaignId, 21, { dryRun: true });
    expect([dryRun.event, dryRun.events, await standing()]).toEqual([null, [], before]);
    const { reports, events } = await pass(gm, campaignId, 21);
    expect(reports).toEqual(dryRun.reports);
    expect(reports).toMatchObject([
      {
        daysWorked: 13,
        daysIdle: 2,
        spent: { cp: 2_100 },
        earned: { cp: 600 },
        completed: [HAT.name, "Mending sails"],
      },
    ]);
    expect(events.map(({ day, summary }: any) => [day, summary])).toEqual([
      [21, "21 days passed. It is now day 21."],
      [21, "Hatter spent 3 days on Mending sails, and earned 6 gp: it is finished."],
      [21, "Hatter spent 10 days on Hat of Disguise: it is finished."],
      [21, "Hatter paid 21 gp for 21 days of modest living."],
    ]);
    expect(await standing()).toEqual({
      plan: [],
      items: { nodes: [{ name: HAT.name }] },
      purse: { balance: { gp: 660 } },
      campaign: { day: 21 },
    });

    await gm.must("undoEvent", { eventId: events[2].id });
    expect(await standing()).toEqual(before);
    await expectSound(on.server.location, campaignId);
  });

  it("is undone newest first", async () => {
    const { gm, campaignId } = await openTable(on.admin);
    const { event } = await pass(gm, campaignId, 3);
    await pass(gm, campaignId, 4);
    expect(await gm.refusalCodes("undoEvent", { eventId: event.id })).toEqual(["WRONG_STATE"]);
    await gm.must("undoEvent", { eventId: event.id, cascade: true });
    expect(await gm.get("campaign", campaignId, "day")).toEqual({ day: 0 });
  });

  it("leaves out who is on the road or archived, and banks the idle days of the rest", async () => {
    const { gm, campaignId, characterId, start, addCharacter } = await openTable(on.admin, {
      houseRules: { downtimeMode: "BANKED", workdaysPerWeek: 6 },
    });
    const [away, retired] = [await addCharacter(), await addCharacter()];
    await gm.must("archiveCharacter", { characterId: retired });
    await gm.must("planDowntime", { characterId: away, lifestyle: "WEALTHY" });
    await start(SCARF);
    expect((await pass(gm, campaignId, 1, { dryRun: true })).reports).toHaveLength(2);
    const { reports } = await pass(gm, campaignId, 7, { characterIds: [characterId] });
    expect(reports).toMatchObject([{ daysWorked: 2, daysIdle: 4 }]);
    expect(await gm.get("character", characterId, "downtimeDays")).toEqual({ downtimeDays: 4 });
    expect(await gm.balance(away)).toBe(100_000);
    expect(
      await gm.refusal("passTime", { campaignId, days: 1, characterIds: [away, retired] }),
    ).toMatchObject([{ code: "WRONG_STATE", path: ["characterIds", "1"] }]);
  });

  it("answers a retry with the first reports", async () => {
    const { gm, campaignId, start } = await openTable(on.admin);
    await start();
    const first = await pass(gm, campaignId, 14, { idempotencyKey: "fortnight" });
    expect(await pass(gm, campaignId, 14, { idempotencyKey: "fortnight" })).toEqual(first);
    expect(await gm.get("campaign", campaignId, "day")).toEqual({ day: 14 });
  });

  it.each([
    [{ days: 0 }, "INVALID_INPUT"],
    [{ days: 3_651 }, "INVALID_INPUT"],
    [{ days: 1, characterIds: ["nobody"] }, "NOT_FOUND"],
  ])("refuses %j", async (input, code) => {
    const { gm, campaignId } = await openTable(on.admin);
    expect(await gm.refusalCodes("passTime", { campaignId, ...input })).toEqual([code]);
  });

  it("writes as much for ten years as for a week", async () => {
    const { gm, campaignId, characterId } = await openTable(on.admin, {
      sheet: { startingGold: 9_000 },
    });
    await startActivity(gm, { characterId, days: 9_999, costPerDay: 1, incomePerDay: 2 });
    await gm.must("planDowntime", { characterId, lifestyle: "MODEST" });
    const statementsFor = async (days: number) => {
      const from = on.server.statements.length;
      await pass(gm, campaignId, days);
      return on.server.statements.slice(from).filter((sql) => !sql.startsWith("SELECT"));
    };
    expect(await statementsFor(3_650)).toEqual(await statementsFor(7));
  });
});

describe("the calendar", () => {
  it("dates each event that has no date of its own", async () => {
    const { gm, campaignId } = await openTable(on.admin);
    await pass(gm, campaignId, 3);
    const set = await gm.must(
      "setCalendar",
      { campaignId, ...CALENDAR },
      "campaign { months { name days } today { year month day } }",
    );
    expect(set.campaign).toMatchObject(CALENDAR);
    await pass(gm, campaignId, 7);
    await gm.must("grantGold", { ownerId: campaignId, amount: 1, gameDate: "At dusk" });
    expect(
      await gm.get("campaign", campaignId, "date events(first: 4) { nodes { day gameDate } }"),
    ).toEqual({
      date: "1 Thaw 1204",
      events: {
        nodes: [
          { day: 10, gameDate: "At dusk" },
          { day: 10, gameDate: "1 Thaw 1204" },
          { day: 3, gameDate: "14 Frostfall 1203" },
          { day: 3, gameDate: null },
        ],
      },
    });
    await gm.must("undoEvent", { eventId: set.event.id });
    expect(await gm.get("campaign", campaignId, "day date")).toEqual({ day: 10, date: null });
    await expectSound(on.server.location, campaignId);
  });
});

describe("a plan", () => {
  it("keeps what is left out, and holds only the character's own open projects", async () => {
    const { gm, characterId, start, craft, addCharacter } = await openTable(on.admin);
    const ended = (await craft()).projectId;
    const [older, newer] = [(await start()).projectId, (await start()).projectId];
    const plan = async (input: object) =>
      (
        await gm.must(
          "planDowntime",
          { characterId, ...input },
          "character { lifestyle plan { id } }",
        )
      ).character;
    await plan({ projectIds: [newer] });
    expect(await plan({ lifestyle: "POOR" })).toMatchObject({
      lifestyle: "POOR",
      plan: [{ id: newer }, { id: older }],
    });
    expect(await plan({ projectIds: [] })).toMatchObject({
      lifestyle: "POOR",
      plan: [{ id: older }, { id: newer }],
    });
    expect(await plan({ lifestyle: null })).toMatchObject({ lifestyle: null });

    const foreign = await startActivity(gm, { characterId: await addCharacter(), days: 1 });
    expect(
      await gm.refusalCodes("planDowntime", { characterId, projectIds: [ended, foreign] }),
    ).toEqual(["WRONG_STATE", "WRONG_STATE"]);
    expect(
      await gm.refusalCodes("planDowntime", { characterId, projectIds: [older, older] }),
    ).toEqual(["INVALID_INPUT"]);
  });
});

describe("secrets", () => {
  async function hearBatch(api: Api, campaignId: string, act: () => Promise<unknown>) {
    const { events } = await api.get(
      "campaign",
      campaignId,
      "events(first: 1) { pageInfo { endCursor } }",
    );
    const query = `subscription { campaignEvents(campaignId: "${campaignId}", after: "${events.pageInfo.endCursor}") {
      kind summary batch { summary } characters { name } project { name } } }`;
    await act();
    const heard = [];
    for await (const { data } of connect(api.url, api.headers).iterate<any>({ query })) {
      if (data.campaignEvents.kind === "GOLD_GRANTED") break;
      heard.push(data.campaignEvents);
    }
    return heard;
  }

  it("keep a hidden assistant and a secret trap out of the forecast and the events", async () => {
    const { gm, campaignId, characterId, start, addCharacter, addTrap, playerOf } = await openTable(
      on.admin,
      { sheet: { trapmakingBonus: 15 } },
    );
    const kobold = await addCharacter({ name: "Kobold", hidden: true });
    const [builder, onlooker] = [await playerOf(characterId), await playerOf()];
    const trapId = await addTrap();
    const work = (await gm.must("startTrapProject", { characterId, trapId })).project.id;
    const { projectId } = await start();
    await gm.must("joinProject", { projectId, characterId: kobold });
    await gm.must("planDowntime", { characterId: kobold, lifestyle: "SQUALID" });
    await gm.must("planDowntime", { characterId, projectIds: [work] });

    const view = (api: Api) =>
      api.get("character", characterId, "plan { name finishesOn assistants { name } }");
    expect((await view(gm)).plan).toMatchObject([
      { finishesOn: 2 },
      { finishesOn: 8, assistants: [{ name: "Kobold" }] },
    ]);
    expect((await view(builder)).plan).toMatchObject([
      { finishesOn: 2 },
      { finishesOn: 16, assistants: [] },
    ]);
    expect((await view(onlooker)).plan).toEqual([
      { name: HAT.name, finishesOn: 12, assistants: [] },
    ]);

    const heard = await hearBatch(onlooker, campaignId, async () => {
      await pass(gm, campaignId, 14);
      await gm.must("grantGold", { ownerId: campaignId, amount: 1 });
    });
    expect(heard.map(({ kind }) => kind)).toEqual(["TIME_PASSED", "PROJECT_COMPLETED"]);
    const history = await onlooker.get("campaign", campaignId, "events { nodes { summary } }");
    expect(JSON.stringify([heard, history])).not.toMatch(/Kobold|Spear/);
    expect(await gm.get("trap", trapId, "status")).toEqual({ status: "ARMED" });
    await expectSound(on.server.location, campaignId);
  });

  it("let an assistant in on a trap, until they leave without having worked", async () => {
    const { gm, characterId, addCharacter, addTrap, playerOf } = await openTable(on.admin, {
      sheet: { trapmakingBonus: 15 },
    });
    const assistant = await addCharacter({ trapmakingBonus: 0 });
    const player = await playerOf(assistant);
    const trapId = await addTrap();
    const projectId = (await gm.must("startTrapProject", { characterId, trapId })).project.id;
    expect(await player.refusalCodes("joinProject", { projectId, characterId: assistant })).toEqual(
      ["NOT_FOUND"],
    );
    await gm.must("joinProject", { projectId, characterId: assistant });
    expect(await player.get("trap", trapId, "name")).toEqual({ name: SPEAR.name });
    await player.must("leaveProject", { projectId, characterId: assistant });
    expect(await player.get("trap", trapId, "name")).toBeNull();
  });
});
