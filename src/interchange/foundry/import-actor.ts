import { characterImport } from "../characters/import-command.js";
import { readActor } from "./read-actor.js";

export const importFoundryActor = characterImport("importFoundryActor", readActor);
