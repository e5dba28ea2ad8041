// What a campaign holds, as far as it takes to draw mutations that have something to act on.
import type { Dice } from "../soak/dice.js";

/** One of the nodes that `LOOK` lists. */
export type Thing = Record<string, any> & { id: string };

export interface World {
  dice: Dice;
  /** What is in use, by the aliases of `LOOK`. */
  things: Partial<Record<string, Thing[]>>;
  /** The same lists, with all that they have ever held. */
  seen: Partial<Record<string, Thing[]>>;
  /** The caller's characters, where it is a player who keeps to their own. */
  own?: readonly string[];
  /** Values that take the place of `LIKELY`'s. */
  likely?: Partial<Record<string, readonly unknown[]>>;
}

/** A list's alias is the word by which an input names its ids, as `shop` for `shopId`. */
export const LOOK = `query ($id: ID!) { campaign(id: $id) {
  id version archived today { year month day }
  character: characters(first: 6) { nodes { id version hidden trapmakingBonus } }
  item: items(first: 25) { nodes {
    id version ownerId quantity identified attuned spellNames value { cp } uses { max remaining }
    quote { requiresAttunement }
  } }
  project: projects(first: 12, status: IN_PROGRESS) { nodes {
    id version kind owner: crafter { id } assistants { id }
  } }
  recipe: recipes(first: 8) { nodes { id version fingerprint approval owner: author { id } } }
  trap: traps(first: 40) { nodes {
    id version fingerprint status revealed approval nextActions owner: designer { id } group { id }
  } }
  shop: shops(first: 4) { nodes { id version open stock(first: 3) { nodes { id } } } }
  standingOrder: standingOrders(first: 8) { nodes { id from { ownerId } } }
  proposal: proposals(first: 4, status: WAITING) { nodes { id owner: to { id } } }
  workshop: workshops(first: 4) { nodes { id name } }
  spell: spells(first: 4) { nodes { id: name name } }
  magicItem: magicItems(first: 4) { nodes { id: name name } }
  event: events(first: 3) { nodes { id kind } }
  accessToken: accessTokens { nodes { id version role revokedAt } }
  webhook: webhooks { id }
} }`;

/** Takes the answer to `LOOK`. Each thing that has an owner gets an `ownerId`. */
export function worldOf(campaign: any, { dice, seen = {} }: Pick<World, "dice"> & Partial<World>) {
  const things: World["things"] = { campaign: [campaign] };
  for (const [name, list] of Object.entries<any>(campaign)) {
    const nodes = Array.isArray(list) ? list : list?.nodes;
    if (nodes) things[name] = nodes;
  }
  things.group = things.trap?.flatMap(({ group, ...part }) => (group ? { ...part, ...group } : []));
  things.ware = things.shop?.flatMap(({ id, stock }) =>
    stock.nodes.map((item: Thing) => ({ ...item, shopId: id })),
  );
  things.treasury = [{ id: campaign.id }];
  for (const [name, list = []] of Object.entries(things)) {
    const earlier = (seen[name] ??= []);
    for (const thing of list) {
      if (name === "character" || name === "treasury") thing.ownerId = thing.id;
      if ("owner" in thing) thing.ownerId = thing.owner?.id ?? null;
      if ("from" in thing) thing.ownerId = thing.from?.ownerId ?? null;
      if (!earlier.some(({ id }) => id === thing.id)) earlier.push(thing);
    }
  }
  return { dice, things, seen } satisfies World;
}
