// What can happen to a project of any kind once it has started.
import type * as rows from "../../db/models.js";
import { catalogueFor } from "../../rules/catalogue/catalogue.js";
import { namesakeOf } from "../../rules/items/resolve-listed-item.js";
import { formatMoney, scaleCopper } from "../../rules/money.js";
import { problem } from "../../rules/problems.js";
import { PROJECT_ACTIONS, type ProjectAction } from "../../rules/projects/lifecycle.js";
import { nameText } from "../../rules/validation.js";
import { inWords } from "../../rules/wording.js";
import { makesGmCalls, mustActFor, PROJECT_STEPS } from "../access/policy.js";
import { stored } from "../documents/stored.js";
import { toCopper } from "../records.js";
import { command, type EventInput } from "../write/command.js";
import { change, touch } from "../write/effects.js";
import { findCharacter, findOwner, findProject, requireActive } from "../write/find.js";
import { credit, postGold } from "../write/ledger.js";
import type { Write } from "../write/write.js";
import { checkItemCrafter, checkTrapBuilder } from "./start-project.js";

export interface ProjectInput extends EventInput {
  projectId: string;
}

export const cancelProject = command<ProjectInput>(
  "cancelProject",
  "projectId",
  async (write, input) => {
    const project = await findOpenProject(write, input.projectId, "CANCEL");
    const payer = await findOwner(write, project.payerId, ["projectId"]);
    const refund = scaleCopper(toCopper(project.paidCp), project.refundPercent, 100, "down");
    await postGold(write, "REFUND", [credit(payer, refund)], ["projectId"]);
    await change(write, "project", project, { status: "CANCELLED" });
    for (const { trap, statusBefore } of await trapsOf(write, project)) {
      await change(write, "trap", trap, { status: statusBefore });
    }
    touch(write, "character", project.crafterId);
    const refunded =
      refund > 0 ? `${payer.name} got ${formatMoney(refund)} back` : "Nothing was refunded";
    const summary = `${project.name} was cancelled. ${refunded}.`;
    return { kind: "PROJECT_CANCELLED", summary, result: { projectId: project.id } };
  },
);

export interface RenameProjectInput extends ProjectInput {
  name: string;
}

export const renameProject = command<RenameProjectInput>(
  "renameProject",
  "projectId",
  async (write, input) => {
    const project = await findOpenProject(write, input.projectId, "RENAME");
    const name = write.valid(nameText(), input.name, ["name"]);
    requireOwnName(write, project, name);
    await change(write, "project", project, { name });
    touch(write, "character", project.crafterId);
    const summary = `${project.name} was renamed ${name}.`;
    return { kind: "PROJECT_RENAMED", summary, result: { projectId: project.id } };
  },
);

/** A listed item's name is the GM's call at the start, so it can't be had by renaming later. */
function requireOwnName(write: Write, project: rows.Project, name: string): void {
  if (project.kind !== "ITEM" || makesGmCalls(write.caller, write.campaign.houseRules)) return;
  const { design, edition } = stored.itemQuote.unpack(project.itemQuote);
  const claimOf = (text: string | null): string | undefined =>
    text === null ? undefined : namesakeOf(text, catalogueFor(edition))?.name;
  const claim = claimOf(name);
  if (!claim || [design.name, design.listedItem].map(claimOf).includes(claim)) return;
  const message = `"${claim}" is a listed item, which this project does not make. Ask the GM to rename it.`;
  write.report(problem("NEEDS_GM", message, ["name"]));
}

export interface HandOverProjectInput extends ProjectInput {
  characterId: string;
}

export const handOverProject = command<HandOverProjectInput>(
  "handOverProject",
  "projectId",
  async (write, input) => {
    const project = await findOpenProject(write, input.projectId, "HAND_OVER");
    const heir = await findCharacter(write, input.characterId);
    requireActive(write, heir, ["characterId"]);
    const message = `${heir.name} already has this project.`;
    write.require(heir.id !== project.crafterId, "WRONG_STATE", message, ["characterId"]);
    const traps = await trapsOf(write, project);
    const skill =
      project.kind === "ITEM"
        ? checkItemCrafter(write, stored.itemQuote.unpack(project.itemQuote), heir)
        : checkTrapBuilder(
            write,
            traps.map(({ trap }) => stored.trapQuote.unpack(trap.quote)),
            heir,
          );
    await change(write, "project", project, { crafterId: heir.id, ...skill });
    touch(write, "character", project.crafterId);
    touch(write, "character", heir.id);
    const summary = `${heir.name} took over ${project.name}.`;
    return { kind: "PROJECT_HANDED_OVER", summary, result: { projectId: project.id } };
  },
);

const DEEDS = {
  crafterId: "work on the projects of their own characters",
  payerId: "cancel what their own characters paid for",
};

/** A project that allows `action` now, for a caller who acts for its crafter or its payer. */
export async function findOpenProject(
  write: Write,
  id: string,
  action: ProjectAction,
): Promise<rows.Project> {
  const project = await findProject(write, id);
  const { owner } = PROJECT_STEPS[action];
  mustActFor(write.caller, project[owner], DEEDS[owner]);
  if (PROJECT_ACTIONS[project.status].includes(action)) return project;
  const message = `${project.name} is ${inWords(project.status)}, and only a project in progress can change.`;
  return write.refuse(problem("WRONG_STATE", message, ["projectId"]));
}

export async function trapsOf(
  write: Write,
  project: rows.Project,
): Promise<(rows.ProjectTrap & { trap: rows.Trap })[]> {
  if (project.kind === "ITEM") return [];
  return write.tx.projectTrap.findMany({
    where: { projectId: project.id },
    include: { trap: true },
  });
}
