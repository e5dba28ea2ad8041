import { copper, type Copper, gp } from "../money.js";

/** The SRD's lifestyle expenses, for a day. */
export const LIFESTYLE_COSTS = {
  WRETCHED: copper(0),
  SQUALID: copper(10),
  POOR: copper(20),
  MODEST: gp(1),
  COMFORTABLE: gp(2),
  WEALTHY: gp(4),
  ARISTOCRATIC: gp(10),
} satisfies Record<string, Copper>;

export type Lifestyle = keyof typeof LIFESTYLE_COSTS;
export const LIFESTYLES = Object.keys(LIFESTYLE_COSTS) as Lifestyle[];
