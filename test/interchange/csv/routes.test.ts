import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { type Api, useServer } from "../../support/api.js";
import { HAT, openTable, SPEAR } from "../../support/table.js";

const running = useServer();

type Row = Record<string, string>;

const download = (by: Api, path: string) => fetch(new URL(path, by.url), { headers: by.headers });

/** With its byte-order mark, which `Response.text` would drop. */
async function textOf(by: Api, path: string) {
  const response = await download(by, path);
  expect(response.status).toBe(200);
  return Buffer.from(await response.arrayBuffer()).toString();
}

async function rowsOf(by: Api, path: string) {
  return parse<Row>(await textOf(by, path), { bom: true, columns: true });
}

describe("a purse's ledger", () => {
  it("has a byte-order mark, Windows line ends, bare numbers and quoted text", async () => {
    const { gm, characterId } = await openTable(running.admin, { sheet: { name: "Zoë" } });
    const { event } = await gm.must(
      "spendGold",
      {
        ownerId: characterId,
        amount: "12 gp 5 cp",
        memo: 'Crème, "brûlée"\n二',
        gameDate: "3rd of Frost",
      },
      "event { at }",
    );
    const time = event.at.slice(0, 19).replace("T", " ");
    const [headings, , spending, end] = (
      await textOf(gm, `/purses/${characterId}/ledger.csv`)
    ).split("\r\n");
    expect(headings).toBe(
      '\uFEFF"Time (UTC)","Game date","Purse","Kind","Amount (gp)","Balance (gp)","Summary","Memo","By","Purse id","Event id","Secret"',
    );
    expect(spending).toBe(
      `${time},"3rd of Frost","Zoë","SPENDING",-12.05,987.95,"Zoë spent 12 gp 5 cp.","Crème, ""brûlée""\n二","gm","${characterId}","${event.id}","no"`,
    );
    expect(end).toBe("");
    expect(await textOf(gm, `/purses/${characterId}/ledger.csv?decimal=comma`)).toContain(
      '"SPENDING";-12,05;987,95;"Zoë',
    );
  });

  it.each(["=SUM(A1)", "+1", "-1", "@A1"])("keeps %s as text in every column", async (text) => {
    const { gm, characterId } = await openTable(running.admin, { sheet: { name: text } });
    await gm.must("spendGold", { ownerId: characterId, amount: 1, memo: text, gameDate: text });
    const [, row] = await rowsOf(gm, `/purses/${characterId}/ledger.csv`);
    expect(row).toMatchObject({
      Memo: `'${text}`,
      "Game date": `'${text}`,
      Purse: `'${text}`,
      Summary: `'${text} spent 1 gp.`,
      "Amount (gp)": "-1",
    });
  });

  it("is named safely after its owner", async () => {
    const { gm, characterId } = await openTable(running.admin, {
      sheet: { name: '../Zoë "龍"; a=b' },
    });
    const { headers } = await download(gm, `/purses/${characterId}/ledger.csv`);
    expect(headers.get("content-type")).toBe("text/csv; charset=utf-8");
    expect(headers.get("content-disposition")).toBe(
      `attachment; filename="ledger.csv"; filename*=UTF-8''${encodeURIComponent("Zoë-龍-a-b-ledger.csv")}`,
    );
  });

  it("is only its headings while it is empty", async () => {
    const { gm, campaignId } = await openTable(running.admin);
    expect(await textOf(gm, `/purses/${campaignId}/ledger.csv`)).toMatch(/^[^\n]+"Secret"\r\n$/);
  });
});

it("lists a campaign's entries in order, across batches and wide splits", async () => {
  const { gm, campaignId, characterId, addCharacter, playerOf } = await openTable(running.admin);
  const characterIds = [characterId, await addCharacter(), await addCharacter()];
  await gm.must("grantGold", { ownerId: campaignId, amount: 5 });
  const splitGold = { fromOwnerId: characterId, characterIds, amount: "4 cp" };
  for (let round = 0; round < 6; round++)
    await gm.must("applyChanges", { campaignId, changes: Array(85).fill({ splitGold }) });

  for (const reader of [gm, await playerOf()]) {
    const rows = await rowsOf(reader, `/campaigns/${campaignId}/ledger.csv`);
    expect(rows).toHaveLength(4 + 510 * 4);
    expect(rows[3]).toMatchObject({ Purse: "Party treasury", "Balance (gp)": "5" });
    const balances = new Map<unknown, number>();
    for (const row of rows) {
      const balance =
        (balances.get(row["Purse id"]) ?? 0) + Math.round(Number(row["Amount (gp)"]) * 100);
      expect(Number(row["Balance (gp)"])).toBe(balance / 100);
      balances.set(row["Purse id"], balance);
    }
    expect(balances.get(characterId)).toBe(await gm.balance(characterId));
    expect(await rowsOf(reader, `/purses/${characterId}/ledger.csv`)).toEqual(
      rows.filter((row) => row["Purse id"] === characterId),
    );
  }
});

it("lists the downtime log, and marks what was undone", async () => {
  const { gm, campaignId, start } = await openTable(running.admin);
  const { projectId } = await start(HAT);
  await gm.must("logDowntime", { projectId, days: 3, goldSpent: 1.5, memo: "Felting" });
  const { event } = await gm.must("logDowntime", { projectId, days: 2 });
  await gm.must("undoEvent", { eventId: event.id });
  expect(await rowsOf(gm, `/campaigns/${campaignId}/downtime.csv`)).toMatchObject([
    {
      Character: "Hatter",
      Project: HAT.name,
      Days: "3",
      "Days of progress": "3",
      "Gold spent (gp)": "1.5",
      Memo: "Felting",
      Undone: "no",
    },
    { Days: "2", "Craft check": "", Undone: "yes", "Event id": event.id },
  ]);
});

describe("access", () => {
  it("keeps every secret from a player, but for the amounts in purses that they see", async () => {
    const { gm, campaignId, characterId, addCharacter, addTrap, start, playerOf } = await openTable(
      running.admin,
    );
    const notes = { memo: "MARKER", gameDate: "MARKER" };
    const kobold = await addCharacter({ name: "MARKER", hidden: true, ...notes });
    await gm.must("transferGold", {
      fromOwnerId: kobold,
      toOwnerId: characterId,
      amount: 7,
      ...notes,
    });
    const { projectId } = await start(HAT, { characterId: kobold, ...notes });
    await gm.must("logDowntime", { projectId, days: 1, ...notes });
    await gm.must("handOverProject", { projectId, characterId });
    const trapId = await addTrap({ ...SPEAR, name: "MARKER" });
    await gm.must("updateCharacter", { characterId, trapmakingBonus: 10 });
    const { project } = await gm.must("startTrapProject", { trapId, characterId, ...notes });
    await gm.must("logDowntime", {
      projectId: project.id,
      days: 1,
      goldSpent: 2,
      craftCheck: 20,
      ...notes,
    });

    const player = await playerOf(await addCharacter({ name: "Onlooker" }));
    const [purse, ledger, downtime] = [
      `/purses/${characterId}/ledger.csv`,
      `/campaigns/${campaignId}/ledger.csv`,
      `/campaigns/${campaignId}/downtime.csv`,
    ];
    for (const path of [purse, ledger, downtime]) {
      expect(await textOf(gm, path)).toContain("MARKER");
      expect(await textOf(player, path)).not.toMatch(new RegExp(`MARKER|${kobold}|${project.id}`));
    }
    const secret = (await rowsOf(player, ledger)).filter(({ Kind }) => Kind === "");
    expect(secret.map(({ Secret, ...row }) => Object.values(row).filter(Boolean))).toEqual([
      ["Hatter", "7", "1007", characterId],
      ["Hatter", "-500", "507", characterId],
      ["Hatter", "-2", "505", characterId],
    ]);
    expect(await rowsOf(player, downtime)).toMatchObject([
      { Character: "", Project: HAT.name, Days: "1", Memo: "" },
    ]);
  });

  it("answers alike for what is hidden, foreign, missing or malformed", async () => {
    const { campaignId, addCharacter, playerOf } = await openTable(running.admin);
    const other = await openTable(running.admin);
    const player = await playerOf();
    const answers = (paths: string[]) =>
      Promise.all(
        paths.map(async (path) =>
          download(player, path).then(
            async (response) => `${response.status} ${await response.text()}`,
          ),
        ),
      );
    const owners = [
      await addCharacter({ hidden: true }),
      other.characterId,
      other.campaignId,
      `${campaignId}_none`,
      "%00",
    ];
    const campaigns = [other.campaignId, "none"].flatMap((id) => [
      `/campaigns/${id}/ledger.csv`,
      `/campaigns/${id}/downtime.csv`,
    ]);
    for (const paths of [owners.map((id) => `/purses/${id}/ledger.csv`), campaigns]) {
      expect([...new Set(await answers(paths))]).toEqual([
        expect.stringMatching(/^404 .*There is no such/),
      ]);
    }
  });

  it("wants a token, and a decimal mark that it knows", async () => {
    const { gm, campaignId } = await openTable(running.admin);
    const path = `/campaigns/${campaignId}/ledger.csv`;
    expect((await download(gm.as(), path)).status).toBe(401);
    const response = await download(gm, `${path}?decimal=dot`);
    expect([response.status, await response.text()]).toEqual([
      400,
      expect.stringContaining("point or comma"),
    ]);
  });
});
