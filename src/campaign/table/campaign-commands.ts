import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { rethrowAsBackupFailure } from "../../db/errors.js";
import { clientDataSchema, describeClientChanges } from "../../documents/client-data.js";
import { stored } from "../../documents/stored.js";
import { authorize } from "../../engine/access/policy.js";
import { CAMPAIGN, WHOLE } from "../../engine/campaign.js";
import { abandonCampaign, discardCampaign } from "../../engine/discard.js";
import type { PatchOf } from "../../engine/entity.js";
import { notFound, Refusal } from "../../engine/errors.js";
import { isId } from "../../engine/ids.js";
import type { Session } from "../../engine/session.js";
import { command, type Command } from "../../engine/write/command.js";
import { change } from "../../engine/write/effects.js";
import { openPurse } from "../../engine/write/ledger.js";
import { requireVersion } from "../../engine/write/versions.js";
import type { Write } from "../../engine/write/write.js";
import { OwnItems } from "../../rules/catalogue/own-items.js";
import {
  DEFAULT_HOUSE_RULES,
  type HouseRules,
  type HouseRulesInput,
  overlayHouseRules,
} from "../../rules/house-rules.js";
import { nameText, validate } from "../../rules/validation.js";
import type {
  ArchiveCampaignInput,
  CreateCampaignInput,
  UpdateCampaignInput,
} from "../../schema/table/campaign.js";
import { describeSetting } from "./describe-setting.js";
import { readOwnItems } from "./magic-item.js";

export const createCampaign: Command<CreateCampaignInput, { campaignId: string }> = {
  name: "createCampaign",
  role: "ADMIN",
  campaign: {
    create(tx, input, id) {
      const { name, houseRules } = checkSettings(input.name, DEFAULT_HOUSE_RULES, input.houseRules);
      const { value: clientData, problems } = validate(clientDataSchema, input);
      if (!clientData) throw new Refusal(problems);
      return tx.campaign.create({
        data: {
          id,
          name,
          houseRules: stored.houseRules.pack(houseRules),
          ...clientData,
        },
      });
    },
  },
  apply(write) {
    const { id, name } = write.campaign;
    openPurse(write, { ownerId: id });
    write.record("CAMPAIGN_CREATED", `${name} began.`);
    return Promise.resolve({ campaignId: id });
  },
};

export const updateCampaign = command({
  name: "updateCampaign",
  role: "GM",
  campaign: "campaignId",
  async apply(write, input: UpdateCampaignInput) {
    const old = write.campaign;
    requireVersion(write, old, input);
    const clientData = write.valid(clientDataSchema, input);
    const { name, houseRules } = checkSettings(
      input.name ?? old.name,
      old.houseRules,
      input.houseRules,
      await readOwnItems(write.tx, old.id),
    );
    const [before, after] = [
      { name: old.name, ...old.houseRules },
      { name, ...houseRules },
    ];
    const changes = (Object.keys(after) as (keyof typeof after)[])
      .filter((setting) => !isDeepStrictEqual(after[setting], before[setting]))
      .flatMap((setting) => describeSetting(setting, before, after))
      .concat(describeClientChanges(old, clientData));
    const summary =
      changes.length > 0
        ? `The campaign's ${changes.join("; ")}.`
        : "The campaign was saved unchanged.";
    const patch = {
      ...clientData,
      ...(name !== old.name && { name }),
      ...(!isDeepStrictEqual(houseRules, old.houseRules) && {
        houseRules: stored.houseRules.pack(houseRules),
      }),
    };
    return save(write, patch, summary);
  },
});

export const archiveCampaign = command({
  name: "archiveCampaign",
  role: "GM",
  campaign: "campaignId",
  worksWhenArchived: true,
  apply(write, { archived }: ArchiveCampaignInput) {
    return save(
      write,
      { archived },
      `${write.campaign.name} was ${archived ? "frozen" : "reopened"}.`,
    );
  },
});

/** The one change that leaves no event: the history goes with it. */
export async function deleteCampaign(
  session: Session,
  { campaignId }: { campaignId: string },
): Promise<{ deletedId: string }> {
  const { db, feed, caller } = session;
  authorize(caller, "ADMIN", "delete campaign");
  const where = { id: campaignId, ...WHOLE };
  if (!isId(campaignId) || (await db.read.campaign.count({ where })) === 0) {
    throw new Refusal([notFound(["campaignId"])]);
  }
  await db.backups?.add("before-deletion").catch(rethrowAsBackupFailure);
  if (!(await abandonCampaign(session, campaignId))) throw new Refusal([notFound(["campaignId"])]);
  feed.announce(campaignId);
  await discardCampaign(session, campaignId);
  return { deletedId: campaignId };
}

const nameSchema = z.object({ name: nameText() });

function checkSettings(
  name: string,
  base: HouseRules,
  changes: HouseRulesInput | null | undefined,
  ownItems?: OwnItems,
): { name: string; houseRules: HouseRules } {
  const named = validate(nameSchema, { name });
  const rules = overlayHouseRules(base, changes, ownItems);
  if (!named.value || !rules.value) throw new Refusal([...named.problems, ...rules.problems]);
  return { name: named.value.name, houseRules: rules.value };
}

async function save(
  write: Write,
  patch: PatchOf<typeof CAMPAIGN>,
  summary: string,
): Promise<{ campaignId: string }> {
  const campaignId = write.campaign.id;
  await change(write, CAMPAIGN, campaignId, patch);
  write.record("CAMPAIGN_UPDATED", summary);
  return { campaignId };
}
