export const EQUIPMENT_CATEGORIES = [
  "WEAPON",
  "AMMUNITION",
  "ARMOR",
  "GEAR",
  "TOOL",
  "TRANSPORT",
] as const;
export type EquipmentCategory = (typeof EQUIPMENT_CATEGORIES)[number];

export const MAGIC_ITEM_CATEGORIES = [
  "AMMUNITION",
  "ARMOR",
  "POTION",
  "RING",
  "ROD",
  "SCROLL",
  "STAFF",
  "WAND",
  "WEAPON",
  "WONDROUS",
] as const;
export type MagicItemCategory = (typeof MAGIC_ITEM_CATEGORIES)[number];
