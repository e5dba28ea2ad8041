// Small actors in the shapes that dnd5e writes.

export function item(type: string, name: string, system: object = {}, more: object = {}) {
  return { _id: name.replace(/\W/g, "").padEnd(16, "0"), type, name, system, effects: [], ...more };
}

export function classItem(name: string, levels: number, identifier = name.toLowerCase()) {
  return item("class", name, { identifier, levels });
}

/** An effect with one change. Mode 2 adds, 4 upgrades and 5 overrides. */
export function effect(path: string, mode: number, value: string, more: object = {}) {
  const changes = [{ key: `system.${path}.value`, mode, value, priority: null }];
  return { name: "Boon", transfer: true, disabled: false, changes, ...more };
}

/** An applied enchantment, with the mode and the value of each path that it changes. */
export function enchantment(paths: Record<string, (string | number)[]>, more: object = {}) {
  const changes = Object.entries(paths).map(([path, [mode, value]]) => ({
    key: path === "name" ? path : `system.${path}`,
    mode,
    value,
  }));
  const origin = "Compendium.dnd5e.equipment24.Item.enchantment00000";
  return { name: "Charm", type: "enchantment", origin, changes, ...more };
}

export const EVOKER_ITEMS = [
  classItem("Wizard", 17),
  item("subclass", "Evoker", { identifier: "evoker", classIdentifier: "wizard" }),
  item("feat", "Alert", { type: { value: "feat" } }),
  item("feat", "Sculpt Spells", { type: { value: "class" } }),
  item("spell", "Fireball"),
  item("spell", "Magic Missile"),
];

/** A level 17 evoker from version 5, with +17 in Arcana and 9,000 gp 5 sp. */
export function actor({ system = {}, ...top }: Record<string, any> = {}) {
  const scores = { str: 8, dex: 14, con: 12, int: 20, wis: 11, cha: 10 };
  return {
    name: "Évocatrice",
    type: "character",
    system: {
      abilities: Object.fromEntries(Object.entries(scores).map(([key, value]) => [key, { value }])),
      details: { originalClass: "Wizard0000000000" },
      skills: { arc: { value: 2, ability: "int" } },
      tools: { calligrapher: { value: 1, ability: "int" } },
      currency: { pp: 100, gp: 8_000, ep: 1, sp: null, cp: 0 },
      ...system,
    },
    items: EVOKER_ITEMS,
    effects: [],
    _stats: { systemId: "dnd5e", createdTime: 1_700_000_000_000 },
    ...top,
  };
}

export function actorFile(changes?: Record<string, any>) {
  return JSON.stringify(actor(changes), null, 2);
}
