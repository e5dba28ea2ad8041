// Small files in the shape that D&D Beyond's character service gives.
export const ITEM_ENTITY = 1439493548;
export const TOOL_ENTITY = 2103445194;

export const stats = (...values: (number | null)[]) =>
  values.map((value, at) => ({ id: at + 1, value }));

export const modifier = (type: string, subType: string, more = {}) => ({
  type,
  subType,
  value: null,
  ...more,
});

export const named = (name: string, more = {}) => ({ definition: { name, ...more } });

export const classOf = (name: string, level: number, more = {}) => ({
  level,
  isStartingClass: true,
  subclassDefinition: null,
  ...named(name),
  ...more,
});

export const carried = (id: number, name: string, more = {}, definition = {}) => ({
  id,
  entityTypeId: ITEM_ENTITY,
  quantity: 1,
  ...more,
  definition: { id: id + 100, name, ...definition },
});

export function beyondFile(more = {}) {
  return JSON.stringify({
    id: 7,
    name: "Ysolde",
    stats: stats(8, 14, 12, 15, 10, 13),
    classes: [classOf("Wizard", 5, { subclassDefinition: { name: "School of Illusion" } })],
    modifiers: {
      race: [modifier("bonus", "intelligence-score", { value: 2 })],
      background: [modifier("proficiency", "weavers-tools"), modifier("proficiency", "arcana")],
    },
    classSpells: [{ spells: [named("Disguise Self")] }],
    feats: [named("Alert")],
    currencies: { pp: 1, gp: 20, ep: 0, sp: 5, cp: 0 },
    inventory: [carried(1, "Candle", { quantity: 10 }, { cost: 0.01 })],
    ...more,
  });
}
