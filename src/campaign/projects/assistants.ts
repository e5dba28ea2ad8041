import type * as rows from "../../db/models.js";
import { stored } from "../../documents/stored.js";
import { actsFor, mustActFor } from "../../engine/access/policy.js";
import { command } from "../../engine/write/command.js";
import { change, touch } from "../../engine/write/effects.js";
import { find } from "../../engine/write/find.js";
import type { Write } from "../../engine/write/write.js";
import type { Sheet } from "../../rules/characters/sheet.js";
import { itemEligibility } from "../../rules/items/eligibility.js";
import { problem } from "../../rules/problems.js";
import type { Eligibility } from "../../rules/quotes.js";
import { obstaclesToAssisting } from "../../rules/time/assistants.js";
import { MAX_ASSISTANTS, workersOn } from "../../rules/time/plans.js";
import { trapEligibility } from "../../rules/traps/building.js";
import type { AssistInput } from "../../schema/projects/downtime.js";
import { CHARACTER } from "../characters/character.js";
import { findCharacter } from "../characters/find.js";
import { requireOpen, trapsOf } from "./commands.js";
import { PROJECT } from "./project.js";
import { withWorkTerms } from "./work-terms.js";

const [THE_PROJECT, THE_ASSISTANT] = [["projectId"], ["characterId"]];

export const joinProject = command({
  name: "joinProject",
  role: "PLAYER",
  proposable: true,
  campaign: "projectId",
  async apply(write, { projectId, characterId }: AssistInput) {
    const project = await find(write, PROJECT, projectId, THE_PROJECT);
    const assistant = await findCharacter(write, characterId);
    mustActFor(write.caller, assistant.id, "offer the help of their own characters");
    requireOpen(write, project);
    const terms = withWorkTerms(project);
    if (project.kind === "ACTIVITY") {
      write.refuse(problem("activity.noAssistants", project, THE_PROJECT));
    }
    if (workersOn(terms).includes(assistant.id)) {
      write.refuse(
        problem(
          "assistant.alreadyWorks",
          { name: assistant.name, project: project.name },
          THE_ASSISTANT,
        ),
      );
    }
    write.requireActive(assistant, THE_ASSISTANT);
    await requireVacancy(write, terms);
    write.report(...obstaclesToAssisting(await eligibilityFor(write, project, assistant)));

    await change(write, PROJECT, project.id, {
      assistantIds: [...terms.assistantIds, assistant.id],
    });
    touch(write, CHARACTER, assistant.id);
    write.record("PROJECT_JOINED", `${assistant.name} began to assist with ${project.name}.`);
    return { projectId };
  },
});

export const leaveProject = command({
  name: "leaveProject",
  role: "PLAYER",
  proposable: true,
  campaign: "projectId",
  async apply(write, { projectId, characterId }: AssistInput) {
    const project = withWorkTerms(await find(write, PROJECT, projectId, THE_PROJECT));
    const assistant = await findCharacter(write, characterId);
    if (!actsFor(write.caller, project.crafterId)) {
      mustActFor(write.caller, assistant.id, "end help that their own characters give or get");
    }
    requireOpen(write, project);
    write.require(
      project.assistantIds.includes(assistant.id),
      "assistant.notAssisting",
      { name: assistant.name, project: project.name },
      THE_ASSISTANT,
    );

    const assistantIds = project.assistantIds.filter((id) => id !== assistant.id);
    await change(write, PROJECT, project.id, { assistantIds });
    touch(write, CHARACTER, assistant.id);
    write.record("PROJECT_LEFT", `${assistant.name} stopped assisting with ${project.name}.`);
    return { projectId };
  },
});

/** An assistant who is hidden from the caller takes no place, or the refusal would give them away. */
async function requireVacancy(
  write: Write,
  { name, assistantIds }: { name: string; assistantIds: string[] },
): Promise<void> {
  const { maxAssistants } = write.campaign.houseRules;
  const taken = await write.tx.character.count({
    where: { ...(await write.visible()), id: { in: assistantIds } },
  });
  write.require(
    taken < maxAssistants && assistantIds.length < MAX_ASSISTANTS,
    "assistant.noRoom",
    { name, max: maxAssistants },
    THE_PROJECT,
  );
}

async function eligibilityFor(
  write: Write,
  project: rows.Project,
  sheet: Sheet,
): Promise<Eligibility> {
  if (project.kind === "ITEM")
    return itemEligibility(stored.itemQuote.unpack(project.itemQuote), sheet);
  const sites = await trapsOf(write, project);
  return trapEligibility(
    sites.map(({ trap }) => stored.trapQuote.unpack(trap.quote)),
    sheet,
  );
}
