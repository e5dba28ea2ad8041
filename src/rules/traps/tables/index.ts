import type { TrapRuleset } from "../../choices.js";
import { REVISED } from "./revised.js";
import type { TrapTables } from "./shape.js";
import { SONG_AND_SILENCE } from "./song-and-silence.js";
import { SRD_35 } from "./srd35.js";

export const TRAP_TABLES: Record<TrapRuleset, TrapTables> = { REVISED, SONG_AND_SILENCE, SRD_35 };
