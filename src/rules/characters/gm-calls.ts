import { fieldName } from "../field-names.js";
import { type Notice, notice } from "../problems.js";
import { abridged } from "../wording.js";
import { factsOf } from "./changes.js";
import type { Sheet } from "./sheet.js";
import { TOOL_TABLE } from "./tools.js";

/** The changes to a sheet that are the GM's to make. `before` is null for a new character. */
export function sheetGmCalls(before: Sheet | null, after: Sheet): Notice[] {
  const calls: Notice[] = [];
  after.proficiencies.forEach(({ tool, extraBonus, expertiseSource }, index) => {
    const old = before?.proficiencies.find((each) => each.tool === tool);
    const { name } = TOOL_TABLE[tool];
    if (extraBonus !== (old?.extraBonus ?? 0)) {
      const message = `The extra bonus with ${name} (now ${old?.extraBonus ?? 0}) is the GM's call.`;
      calls.push(notice(message, ["proficiencies", index, "extraBonus"]));
    }
    if (expertiseSource !== null && expertiseSource !== old?.expertiseSource) {
      const message = `A source of expertise in ${name} is the GM's call.`;
      calls.push(notice(message, ["proficiencies", index, "expertiseSource"]));
    }
  });
  for (const { tool, extraBonus } of before?.proficiencies ?? []) {
    if (extraBonus === 0 || after.proficiencies.some((each) => each.tool === tool)) continue;
    const message = `Dropping ${TOOL_TABLE[tool].name} would drop its extra bonus, which is the GM's call.`;
    calls.push(notice(message, ["proficiencies"]));
  }
  for (const skill of ["trapmakingBonus", "artificingBonus"] as const) {
    if (after[skill] !== (before?.[skill] ?? null))
      calls.push(notice(`The ${fieldName(skill)} is the GM's call.`, [skill]));
  }
  return calls;
}

/** What is asked of the GM where sheets are locked. Null if nothing changes but the order of a list. */
export function lockedSheetCall(before: Sheet | null, after: Sheet): Notice | null {
  if (!before) return notice(`A new character joins: ${abridged(factsOf(after))}.`, []);
  const isSame = Object.entries(after).every(
    ([field, value]) => inAnyOrder(value) === inAnyOrder(before[field as keyof Sheet]),
  );
  return isSame ? null : notice("The sheet changes.", []);
}

function inAnyOrder(value: unknown): string {
  return [value]
    .flat()
    .map((each) => JSON.stringify(each))
    .sort()
    .join();
}
