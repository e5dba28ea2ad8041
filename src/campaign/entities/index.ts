import { CAMPAIGN } from "./campaign.js";
import { CHARACTER } from "./character.js";
import type { Entity, Subject } from "./entity.js";
import { EVENT } from "./event.js";
import { ITEM } from "./item.js";
import { PROJECT } from "./project.js";
import { RECIPE } from "./recipe.js";
import { SPELL } from "./spell.js";
import { TRAP_GROUP } from "./trap-group.js";
import { TRAP } from "./trap.js";
import { WORKSHOP } from "./workshop.js";

/** In the order of an archive, where each refers only to those before it. */
export const ENTITIES: readonly Entity[] = [
  CHARACTER,
  SPELL,
  WORKSHOP,
  RECIPE,
  TRAP_GROUP,
  TRAP,
  PROJECT,
  ITEM,
];

export const SUBJECTS: readonly Subject[] = [CAMPAIGN, EVENT, ...ENTITIES];

/** By an effect's `subject`. */
export function subjectNamed(table: string): Subject {
  const subject = SUBJECTS.find((each) => each.table === table);
  if (!subject) throw new Error(`Expected the table of an effect's subject, got ${table}.`);
  return subject;
}
