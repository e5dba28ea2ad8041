import { describe, expect, it, onTestFinished, vi } from "vitest";
import { connect, overSocket } from "../server/client.js";
import { useServer } from "../support/api.js";
import { openTable } from "../support/table.js";

const on = useServer();
const HOUR_MS = 3_600_000;
const inHours = (hours: number) => new Date(Date.now() + hours * HOUR_MS).toISOString();
const UNAUTHENTICATED = [{ extensions: { code: "UNAUTHENTICATED" } }];

/** The test's server shares its clock. */
function passHours(hours: number) {
  vi.useFakeTimers({
    toFake: ["Date"],
    now: Date.now() + hours * HOUR_MS,
    shouldAdvanceTime: true,
  });
  onTestFinished(() => void vi.useRealTimers());
}

async function guestOf(role: string) {
  const table = await openTable(on.admin);
  const expiresAt = inHours(1);
  const input = { campaignId: table.campaignId, role, label: "Guest", expiresAt };
  const { id: accessTokenId, token } = await table.gm.must("createAccessToken", input);
  return { ...table, accessTokenId, expiresAt, guest: table.gm.as(token) };
}

it("makes one seat for a repeated request, and stores no token to show again", async () => {
  const { gm, campaignId } = await openTable(on.admin);
  const input = { campaignId, role: "PLAYER", label: "Guest", idempotencyKey: "once" };
  const { id, token } = await gm.must("createAccessToken", input);
  expect(token).toMatch(/^fb_/);
  expect(await gm.must("createAccessToken", input)).toMatchObject({ id, token: null });
});

describe("a token that expires", () => {
  it("stops working over HTTP, until the GM extends it", async () => {
    const { gm, guest, accessTokenId, expiresAt } = await guestOf("PLAYER");
    expect(await guest.ask("{ viewer { expiresAt } }")).toEqual({ viewer: { expiresAt } });
    passHours(2);
    await expect(guest.ask("{ viewer { label } }")).rejects.toMatchObject({
      code: "UNAUTHENTICATED",
      message: expect.stringContaining(`expired at ${expiresAt}`),
    });
    await gm.must("updateAccessToken", { accessTokenId, expiresAt: null });
    expect(await guest.ask("{ viewer { expiresAt } }")).toEqual({ viewer: { expiresAt: null } });
  });

  it("ends an idle subscription, and runs nothing more on its socket", async () => {
    const { guest, campaignId } = await guestOf("PLAYER");
    const socket = connect(guest.url, guest.headers);
    const notices = socket.iterate({
      query: `subscription { viewChanges(campaignId: "${campaignId}") { causes } }`,
    });
    await notices.next();
    passHours(2);
    await expect(notices.next()).rejects.toMatchObject(UNAUTHENTICATED);
    expect(await overSocket(socket, "{ viewer { label } }")).toMatchObject([
      { errors: UNAUTHENTICATED },
    ]);
  });

  it("makes no token that outlasts it, and none that is already dead", async () => {
    const { guest, campaignId, accessTokenId, expiresAt } = await guestOf("GM");
    const input = { campaignId, role: "GM", label: "Again" };
    const made = await guest.must("createAccessToken", input, "accessToken { expiresAt }");
    expect(made.accessToken.expiresAt).toBe(expiresAt);
    const refusals = [
      await guest.refusal("createAccessToken", { ...input, expiresAt: inHours(2) }),
      await guest.refusal("createAccessToken", { ...input, expiresAt: inHours(-1) }),
      await guest.refusal("updateAccessToken", { accessTokenId, expiresAt: null }),
    ];
    expect(refusals.flat().map(({ path }) => path)).toEqual(Array(3).fill(["expiresAt"]));
  });
});

describe("an observer", () => {
  it("reads the party, and no secret or token", async () => {
    const { guest, campaignId, addCharacter, addTrap } = await guestOf("OBSERVER");
    await addCharacter({ name: "Kobold", hidden: true });
    await addTrap();
    const lists = "characters { totalCount } traps { totalCount } events { nodes { kind } }";
    expect(await guest.get("campaign", campaignId, lists)).toEqual({
      characters: { totalCount: 1 },
      traps: { totalCount: 0 },
      events: { nodes: [{ kind: "CHARACTER_CREATED" }, { kind: "CAMPAIGN_CREATED" }] },
    });
    await expect(
      guest.get("campaign", campaignId, "accessTokens { totalCount }"),
    ).rejects.toThrow();
  });

  it("changes nothing, even where the treasury is shared", async () => {
    const { gm, guest, campaignId } = await guestOf("OBSERVER");
    await gm.must("updateCampaign", { campaignId, houseRules: { sharedTreasury: true } });
    const spend = { ownerId: campaignId, amount: 1 };
    await expect(guest.attempt("spendGold", spend)).rejects.toMatchObject({ code: "FORBIDDEN" });
    await expect(
      guest.attempt("applyChanges", { campaignId, changes: [{ spendGold: spend }] }),
    ).rejects.toMatchObject({ code: "FORBIDDEN" });
  });

  it("acts for no character", async () => {
    const { gm, campaignId, characterId } = await openTable(on.admin);
    const input = { campaignId, role: "OBSERVER", label: "Stream", characterIds: [characterId] };
    expect(await gm.refusalCodes("createAccessToken", input)).toEqual(["INVALID_INPUT"]);
  });
});
