import type { Ability } from "./abilities.js";

/** The 27 tools and Arcana, each with the ability that its crafting bonus draws on. */
export const TOOL_TABLE = {
  ALCHEMISTS_SUPPLIES: { name: "Alchemist's Supplies", ability: "WISDOM" },
  BREWERS_SUPPLIES: { name: "Brewer's Supplies", ability: "WISDOM" },
  CALLIGRAPHERS_SUPPLIES: { name: "Calligrapher's Supplies", ability: "DEXTERITY" },
  CARPENTERS_TOOLS: { name: "Carpenter's Tools", ability: "STRENGTH" },
  CARTOGRAPHERS_TOOLS: { name: "Cartographer's Tools", ability: "DEXTERITY" },
  COBBLERS_TOOLS: { name: "Cobbler's Tools", ability: "STRENGTH" },
  COOKS_UTENSILS: { name: "Cook's Utensils", ability: "WISDOM" },
  GLASSBLOWERS_TOOLS: { name: "Glassblower's Tools", ability: "DEXTERITY" },
  JEWELERS_TOOLS: { name: "Jeweler's Tools", ability: "DEXTERITY" },
  LEATHERWORKERS_TOOLS: { name: "Leatherworker's Tools", ability: "STRENGTH" },
  MASONS_TOOLS: { name: "Mason's Tools", ability: "STRENGTH" },
  PAINTERS_SUPPLIES: { name: "Painter's Supplies", ability: "DEXTERITY" },
  POTTERS_TOOLS: { name: "Potter's Tools", ability: "DEXTERITY" },
  SMITHS_TOOLS: { name: "Smith's Tools", ability: "STRENGTH" },
  TINKERS_TOOLS: { name: "Tinker's Tools", ability: "DEXTERITY" },
  WEAVERS_TOOLS: { name: "Weaver's Tools", ability: "DEXTERITY" },
  WOODCARVERS_TOOLS: { name: "Woodcarver's Tools", ability: "STRENGTH" },
  DISGUISE_KIT: { name: "Disguise Kit", ability: "WISDOM" },
  FORGERY_KIT: { name: "Forgery Kit", ability: "DEXTERITY" },
  GAMING_SET: { name: "Gaming Set", ability: "WISDOM" },
  HERBALISM_KIT: { name: "Herbalism Kit", ability: "WISDOM" },
  MUSICAL_INSTRUMENT: { name: "Musical Instrument", ability: "DEXTERITY" },
  NAVIGATORS_TOOLS: { name: "Navigator's Tools", ability: "WISDOM" },
  POISONERS_KIT: { name: "Poisoner's Kit", ability: "WISDOM" },
  THIEVES_TOOLS: { name: "Thieves' Tools", ability: "DEXTERITY" },
  LAND_VEHICLES: { name: "Land Vehicles", ability: "STRENGTH" },
  WATER_VEHICLES: { name: "Water Vehicles", ability: "WISDOM" },
  ARCANA: { name: "Arcana", ability: "INTELLIGENCE" },
} as const satisfies Record<string, { name: string; ability: Ability }>;

export type Tool = keyof typeof TOOL_TABLE;
export const TOOLS = Object.keys(TOOL_TABLE) as Tool[];

export interface ToolRow {
  tool: Tool;
  name: string;
  ability: Ability;
}

export const TOOL_ROWS: readonly ToolRow[] = TOOLS.map((tool) => ({ tool, ...TOOL_TABLE[tool] }));
