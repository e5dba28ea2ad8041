import { SRD_35 } from "./srd35.js";
import type { TrapTables } from "./shape.js";

/** Song and Silence is the SRD but for one poison and the rating of magic. */
export const SONG_AND_SILENCE: TrapTables = {
  ...SRD_35,
  ruleset: "SONG_AND_SILENCE",
  damageRatesMagic: false,
  poisonRatings: new Map([...SRD_35.poisonRatings, ["Carrion crawler brain juice", 1]]),
};
