import { command } from "../../engine/write/command.js";
import { change, create } from "../../engine/write/effects.js";
import { requireVersion, versionInUse } from "../../engine/write/versions.js";
import type { Write } from "../../engine/write/write.js";
import { findWorkshop, workshopTermsSchema } from "../../rules/items/workshops.js";
import { problem } from "../../rules/problems.js";
import { nameText } from "../../rules/validation.js";
import type { RemoveWorkshopInput, SaveWorkshopInput } from "../../schema/table/workshop.js";
import { findCharacters } from "../characters/find.js";
import { type Workshop, WORKSHOP } from "./workshop.js";

/** A workshop of the same name is replaced. */
export const saveWorkshop = command({
  name: "saveWorkshop",
  role: "GM",
  campaign: "campaignId",
  async apply(write, input: SaveWorkshopInput) {
    const terms = write.valid(workshopTermsSchema, input, []);
    const users = await findCharacters(write, input.characterIds ?? []);
    const columns = {
      ...terms,
      forEveryone: input.characterIds == null,
      characterIds: users.map(({ id }) => id),
      archived: false,
    };
    const old = await workshopNamed(write, terms.name);
    requireVersion(write, { name: terms.name, version: versionInUse(old) }, input);
    if (old) await change(write, WORKSHOP, old.id, columns);
    const id = old?.id ?? (await create(write, WORKSHOP, columns));
    write.record("WORKSHOP_SAVED", `The workshop ${terms.name} was saved.`);
    return { workshopId: id };
  },
});

export const removeWorkshop = command({
  name: "removeWorkshop",
  role: "GM",
  campaign: "campaignId",
  async apply(write, input: RemoveWorkshopInput) {
    const name = write.valid(nameText(), input.name, ["name"]);
    const workshop = await workshopNamed(write, name);
    if (!workshop || workshop.archived) {
      return write.refuse(problem("workshop.unknown", { name, nearest: [] }, ["name"]));
    }
    await change(write, WORKSHOP, workshop.id, { archived: true });
    write.record("WORKSHOP_REMOVED", `The workshop ${workshop.name} was removed.`);
    return { campaignId: input.campaignId };
  },
});

/** A removed workshop keeps its row, and takes it again when saved, so no undo can make two of one name. */
async function workshopNamed(write: Write, name: string): Promise<Workshop | undefined> {
  const where = { campaignId: write.campaign.id };
  return findWorkshop(name, await WORKSHOP.read(write.tx, { where }));
}
