// What can happen to a project of any kind once it has started.
import type * as rows from "../../db/models.js";
import { catalogueFor } from "../../rules/catalogue/catalogue.js";
import { namesakeOf } from "../../rules/items/resolve-listed-item.js";
import { formatMoney, scaleCopper } from "../../rules/money.js";
import { problem } from "../../rules/problems.js";
import { actionsOn, type ProjectAction } from "../../rules/projects/lifecycle.js";
import { nameText } from "../../rules/validation.js";
import { makesGmCalls, mustActFor, PROJECT_STEPS } from "../access/policy.js";
import { stored } from "../documents/stored.js";
import { CHARACTER } from "../entities/character.js";
import { PROJECT } from "../entities/project.js";
import { TRAP } from "../entities/trap.js";
import { withWorkTerms } from "../entities/work-terms.js";
import { releaseItems } from "../inventory/crafting.js";
import { toCopper } from "../records.js";
import { command, type EventInput } from "../write/command.js";
import { change, touch } from "../write/effects.js";
import { find, findCharacter, findOwner } from "../write/find.js";
import { credit, postGold } from "../write/ledger.js";
import { requireVersion, type VersionedInput } from "../write/versions.js";
import type { Write } from "../write/write.js";
import { checkItemCrafter, checkTrapBuilder } from "./start-project.js";

export interface ProjectInput extends EventInput {
  projectId: string;
}

export const cancelProject = command({
  name: "cancelProject",
  role: PROJECT_STEPS.CANCEL.role,
  campaign: "projectId",
  async apply(write, input: ProjectInput) {
    const project = await findOpenProject(write, input.projectId, "CANCEL");
    const payer = await findOwner(write, project.payerId, ["projectId"]);
    const refund = scaleCopper(toCopper(project.paidCp), project.refundPercent, 100, "down");
    await postGold(write, "REFUND", [credit(payer, refund)], ["projectId"]);
    await change(write, PROJECT, project.id, { status: "CANCELLED" });
    for (const { trap, statusBefore } of await trapsOf(write, project)) {
      await change(write, TRAP, trap.id, { status: statusBefore });
    }
    await releaseItems(write, project.id);
    touch(write, CHARACTER, project.crafterId);
    const refunded =
      refund > 0 ? `${payer.name} got ${formatMoney(refund)} back` : "Nothing was refunded";
    const summary = `${project.name} was cancelled. ${refunded}.`;
    write.record("PROJECT_CANCELLED", summary);
    return { projectId: project.id };
  },
});

export interface RenameProjectInput extends ProjectInput, VersionedInput {
  name: string;
}

export const renameProject = command({
  name: "renameProject",
  role: PROJECT_STEPS.RENAME.role,
  campaign: "projectId",
  async apply(write, input: RenameProjectInput) {
    const project = await findOpenProject(write, input.projectId, "RENAME");
    requireVersion(write, project, input);
    const name = write.valid(nameText(), input.name, ["name"]);
    requireOwnName(write, project, name);
    await change(write, PROJECT, project.id, { name });
    touch(write, CHARACTER, project.crafterId);
    const summary = `${project.name} was renamed ${name}.`;
    write.record("PROJECT_RENAMED", summary);
    return { projectId: project.id };
  },
});

/** A listed item's name is the GM's call at the start, so it can't be had by renaming later. */
function requireOwnName(write: Write, project: rows.Project, name: string): void {
  if (project.kind !== "ITEM" || makesGmCalls(write.caller, write.campaign.houseRules)) return;
  const { design, edition } = stored.itemQuote.unpack(project.itemQuote);
  const claimOf = (text: string | null): string | undefined =>
    text === null ? undefined : namesakeOf(text, catalogueFor(edition))?.name;
  const claim = claimOf(name);
  if (!claim || [design.name, design.listedItem].map(claimOf).includes(claim)) return;
  write.report(problem("gm.rename", { name: claim }, ["name"]));
}

export interface HandOverProjectInput extends ProjectInput {
  characterId: string;
}

export const handOverProject = command({
  name: "handOverProject",
  role: PROJECT_STEPS.HAND_OVER.role,
  campaign: "projectId",
  async apply(write, input: HandOverProjectInput) {
    const project = await findOpenProject(write, input.projectId, "HAND_OVER");
    const heir = await findCharacter(write, input.characterId);
    write.requireActive(heir, ["characterId"]);
    write.require(heir.id !== project.crafterId, "project.sameCrafter", heir, ["characterId"]);
    const traps = await trapsOf(write, project);
    const skill =
      project.kind === "ITEM"
        ? checkItemCrafter(write, stored.itemQuote.unpack(project.itemQuote), heir)
        : checkTrapBuilder(
            write,
            traps.map(({ trap }) => stored.trapQuote.unpack(trap.quote)),
            heir,
          );
    const { assistantIds } = withWorkTerms(project);
    await change(write, PROJECT, project.id, {
      crafterId: heir.id,
      ...skill,
      ...(assistantIds.includes(heir.id) && {
        assistantIds: assistantIds.filter((id) => id !== heir.id),
      }),
    });
    touch(write, CHARACTER, project.crafterId);
    touch(write, CHARACTER, heir.id);
    const summary = `${heir.name} took over ${project.name}.`;
    write.record("PROJECT_HANDED_OVER", summary);
    return { projectId: project.id };
  },
});

const DEEDS = {
  crafterId: "work on the projects of their own characters",
  payerId: "cancel what their own characters paid for",
};

/** A project that allows `action` now, for a caller who acts for its crafter or its payer. */
async function findOpenProject(
  write: Write,
  id: string,
  action: ProjectAction,
): Promise<rows.Project> {
  const project = await find(write, PROJECT, id, ["projectId"]);
  const { owner } = PROJECT_STEPS[action];
  mustActFor(write.caller, project[owner], DEEDS[owner]);
  requireOpen(write, project);
  if (actionsOn(project).includes(action)) return project;
  return write.refuse(problem("activity.personal", project, ["projectId"]));
}

export function requireOpen(
  write: Write,
  { name, status }: Pick<rows.Project, "name" | "status">,
): void {
  if (status === "IN_PROGRESS") return;
  write.refuse(problem("project.ended", { name, status }, ["projectId"]));
}

export async function trapsOf(
  write: Write,
  project: rows.Project,
): Promise<(rows.ProjectTrap & { trap: rows.Trap })[]> {
  if (project.kind === "ITEM" || project.kind === "ACTIVITY") return [];
  return write.tx.projectTrap.findMany({
    where: { projectId: project.id },
    include: { trap: true },
  });
}
