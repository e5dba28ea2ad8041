import { expect, it, onTestFinished } from "vitest";
import { connect } from "../server/client.js";
import { Api, useServer } from "../support/api.js";
import { startTestServer } from "../support/server.js";
import { openTable } from "../support/table.js";

const on = useServer();

/** Follows a campaign from its newest event, or from a cursor. */
async function follow(api: Api, campaignId: string, selection: string, after?: string) {
  after ??= (await api.get("campaign", campaignId, "events(first: 1) { pageInfo { endCursor } }"))
    .events.pageInfo.endCursor;
  const results = connect(api.url, api.headers).iterate<any>({
    query: `subscription ($campaignId: ID!, $after: String) { campaignEvents(campaignId: $campaignId, after: $after) { ${selection} } }`,
    variables: { campaignId, after },
  });
  const take = async (count: number) => {
    const events = [];
    while (events.length < count) events.push((await results.next()).value.data.campaignEvents);
    return events;
  };
  return { results, take };
}

it("sends the events of two servers in commit order, and resumes with no gap", async () => {
  const other = await startTestServer({ database: on.server.location });
  onTestFinished(other.close);
  const { gm, campaignId, characterId } = await openTable(on.admin);
  const elsewhere = new Api(other.url, gm.token);
  const selection = "cursor entries { balanceAfter { gp } }";
  const live = await follow(gm, campaignId, selection);

  const spending = Promise.all(
    Array.from({ length: 150 }, (_, index) =>
      (index % 2 ? gm : elsewhere).must("spendGold", { ownerId: characterId, amount: 1 }),
    ),
  );
  const early = await live.take(20);
  await live.results.return?.();
  await spending;
  const late = await (
    await follow(elsewhere, campaignId, selection, early.at(-1).cursor)
  ).take(130);
  expect([...early, ...late].map(({ entries }) => entries[0].balanceAfter.gp)).toEqual(
    Array.from({ length: 150 }, (_, index) => 999 - index),
  );
});

it("hears another server while idle, nothing of a refusal, and each event freshly read", async () => {
  const other = await startTestServer({ database: on.server.location });
  onTestFinished(other.close);
  const { gm, campaignId, characterId } = await openTable(on.admin);
  const elsewhere = new Api(other.url, gm.token);
  const { take } = await follow(gm, campaignId, "characters { purse { balance { gp } } }");
  for (const gp of [999, 998, 997]) {
    await elsewhere.refusal("spendGold", { ownerId: characterId, amount: 5_000 });
    await elsewhere.must("spendGold", { ownerId: characterId, amount: 1 });
    expect(await take(1)).toEqual([{ characters: [{ purse: { balance: { gp } } }] }]);
  }
});

it("follows a token's reassignment, and ends when it is revoked", async () => {
  const { gm, campaignId, characterId, addTrap } = await openTable(on.admin);
  const { id: accessTokenId, token } = await gm.must("createAccessToken", {
    campaignId,
    role: "PLAYER",
    label: "Phone",
  });
  const { take, results } = await follow(
    gm.as(token),
    campaignId,
    "kind traps { quote { searchDc } }",
  );
  await gm.must("spendGold", { ownerId: characterId, amount: 1 });
  await take(1);
  await gm.must("updateAccessToken", { accessTokenId, characterIds: [characterId] });
  await addTrap(undefined, { designerId: characterId });
  expect(await take(1)).toEqual([{ kind: "TRAP_CREATED", traps: [{ quote: { searchDc: 20 } }] }]);

  await gm.must("revokeAccessToken", { accessTokenId });
  await gm.must("spendGold", { ownerId: characterId, amount: 1 });
  const last = await results.next().then(
    ({ value }) => value.errors,
    (errors: unknown) => errors,
  );
  expect(last).toMatchObject([{ extensions: { code: "UNAUTHENTICATED" } }]);
});

it("ends when the campaign is deleted", async () => {
  const { campaignId, characterId } = await openTable(on.admin);
  const { take, results } = await follow(on.admin, campaignId, "id");
  await on.admin.must("spendGold", { ownerId: characterId, amount: 1 });
  await take(1);
  await on.admin.must("deleteCampaign", { campaignId });
  expect(await results.next()).toMatchObject({ done: true });
});

it("lets nothing that is one seat's reach another who asks the same at the same time", async () => {
  const { gm, campaignId, characterId, addCharacter, addTrap, playerOf } = await openTable(
    on.admin,
  );
  const [proposer, twin, other] = [
    await playerOf(characterId),
    await playerOf(characterId),
    await playerOf(await addCharacter({ name: "Other" })),
  ];
  await addTrap(undefined, { designerId: characterId });
  const changes = [{ grantGold: { ownerId: characterId, amount: 1 } }];
  await proposer.must("createProposal", { campaignId, changes });
  await gm.must("createProposal", { campaignId, changes, toCharacterId: characterId });
  const coGm = await gm.must("createAccessToken", { campaignId, role: "GM", label: "Co-GM" });
  const seats = [gm, gm.as(coGm.token), proposer, twin, other];
  const inCampaign = (selection: string) => `characters { campaign { ${selection} } }`;
  const selections = [
    inCampaign("traps { nodes { name } }"),
    inCampaign("proposals { nodes { mine } }"),
    inCampaign("proposals { nodes { id } }"),
  ];
  const streams = await Promise.all(
    selections.flatMap((selection) => seats.map((seat) => follow(seat, campaignId, selection))),
  );

  // By the second, all are surely waiting together.
  for (let round = 0; round < 2; round++) {
    await gm.must("spendGold", { ownerId: characterId, amount: 1 });
    const heard = await Promise.all(streams.map(async ({ take }) => (await take(1))[0]));
    const lists = heard.map(
      ({ characters: [{ campaign }] }) => (campaign.traps ?? campaign.proposals).nodes,
    );
    const trap = { name: "Spear trap" };
    expect(lists.slice(0, 5)).toEqual([[trap], [trap], [trap], [trap], []]);
    expect(lists.slice(5, 10).map((list) => list.map(({ mine }: any) => mine))).toEqual([
      [true, false],
      [false, false],
      [false, true],
      [false],
      [],
    ]);
    // This asks nothing of the seat, whose own secrets alone tell the twins apart.
    expect(lists.slice(10).map(({ length }) => length)).toEqual([2, 2, 2, 1, 0]);
  }
});
