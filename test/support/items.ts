import type { Api } from "./api.js";

/** Seven charges, of which 1d6 + 1 come back each day. The last one may break it. */
export const WAND = { name: "Wand of Fireballs" };
export const GEMS = { name: "Moonstone", quantity: 5, value: 50 };

export async function grant(gm: Api, ownerId: string, item: object): Promise<string> {
  return (await gm.must("grantItem", { ownerId, item })).item.id;
}

/** The pieces of each name that a character or the stash holds. */
export async function heldBy(api: Api, id: string): Promise<Record<string, number>> {
  const { character, campaign } = await api.ask(
    `query ($id: ID!) {
      character(id: $id) { items(first: 200) { nodes { name quantity } } }
      campaign(id: $id) { items: stash(first: 200) { nodes { name quantity } } }
    }`,
    { id },
  );
  const pieces: Record<string, number> = {};
  for (const { name, quantity } of (character ?? campaign).items.nodes)
    pieces[name] = (pieces[name] ?? 0) + Number(quantity);
  return pieces;
}

export async function usesLeftOn(api: Api, itemId: string): Promise<number[]> {
  const { uses } = await api.get("item", itemId, "uses { remaining }");
  return uses.map(({ remaining }: any) => remaining);
}
