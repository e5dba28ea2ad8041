import { setImmediate as nextTurn } from "node:timers/promises";
import { z } from "zod";
import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import { DbNull, ItemOrigin, ItemStatus } from "../../db/models.js";
import { RARITIES, type Rarity } from "../../rules/characters/tiers.js";
import { MAX_STACK } from "../../rules/inventory/limits.js";
import { type Spent, spentAfterDays } from "../../rules/inventory/uses.js";
import { MAX_SPELLS } from "../../rules/items/design.js";
import {
  type Material,
  MATERIAL_ORIGINS,
  type MaterialOrigin,
  MATERIALS,
} from "../../rules/items/material-table.js";
import type { ItemQuote } from "../../rules/items/quote.js";
import type { Copper } from "../../rules/money.js";
import { listOf, orNull, wholeNumber } from "../../rules/validation.js";
import { CLIENT_COLUMNS } from "../documents/client-data.js";
import { stored } from "../documents/stored.js";
import { amount, count, name, text } from "../documents/values.js";
import { checkAttunements } from "../inventory/attunement.js";
import { toCopper } from "../records.js";
import { ITS_SECRET, SECRET_ROW } from "./columns.js";
import { entity, type Where } from "./entity.js";

interface TypedColumns {
  spent: Spent;
  valueCp: Copper | null;
  rarity: Rarity | null;
  material: Material | null;
  materialOrigin: MaterialOrigin;
}

export type Item = Omit<rows.Item, "quote" | keyof TypedColumns> & TypedColumns;

/** An item with the quote that describes it. */
export type DescribedItem = Item & { quote: ItemQuote };

export function toItem({ valueCp, ...row }: Omit<rows.Item, "quote">): Item {
  return { ...row, valueCp: valueCp === null ? null : toCopper(valueCp) } as Item;
}

/** Null where nobody has said. */
export function rarityOfItem({ projectId, rarity }: Item, quote: ItemQuote): Rarity | null {
  return projectId === null ? rarity : quote.tier.rarity;
}

const QUOTES_PER_TURN = 200;

/** Whoever may see them. The quote is the bulk of a row, so `ITEM.read` leaves it out. */
export async function readDescribedItems(
  db: Queries,
  query: Pick<rows.Prisma.ItemFindManyArgs, "where" | "orderBy" | "take">,
): Promise<DescribedItem[]> {
  const items = await db.item.findMany({
    ...query,
    include: { project: { select: { itemQuote: true } } },
  });
  const described = [];
  for (const { project, quote, ...row } of items) {
    described.push({ ...toItem(row), quote: stored.itemQuote.unpack(project?.itemQuote ?? quote) });
    if (described.length % QUOTES_PER_TURN === 0) await nextTurn();
  }
  return described;
}

const FAULTS: [fault: (projectId: string | null) => string, where: Where<"item">][] = [
  [
    (projectId) => `project ${String(projectId)} can't have made it`,
    {
      projectId: { not: null },
      NOT: [
        { project: { kind: "ITEM", status: "COMPLETED" } },
        { status: "VOIDED", project: { kind: "ITEM" } },
      ],
    },
  ],
  [() => "it has neither a project nor a quote", { projectId: null, quote: { equals: DbNull } }],
  [
    () => "it is attuned, but no character holds it",
    { attuned: true, OR: [{ status: { not: "HELD" } }, { holder: { character: null } }] },
  ],
  [
    () => "it is being upgraded by a project that has ended",
    { status: "HELD", workProject: { status: { not: "IN_PROGRESS" } } },
  ],
];

export const ITEM = entity({
  table: "item",
  noun: "item",
  section: "items",
  fixed: () => ({
    origin: z.enum(ItemOrigin).default("CRAFTED"),
    quote: orNull(stored.itemQuote.schema),
    rarity: orNull(z.enum(RARITIES)),
    material: orNull(z.enum(MATERIALS)),
    materialOrigin: z.enum(MATERIAL_ORIGINS).default("ORDINARY"),
    suitedFor: orNull(name),
  }),
  changeable: (idIn) => ({
    name,
    status: z.enum(ItemStatus),
    holderId: idIn("purse"),
    quantity: wholeNumber(1, MAX_STACK).default(1),
    attuned: z.boolean(),
    spent: listOf(count, MAX_SPELLS + 1).default([]),
    valueCp: orNull(amount),
    notes: orNull(text),
    ...CLIENT_COLUMNS,
    stackKey: orNull(text),
    projectId: idIn("project").nullable(),
    workProjectId: orNull(idIn("project")),
  }),
  initial: {
    status: "VOIDED",
    holderId: "",
    quantity: 1,
    attuned: false,
    spent: [],
    valueCp: null,
    workProjectId: null,
  },
  voided: { status: "VOIDED", attuned: false },
  undoWaitsFor: "any later event",
  read: async (db, query) =>
    (await db.item.findMany({ ...query, omit: { quote: true } })).map(toItem),

  secrecy: {
    columns: ["holderId"],
    dependsOn: { character: (holderId) => ({ holderId }) },
    leavesEventsOpen: true,
    async read(tx, query) {
      const items = await tx.item.findMany({
        ...query,
        select: { ...SECRET_ROW, holder: { select: { character: ITS_SECRET } } },
      });
      return items.map(({ holder: { character }, ...row }) => ({
        ...row,
        inherits: character ? [character.secretId] : [],
      }));
    },
  },

  async checkRestored(write, id, path) {
    const attuned = await write.tx.item.findMany({
      where: { id, attuned: true },
      select: { holderId: true },
    });
    for (const holderId of new Set(attuned.map((item) => item.holderId))) {
      await checkAttunements(write, holderId, path);
    }
  },

  async findFaults(tx, id) {
    const faults = [];
    for (const [fault, where] of FAULTS) {
      const items = await tx.item.findMany({
        where: { id, ...where },
        select: { id: true, projectId: true },
      });
      faults.push(...items.map((item) => ({ id: item.id, fault: fault(item.projectId) })));
    }
    // The uses of such an item may not be readable.
    if (faults.length > 0) return faults;
    const used = await readDescribedItems(tx, { where: { id, spent: { not: [] } } });
    return used
      .filter(({ quote, spent }) => spentAfterDays(quote, spent, 0).join() !== spent.join())
      .map(({ id }) => ({ id, fault: "it has spent uses that it never had" }));
  },
});
