import { z } from "zod";
import { ItemOrigin, ItemStatus } from "../../db/models.js";
import { CLIENT_COLUMNS } from "../../documents/client-data.js";
import { stored } from "../../documents/stored.js";
import { amount, count, name, text } from "../../documents/values.js";
import { entity } from "../../engine/entity.js";
import { ITS_SECRET, SECRET_ROW } from "../../engine/secrecy/columns.js";
import { RARITIES } from "../../rules/characters/tiers.js";
import { MAX_STACK } from "../../rules/inventory/limits.js";
import { MAX_SPELLS } from "../../rules/items/design.js";
import { MATERIAL_ORIGINS, MATERIALS } from "../../rules/items/material-table.js";
import { listOf, orNull, wholeNumber } from "../../rules/validation.js";
import { excessAttunements } from "./attunement.js";
import { findItemFaults } from "./faults.js";
import { gmColumnsOf, readItems } from "./stored-item.js";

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
    trueName: orNull(name),
    gmNotes: orNull(text),
    cursed: z.boolean().default(false),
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
  read: (db, query) => readItems(db, "PARTY", query),

  secrecy: {
    columns: ["holderId"],
    dependsOn: { character: (holderId) => ({ holderId }), shop: (holderId) => ({ holderId }) },
    gmColumns: gmColumnsOf,
    leavesEventsOpen: true,
    async read(tx, query) {
      const items = await tx.item.findMany({
        ...query,
        select: { ...SECRET_ROW, holder: { select: { character: ITS_SECRET, shop: ITS_SECRET } } },
      });
      return items.map(({ holder: { character, shop }, ...row }) => ({
        ...row,
        inherits: [character, shop].flatMap((owner) => owner?.secretId ?? []),
      }));
    },
  },

  async checkRestored(tx, id, path) {
    const holders = await tx.item.groupBy({ by: "holderId", where: { id, attuned: true } });
    const problems = [];
    for (const { holderId } of holders)
      problems.push(...(await excessAttunements(tx, holderId, path)));
    return problems;
  },

  findFaults: findItemFaults,
});
