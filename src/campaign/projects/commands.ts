// What can happen to a project of any kind once it has started.
import type * as rows from "../../db/models.js";
import { stored } from "../../documents/stored.js";
import { mustActFor } from "../../engine/access/policy.js";
import { toCopper } from "../../engine/records.js";
import { command } from "../../engine/write/command.js";
import { change, touch } from "../../engine/write/effects.js";
import { find, findOwner } from "../../engine/write/find.js";
import { credit, postGold } from "../../engine/write/ledger.js";
import { requireVersion } from "../../engine/write/versions.js";
import type { Write } from "../../engine/write/write.js";
import { catalogueFor } from "../../rules/catalogue/catalogue.js";
import { namesakeOf } from "../../rules/items/resolve-listed-item.js";
import { formatMoney, scaleCopper } from "../../rules/money.js";
import { notice, problem } from "../../rules/problems.js";
import { actionsOn, type ProjectAction } from "../../rules/projects/lifecycle.js";
import { nameText } from "../../rules/validation.js";
import type {
  HandOverProjectInput,
  ProjectInput,
  RenameProjectInput,
} from "../../schema/projects/project.js";
import { passesGmCalls } from "../approvals/gm-calls.js";
import { CHARACTER } from "../characters/character.js";
import { findCharacter } from "../characters/find.js";
import { releaseItems } from "../items/crafting.js";
import { readOwnItems } from "../table/magic-item.js";
import { TRAP } from "../traps/trap.js";
import { PROJECT } from "./project.js";
import { PROJECT_STEPS } from "./rights.js";
import { checkItemCrafter, checkTrapBuilder } from "./start-project.js";
import { withWorkTerms } from "./work-terms.js";

export const cancelProject = command({
  name: "cancelProject",
  role: PROJECT_STEPS.CANCEL.role,
  proposable: true,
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

export const renameProject = command({
  name: "renameProject",
  role: PROJECT_STEPS.RENAME.role,
  proposable: true,
  campaign: "projectId",
  async apply(write, input: RenameProjectInput) {
    const project = await findOpenProject(write, input.projectId, "RENAME");
    requireVersion(write, project, input);
    const name = write.valid(nameText(), input.name, ["name"]);
    await requireOwnName(write, project, name);
    await change(write, PROJECT, project.id, { name });
    touch(write, CHARACTER, project.crafterId);
    const summary = `${project.name} was renamed ${name}.`;
    write.record("PROJECT_RENAMED", summary);
    return { projectId: project.id };
  },
});

/** A listed item's name is the GM's call at the start, so it can't be had by renaming later. */
async function requireOwnName(write: Write, project: rows.Project, name: string): Promise<void> {
  if (project.kind !== "ITEM") return;
  const { design, edition } = stored.itemQuote.unpack(project.itemQuote);
  const catalogue = (await readOwnItems(write.tx, write.campaign.id)).over(catalogueFor(edition));
  const claimOf = (text: string | null): string | undefined =>
    text === null ? undefined : namesakeOf(text, catalogue)?.name;
  const claim = claimOf(name);
  if (!claim || [design.name, design.listedItem].map(claimOf).includes(claim)) return;
  const call = notice(`"${claim}" is a listed item, which this project does not make.`, ["name"]);
  write.require(passesGmCalls(write, [call]), "gm.rename", { name: claim }, call.path);
}

export const handOverProject = command({
  name: "handOverProject",
  role: PROJECT_STEPS.HAND_OVER.role,
  proposable: true,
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
