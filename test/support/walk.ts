// A table where most mutations have something to act on, and a quick way to send them to it.
import { type DocumentNode, execute, parse } from "graphql";
import type { Session } from "../../src/engine/session.js";
import { createContext } from "../../src/resolvers/context.js";
import { inputOf } from "./any-input.js";
import { type Api, schema } from "./api.js";
import { openShop } from "./shops.js";
import { openTable, SPEAR } from "./table.js";
import { LOOK, worldOf } from "./world.js";

export async function busyTable(admin: Api) {
  const table = await openTable(admin, { sheet: { startingGold: 50_000, trapmakingBonus: 20 } });
  const { gm, campaignId, characterId } = table;
  const helperId = await table.addCharacter({ startingGold: 50_000, trapmakingBonus: 20 });
  await gm.must("grantGold", { ownerId: campaignId, amount: 50_000 });
  for (let count = 0; count < 4; count++) {
    for (const reset of ["REPAIR", "MANUAL"]) {
      const trapId = await table.addTrap({ ...SPEAR, reset }, { armed: true });
      await gm.must("springTrap", { trapId });
    }
    await gm.must("createTrapGroup", {
      campaignId,
      name: "Gauntlet",
      link: "DEPENDENT",
      parts: [SPEAR, SPEAR],
    });
    await gm.must("joinProject", {
      projectId: (await table.start()).projectId,
      characterId: helperId,
    });
  }
  await gm.must("grantItem", { ownerId: campaignId, item: { name: "Scarf", quantity: 50 } });
  await gm.must("grantItem", { ownerId: characterId, item: { name: "Wand of Magic Missiles" } });
  const ring = { ownerId: characterId, item: { name: "Ring of Protection" } };
  await gm.must("attuneItem", { itemId: (await gm.must("grantItem", ring)).item.id });
  const shopId = await openShop(gm, campaignId);
  await gm.must("grantItem", { ownerId: shopId, item: { name: "Longsword", quantity: 50 } });
  return table;
}

const look = parse(LOOK);

export async function lookAt(admin: Session, id: string, earlier: Parameters<typeof worldOf>[1]) {
  const contextValue = createContext(admin);
  const answer = await execute({ schema, document: look, contextValue, variableValues: { id } });
  if (answer.errors) throw new AggregateError(answer.errors);
  return worldOf(answer.data?.campaign, earlier);
}

const documents = new Map<string, DocumentNode>();

/** Its problems, or null if the caller or the input was turned away. Any other error is thrown. */
export async function send(session: Session, mutation: string, input: object) {
  const document =
    documents.get(mutation) ??
    parse(`mutation ($input: ${inputOf(mutation).name}!) {
      payload: ${mutation}(input: $input) { problems { path } } }`);
  documents.set(mutation, document);
  const contextValue = createContext(session);
  const { data, errors: [error] = [] } = await execute({
    schema,
    document,
    contextValue,
    variableValues: { input },
  });
  if (!error) return (data?.payload as { problems: { path: string[] }[] }).problems;
  if (
    !error.path ||
    /AccessError|UnreadableInput/.test(error.originalError?.constructor.name ?? "")
  )
    return null;
  throw new Error(`${mutation} ${JSON.stringify(input)}`, { cause: error.originalError });
}
