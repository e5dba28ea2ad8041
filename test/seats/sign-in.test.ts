import { describe, expect, it, onTestFinished } from "vitest";
import { openDatabase } from "../../src/db/database.js";
import { Api, useServer } from "../support/api.js";
import { startTestServer } from "../support/server.js";
import { openTable } from "../support/table.js";

const on = useServer();

const codeOf = async (api: Api, input = {}): Promise<string> =>
  (await api.must("createSignInCode", input)).code;
const deviceOf = async (code: string) =>
  on.admin.as((await on.admin.as().must("signIn", { code })).token);
const isSeated = async (api: Api) => !(await api.raw("{ viewer { label } }")).errors;

async function openSeat(more = {}) {
  const table = await openTable(on.admin);
  const { campaignId, characterId } = table;
  const seat = { campaignId, role: "PLAYER", label: "Seat", characterIds: [characterId], ...more };
  const { id: accessTokenId, token } = await table.gm.must("createAccessToken", seat);
  return { ...table, accessTokenId, holder: on.admin.as(token) };
}

describe("a code", () => {
  it("is no token, is stored as a hash, and works once, even for callers who race", async () => {
    const { gm, accessTokenId } = await openSeat();
    const code = await codeOf(gm, { accessTokenId });
    expect([await isSeated(gm.as(code)), await isSeated(gm.as(`fbd_${code}`))]).toEqual([
      false,
      false,
    ]);
    const tries = await Promise.all([1, 2, 3, 4].map(() => gm.as().attempt("signIn", { code })));
    const tokens = tries.flatMap(({ token }) => token ?? []);
    expect(tokens).toHaveLength(1);
    expect(await gm.as().refusalCodes("signIn", { code: tokens[0] })).toEqual(["NOT_FOUND"]);

    const db = await openDatabase(on.server.location);
    onTestFinished(() => db.close());
    const unused = await codeOf(gm, { accessTokenId });
    expect(JSON.stringify(await db.read.device.findMany())).not.toMatch(
      new RegExp(`${unused}|${tokens[0]}`),
    );
    const where = { seatId: accessTokenId, codeExpiresAt: { not: null } };
    await db.write((tx) => tx.device.updateMany({ where, data: { codeExpiresAt: new Date() } }));
    expect(await gm.as().refusalCodes("signIn", { code: unused })).toEqual(["NOT_FOUND"]);
  });

  it("for another's seat takes its GM, who must outlast it", async () => {
    const { gm, holder, campaignId, accessTokenId } = await openSeat();
    await expect(codeOf(holder, { accessTokenId })).rejects.toMatchObject({ code: "FORBIDDEN" });
    const stranger = (await openTable(on.admin)).gm;
    expect(await stranger.refusalCodes("createSignInCode", { accessTokenId })).toEqual([
      "NOT_FOUND",
    ]);
    const guest = { campaignId, role: "GM", label: "Guest", expiresAt: "2999-01-01T00:00:00Z" };
    await gm
      .as((await gm.must("createAccessToken", guest)).token)
      .refusal("createSignInCode", { accessTokenId });
  });

  it("can be tried 30 times a minute from one address", async () => {
    const server = await startTestServer({ requestsPerMinute: 3_000 });
    onTestFinished(server.close);
    const guess = () => new Api(server.url).attempt("signIn", { code: "guess" });
    for (let count = 0; count < 30; count++) await guess();
    await expect(guess()).rejects.toMatchObject({ code: "RATE_LIMITED" });
  });
});

describe("a seat's devices", () => {
  it("share its idempotency keys, and end with it", async () => {
    const { gm, holder, characterId: ownerId, accessTokenId } = await openSeat();
    const second = await deviceOf(await codeOf(holder));
    for (const device of [holder, second])
      await device.must("spendGold", { ownerId, amount: 1, idempotencyKey: "ale" });
    expect(await second.balance(ownerId)).toBe(99_900);
    const unused = await codeOf(second);
    await gm.must("revokeAccessToken", { accessTokenId });
    expect([await isSeated(holder), await isSeated(second)]).toEqual([false, false]);
    expect(await gm.as().refusalCodes("signIn", { code: unused })).toEqual(["NOT_FOUND"]);
  });

  it("are all signed out after a loss, and the seat gets a new link", async () => {
    const { gm, holder, characterId, accessTokenId } = await openSeat();
    const [second, unused] = [await deviceOf(await codeOf(holder)), await codeOf(holder)];
    await gm.must("updateAccessToken", { accessTokenId, signOutDevices: true });
    expect([await isSeated(holder), await isSeated(second)]).toEqual([false, false]);
    await gm.as().refusal("signIn", { code: unused });
    const found = await deviceOf(await codeOf(gm, { accessTokenId }));
    await found.must("spendGold", { ownerId: characterId, amount: 1 });
  });

  it("are at most 20, the newest", async () => {
    const { holder } = await openSeat();
    const devices = [];
    while (devices.length < 21) devices.push(await deviceOf(await codeOf(holder)));
    expect((await Promise.all(devices.map(isSeated))).filter(Boolean)).toHaveLength(20);
  });
});

describe("the cookie that keeps a seat", () => {
  const send = (method: string, headers: Record<string, string>, path = "/device/token") =>
    fetch(new URL(path, on.admin.url), { method, headers });

  it("gives the token back, opens nothing itself, and goes at signing out", async () => {
    const { holder, campaignId } = await openSeat();
    const device = await deviceOf(await codeOf(holder));
    const set = (await send("PUT", device.headers)).headers.get("set-cookie") ?? "";
    expect(set).toMatch(/HttpOnly; SameSite=Strict/);
    const cookie = set.split(";")[0] ?? "";
    const answer = await send("PATCH", { cookie, origin: "http://other.example" });
    expect(answer.headers.has("access-control-allow-credentials")).toBe(false);
    expect(await answer.json()).toEqual({ token: device.token });
    expect((await send("GET", { cookie }, `/campaigns/${campaignId}/ledger.csv`)).status).toBe(401);

    expect(
      (await send("DELETE", { cookie, ...device.headers })).headers.get("set-cookie"),
    ).toContain("Max-Age=0");
    expect([await isSeated(device), await isSeated(holder)]).toEqual([false, true]);
  });

  it("is never the admin's", async () => {
    const admin = await deviceOf(await codeOf(on.admin));
    await admin.must("createCampaign", { name: "By a device" });
    expect((await send("PUT", admin.headers)).headers.has("set-cookie")).toBe(false);
  });
});
