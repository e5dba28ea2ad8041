import { z } from "zod";
import { mustActFor } from "../../engine/access/policy.js";
import { command } from "../../engine/write/command.js";
import { change } from "../../engine/write/effects.js";
import { find } from "../../engine/write/find.js";
import type { Write } from "../../engine/write/write.js";
import { issueOf } from "../../rules/issues.js";
import type { Lifestyle } from "../../rules/time/lifestyles.js";
import { MAX_PLANNED_PROJECTS, workersOn } from "../../rules/time/plans.js";
import { listOf } from "../../rules/validation.js";
import { inWords, listed } from "../../rules/wording.js";
import type { PlanDowntimeInput } from "../../schema/time/time.js";
import { type Character, CHARACTER } from "../characters/character.js";
import { findCharacter } from "../characters/find.js";
import { PROJECT } from "../projects/project.js";
import { withWorkTerms } from "../projects/work-terms.js";

const planSchema = listOf(z.string(), MAX_PLANNED_PROJECTS).refine(
  (ids) => new Set(ids).size === ids.length,
  issueOf("input.repeated", {}),
);

export const planDowntime = command({
  name: "planDowntime",
  role: "PLAYER",
  proposable: true,
  campaign: "characterId",
  async apply(write, { characterId, projectIds, lifestyle }: PlanDowntimeInput) {
    const character = await findCharacter(write, characterId);
    mustActFor(write.caller, character.id, "plan for their own characters");
    write.requireActive(character, ["characterId"]);
    const planIds = projectIds && (await checkPlan(write, character, projectIds));
    await change(write, CHARACTER, character.id, {
      ...(planIds && { planIds }),
      ...(lifestyle !== undefined && { lifestyle }),
    });
    // The projects go unnamed, as some may be secret from those who see the character.
    const deeds = [planIds ? "made a plan for downtime" : [], describeChoice(lifestyle)].flat();
    write.record("DOWNTIME_PLANNED", `${character.name} ${listed(deeds) || "kept the same plan"}.`);
    return { characterId };
  },
});

async function checkPlan(
  write: Write,
  { id, name }: Character,
  given: string[],
): Promise<string[]> {
  const projectIds = write.valid(planSchema, given, ["projectIds"]);
  for (const [index, projectId] of projectIds.entries()) {
    const path = ["projectIds", index];
    const project = withWorkTerms(await find(write, PROJECT, projectId, path));
    write.require(project.status === "IN_PROGRESS", "plan.projectEnded", project, path);
    write.require(
      workersOn(project).includes(id),
      "project.notAWorker",
      { name, project: project.name },
      path,
    );
  }
  return projectIds;
}

function describeChoice(lifestyle: Lifestyle | null | undefined): string[] {
  if (lifestyle === undefined) return [];
  return [
    lifestyle === null ? "stopped paying for a lifestyle" : `chose ${inWords(lifestyle)} living`,
  ];
}
