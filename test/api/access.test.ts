// Calls every root field as every kind of caller. A field with no policy here fails the first test.
import { getNamedType, isInputObjectType, isObjectType } from "graphql";
import { describe, expect, it, onTestFinished } from "vitest";
import { openDatabase } from "../../src/db/database.js";
import { beyondFile } from "../interchange/beyond/characters.js";
import { actorFile } from "../interchange/foundry/actors.js";
import { connect } from "../server/client.js";
import { type Api, mutationDocument, schema, useServer } from "../support/api.js";
import { openShop } from "../support/shops.js";
import { HATTER, IDLE_WEBHOOK, openTable, SCARF, SPEAR } from "../support/table.js";
import { createOrder } from "../support/time.js";

const on = useServer();

/** `owner` plays the character that the call concerns; `neighbour` plays another at the same table. */
const CALLERS = ["anonymous", "stranger", "neighbour", "owner", "gm", "admin"] as const;
type Outcome = "ok" | "UNAUTHENTICATED" | "FORBIDDEN" | "unseen";

// prettier-ignore
const POLICIES = {
  //           anonymous          other GM     neighbour    owner        GM           admin
  anyone:     ["ok",              "ok",        "ok",        "ok",        "ok",        "ok"],
  anyToken:   ["UNAUTHENTICATED", "ok",        "ok",        "ok",        "ok",        "ok"],
  table:      ["UNAUTHENTICATED", "unseen",    "ok",        "ok",        "ok",        "ok"],
  owner:      ["UNAUTHENTICATED", "unseen",    "FORBIDDEN", "ok",        "ok",        "ok"],
  insider:    ["UNAUTHENTICATED", "unseen",    "unseen",    "ok",        "ok",        "ok"],
  gm:         ["UNAUTHENTICATED", "unseen",    "FORBIDDEN", "FORBIDDEN", "ok",        "ok"],
  admin:      ["UNAUTHENTICATED", "FORBIDDEN", "FORBIDDEN", "FORBIDDEN", "FORBIDDEN", "ok"],
} satisfies Record<string, Outcome[]>;
type Policy = keyof typeof POLICIES;

// prettier-ignore
const FIELDS: Record<Policy, string> = {
  anyone: `viewer tools tiers tierFor rulings defaultHouseRules baseKinds scrollCosts usages chargePools materials
    materialCosts rarityPrices trapTables trapTransitions ratePoison convertAttackAndSave spells magicItems equipment
    publishedTraps trapSpells exampleProblems quoteItem quoteTrap quoteTrapGroup tuneTrap planLair signIn`,
  anyToken: "campaigns nodes server createSignInCode",
  table: "node campaign shop character project item recipe event campaignEvents viewChanges settleRequest createCharacter createProposal",
  owner: `applyChanges updateCharacter importFoundryActor importBeyondCharacter spendGold transferGold splitGold startItemProject startTrapProject startTrapRepair
    logDowntime cancelProject renameProject attuneItem endAttunement giveItem useUpItem createRecipe updateRecipe archiveRecipe
    createTrap createTrapGroup planDowntime startActivity joinProject leaveProject spendDowntime buyItem updateItem useItem rechargeItem
    buyFromShop sellToShop
    createStandingOrder endStandingOrder`,
  insider: "proposal answerProposal withdrawProposal trap trapGroup updateTrap archiveTrap armTrap springTrap disableTrap resetTrap",
  gm: `updateCampaign archiveCampaign createAccessToken updateAccessToken revokeAccessToken archiveCharacter hideCharacter
    passTime setCalendar grantGold importLedger importItems grantDowntime sellItem handOverProject reviewRecipe reviewTrap placeTrap revealTrap saveSpell removeSpell undoEvent
    saveWorkshop removeWorkshop amendEvent adjustBalance saveShop saveMagicItem removeMagicItem identifyItem grantItem createWebhook deleteWebhook`,
  admin: "createCampaign deleteCampaign",
};
const STATED = Object.entries(FIELDS).flatMap(([policy, fields]) =>
  fields.split(/\s+/).map((field) => ({ field, policy: policy as Policy })),
);

const ROOTS = {
  query: schema.getQueryType(),
  mutation: schema.getMutationType(),
  subscription: schema.getSubscriptionType(),
};
const ROOT_FIELDS = Object.entries(ROOTS).flatMap(([operation, type]) =>
  Object.values(type?.getFields() ?? {}).map((field) => ({ operation, field })),
);

const SPELL = { name: "Tide Lash", level: 1, school: "EVOCATION" };
const POISON = { name: "Resin", delivery: "CONTACT", saveDc: 12, price: 10 };

let stranger: Api | undefined;

/** A new table with the rows that `mutation` can name, or without one with a row of each kind. */
async function setScene(mutation?: string) {
  const table = await openTable(on.admin, { sheet: { trapmakingBonus: 15, startingGold: 9_000 } });
  const { gm, campaignId, characterId } = table;
  const otherId = await table.addCharacter();
  await gm.must("grantDowntime", { characterIds: [characterId], days: 9 });
  const callers = {
    anonymous: gm.as(undefined),
    stranger: (stranger ??= (await openTable(on.admin)).gm),
    neighbour: await table.playerOf(otherId),
    owner: await table.playerOf(characterId),
    gm,
    admin: on.admin,
  };
  const mine = { campaignId, designerId: characterId };
  const create = (name: string, input: object) => gm.must(name, { campaignId, ...input });
  const makers = {
    itemId: async () => (await table.craft()).itemId,
    projectId: async () => (await table.start()).projectId,
    eventId: async () => (await table.start()).eventId,
    trapId: () => table.addTrap(SPEAR, mine),
    trapGroupId: async () => {
      const pair = { ...mine, name: "Pair", link: "DEPENDENT", parts: [SPEAR, SPEAR] };
      return (await create("createTrapGroup", pair)).group.id;
    },
    recipeId: async () =>
      (await create("createRecipe", { authorId: characterId, design: SCARF })).recipe.id,
    accessTokenId: async () =>
      (await create("createAccessToken", { role: "PLAYER", label: "Spare" })).id,
    standingOrderId: () =>
      createOrder(gm, { campaignId, fromOwnerId: characterId, amount: 1, everyDays: 1 }),
    webhookId: async () => (await create("createWebhook", IDLE_WEBHOOK)).webhook.id,
    shopId: () => openShop(gm, campaignId, { equipment: ["WEAPON"] }),
    proposalId: async () => {
      const changes = [{ spendGold: { ownerId: characterId, amount: 1 } }];
      const trade = { campaignId, toCharacterId: characterId, changes };
      return (await callers.owner.must("createProposal", trade)).proposal.id;
    },
    code: async () => (await gm.must("createSignInCode", {})).code,
  };
  const ids: Record<string, string> & Record<"campaignId" | "characterId", string> = {
    campaignId,
    characterId,
  };
  for (const [name, make] of Object.entries(makers)) {
    if (!mutation || inputNamesOf(mutation).includes(name)) ids[name] = await make();
  }
  return { callers, ids, otherId };
}

function inputNamesOf(mutation: string) {
  const { args } = ROOTS.mutation?.getFields()[mutation] ?? expect.unreachable();
  const input = getNamedType(args[0]?.type);
  return isInputObjectType(input) ? Object.keys(input.getFields()) : args.map(({ name }) => name);
}

type Scene = Awaited<ReturnType<typeof setScene>>;

/** A value for any argument or input field, by its name. Each concerns the owner's character. */
function valueOf(name: string, field: string, { ids, otherId }: Scene): unknown {
  const values: Record<string, unknown> = {
    ...HATTER,
    ...IDLE_WEBHOOK,
    ...ids,
    ...Object.fromEntries(
      ["ownerId", "fromOwnerId", "authorId", "designerId"].map((each) => [each, ids.characterId]),
    ),
    id: field === "node" ? ids.characterId : ids[`${field}Id`],
    ids: [ids.characterId],
    toOwnerId: otherId,
    characterIds: field.includes("Token") ? [] : [ids.characterId],
    design: field.includes("Trap") ? SPEAR : SCARF,
    parts: [SPEAR, SPEAR],
    json: field === "importBeyondCharacter" ? beyondFile() : actorFile(),
    ...(field === "settleRequest" && { idempotencyKey: "lost" }),
    csv: field === "importItems" ? "Item\nTorch" : "Amount\n1",
    ...(field === "createSignInCode" && { accessTokenId: undefined }),
    changes: [{ spendGold: { ownerId: ids.characterId, amount: 1 } }],
    spell: field === "useItem" ? undefined : SPELL,
    item:
      field === "saveMagicItem"
        ? { name: "Moth", rarity: "RARE", category: "ROD" }
        : { name: "Signal Whistle" },
    months: [{ name: "Thaw", days: 30 }],
    today: { year: 1, month: 1, day: 1 },
    poison: POISON,
    ...{
      accept: true,
      amount: 1,
      balance: 9_000,
      newMemo: "Corrected",
      price: 1,
      days: 1,
      everyDays: 1,
      ...(field === "planLair" && { traps: 1, maxCost: 9_000 }),
      bonus: 5,
      attackBonus: 5,
      challengeRating: 2,
      vary: ["SEARCH_DC"],
    },
    ...{ link: "DEPENDENT", role: "PLAYER", label: "New", decision: "APPROVED" },
    ...{
      startingGold: undefined,
      ...(field === "buyFromShop" && { itemId: undefined, name: "Dagger" }),
      ...(field === "giveItem" && { characterId: undefined }),
      recipeId: field === "startItemProject" ? undefined : ids.recipeId,
    },
  };
  return values[name];
}

async function call(
  api: Api,
  name: string,
  scene: Scene,
  { inCampaign = false } = {},
): Promise<Outcome> {
  const { operation, field } =
    ROOT_FIELDS.find((each) => each.field.name === name) ?? expect.unreachable();
  const fill = (names: string[]) =>
    Object.fromEntries(names.map((each) => [each, valueOf(each, name, scene)]));
  if (operation === "subscription") return subscribe(api, name, scene);

  const inputType = getNamedType(field.args[0]?.type);
  const args = field.args.filter(
    (arg) =>
      valueOf(arg.name, name, scene) !== undefined && (inCampaign || arg.name !== "campaignId"),
  );
  const type = getNamedType(field.type);
  const selection =
    isObjectType(type) && "problems" in type.getFields() ? "problems { code }" : "__typename";
  const list = (each: (arg: (typeof args)[number]) => string) =>
    args.length > 0 ? `(${args.map(each).join()})` : "";
  const { data, errors } =
    operation === "mutation" && isInputObjectType(inputType)
      ? await api.raw(mutationDocument(name), { input: fill(inputNamesOf(name)) })
      : await api.raw(
          `query ${list((arg) => `$${arg.name}: ${String(arg.type)}`)} { payload: ${name} ${list((arg) => `${arg.name}: $${arg.name}`)} { ${selection} } }`,
          fill(args.map((arg) => arg.name)),
        );
  if (errors) return outcomeOf(errors[0]);
  const codes = data.payload?.problems?.map(({ code }: any) => code) ?? [];
  if (codes.includes("NOT_FOUND") || (data.payload === null && name !== "viewer")) return "unseen";
  // The state may still say no, as when a trap on paper is sprung, but only to one who was let in.
  expect(
    codes.filter((code: string) => !["WRONG_STATE", "UNKNOWN_NAME"].includes(code)),
    name,
  ).toEqual([]);
  return "ok";
}

function outcomeOf({ extensions }: any): Outcome {
  return extensions.problems?.[0].code === "NOT_FOUND" ? "unseen" : extensions.code;
}

async function subscribe(api: Api, name: string, { ids, callers }: Scene): Promise<Outcome> {
  const { events } = await callers.gm.get(
    "campaign",
    ids.campaignId,
    "events { pageInfo { endCursor } }",
  );
  const after = name === "campaignEvents" ? `after: "${events.pageInfo.endCursor}"` : "";
  const query = `subscription { ${name}(campaignId: "${ids.campaignId}" ${after}) { __typename } }`;
  const first = await connect(api.url, api.headers)
    .iterate({ query })
    .next()
    .catch((errors: unknown) => ({ value: { errors } }));
  return first.value.errors ? outcomeOf(first.value.errors[0]) : "ok";
}

it("states one policy for each root field", () => {
  expect(STATED.map(({ field }) => field).sort()).toEqual(
    ROOT_FIELDS.map(({ field }) => field.name).sort(),
  );
});

async function outcomesOf(field: string, scene: Scene, options?: { inCampaign: boolean }) {
  const outcomes = [];
  for (const caller of CALLERS) {
    // An earlier caller has used the scene's code up, or deleted its webhook.
    const isSpent = field === "signIn" || (field === "deleteWebhook" && caller === "admin");
    const own = isSpent ? await setScene(field) : scene;
    outcomes.push(await call(own.callers[caller], field, own, options));
  }
  return outcomes;
}

describe("a root field", () => {
  let shared: Scene | undefined;
  it.each(STATED)("$field is for: $policy", async ({ field, policy }) => {
    const isMutation = field in (ROOTS.mutation?.getFields() ?? {});
    const scene = isMutation ? await setScene(field) : (shared ??= await setScene());
    expect(await outcomesOf(field, scene)).toEqual(POLICIES[policy]);
  });

  const naming = ROOT_FIELDS.filter(
    ({ operation, field }) =>
      operation === "query" && field.args.some(({ name }) => name === "campaignId"),
  );
  it.each(naming.map(({ field }) => field.name))(
    "%s is for the table when it names a campaign",
    async (field) => {
      expect(await outcomesOf(field, (shared ??= await setScene()), { inCampaign: true })).toEqual(
        POLICIES.table,
      );
    },
  );
});

it("keeps the GM's options of a player's mutation from the player", async () => {
  const { callers, ids, otherId } = await setScene("updateItem");
  const { campaignId, characterId } = ids;
  for (const [mutation, input] of [
    ["createCharacter", { campaignId, ...HATTER }],
    ["createCharacter", { campaignId, ...HATTER, startingGold: 0, hidden: true }],
    ["spendGold", { ownerId: campaignId, amount: 1 }],
    ["transferGold", { fromOwnerId: campaignId, toOwnerId: characterId, amount: 1 }],
    ["splitGold", { characterIds: [characterId], amount: 1 }],
    ["buyItem", { ownerId: characterId, item: { name: "Dagger" }, payerId: campaignId }],
    ["updateItem", { itemId: ids.itemId, value: 1 }],
    ["updateCharacter", { characterId, attunementSlots: 9 }],
    ["startItemProject", { characterId, design: SCARF, payerId: campaignId }],
    ["startItemProject", { characterId, design: SCARF, payerId: otherId }],
    ["createTrap", { campaignId, designerId: characterId, design: SPEAR, armed: true }],
  ] as const) {
    await expect(callers.owner.attempt(mutation, input), mutation).rejects.toMatchObject({
      code: "FORBIDDEN",
    });
  }
  await expect(
    callers.owner.get("campaign", campaignId, "accessTokens { nodes { id } }"),
  ).rejects.toMatchObject({ code: "FORBIDDEN" });
});

it("lets the payer cancel, and not the crafter", async () => {
  const { callers, ids, otherId } = await setScene("startItemProject");
  const { project } = await callers.gm.must("startItemProject", {
    characterId: ids.characterId,
    design: SCARF,
    payerId: otherId,
  });
  await expect(
    callers.owner.attempt("cancelProject", { projectId: project.id }),
  ).rejects.toMatchObject({ code: "FORBIDDEN" });
  await callers.neighbour.must("cancelProject", { projectId: project.id });
});

it("makes, lists, reassigns and revokes a token, and stores only its hash", async () => {
  const { gm, campaignId, characterId } = await openTable(on.admin);
  const { id: accessTokenId, token } = await gm.must("createAccessToken", {
    campaignId,
    role: "PLAYER",
    label: "Phone",
  });
  const player = gm.as(token);
  const own = async () => (await player.ask("{ viewer { characters { id } } }")).viewer.characters;
  const { character } = await player.must("createCharacter", {
    campaignId,
    ...HATTER,
    startingGold: null,
  });
  expect(await own()).toEqual([character]);
  await gm.must("updateAccessToken", { accessTokenId, characterIds: [characterId] });
  expect(await own()).toEqual([{ id: characterId }]);
  await gm.must("revokeAccessToken", { accessTokenId });
  await expect(own()).rejects.toMatchObject({ code: "UNAUTHENTICATED" });
  const { accessTokens } = await gm.get(
    "campaign",
    campaignId,
    "accessTokens { nodes { label revokedAt } }",
  );
  expect(accessTokens.nodes).toEqual([
    { label: "gm", revokedAt: null },
    { label: "Phone", revokedAt: expect.any(String) },
  ]);

  const db = await openDatabase(on.server.location);
  onTestFinished(() => db.close());
  expect(
    JSON.stringify([await db.read.accessToken.findMany(), await db.read.event.findMany()]),
  ).not.toContain(token);
});
