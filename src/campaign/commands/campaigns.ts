import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { fieldName } from "../../rules/field-names.js";
import {
  DEFAULT_HOUSE_RULES,
  type HouseRules,
  type HouseRulesInput,
  overlayHouseRules,
} from "../../rules/house-rules.js";
import { nameText, validate } from "../../rules/validation.js";
import { authorize } from "../access/policy.js";
import {
  clientDataSchema,
  describeClientChanges,
  type ClientDataInput,
} from "../documents/client-data.js";
import { stored } from "../documents/stored.js";
import { CAMPAIGN } from "../entities/campaign.js";
import type { PatchOf } from "../entities/entity.js";
import { notFound, Refusal } from "../errors.js";
import { isId } from "../ids.js";
import type { Session } from "../session.js";
import { command, type Command, type EventInput } from "../write/command.js";
import { change } from "../write/effects.js";
import { requireVersion, type VersionedInput } from "../write/versions.js";
import type { Write } from "../write/write.js";

const DELETE_TIMEOUT_MS = 600_000;

export interface CreateCampaignInput extends EventInput, ClientDataInput {
  name: string;
  houseRules?: HouseRulesInput | null;
}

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
          eventCount: 1,
          ...clientData,
        },
      });
    },
  },
  async apply(write) {
    const { id, name } = write.campaign;
    await write.tx.purse.create({ data: { ownerId: id, campaignId: id } });
    write.record("CAMPAIGN_CREATED", `${name} began.`);
    return { campaignId: id };
  },
};

export interface UpdateCampaignInput extends EventInput, VersionedInput, ClientDataInput {
  campaignId: string;
  name?: string | null;
  houseRules?: HouseRulesInput | null;
}

export const updateCampaign = command({
  name: "updateCampaign",
  role: "GM",
  campaign: "campaignId",
  apply(write, input: UpdateCampaignInput) {
    const old = write.campaign;
    requireVersion(write, old, input);
    const clientData = write.valid(clientDataSchema, input);
    const { name, houseRules } = checkSettings(
      input.name ?? old.name,
      old.houseRules,
      input.houseRules,
    );
    const [before, after] = [
      { name: old.name, ...old.houseRules },
      { name, ...houseRules },
    ];
    const changes = (Object.keys(after) as (keyof typeof after)[])
      .filter((setting) => !isDeepStrictEqual(after[setting], before[setting]))
      .map((setting) => describeSetting(setting, after[setting]))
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

export interface ArchiveCampaignInput extends EventInput {
  campaignId: string;
  archived: boolean;
}

export const archiveCampaign = command({
  name: "archiveCampaign",
  role: "GM",
  campaign: "campaignId",
  worksWhenArchived: true,
  apply(write, { archived }: ArchiveCampaignInput) {
    return save(
      write,
      { archived },
      `${write.campaign.name} was ${archived ? "archived" : "brought back"}.`,
    );
  },
});

/** The one change that leaves no event: the history goes with it. */
export async function deleteCampaign(
  { db, feed, caller }: Session,
  { campaignId }: { campaignId: string },
): Promise<{ deletedId: string }> {
  authorize(caller, "ADMIN", "delete campaign");
  const { count } = isId(campaignId)
    ? await db.write((tx) => tx.campaign.deleteMany({ where: { id: campaignId } }), {
        timeoutMs: DELETE_TIMEOUT_MS,
      })
    : { count: 0 };
  if (count === 0) throw new Refusal([notFound(["campaignId"])]);
  feed.announce(campaignId);
  return { deletedId: campaignId };
}

const nameSchema = z.object({ name: nameText() });

function checkSettings(
  name: string,
  base: HouseRules,
  changes: HouseRulesInput | null | undefined,
): { name: string; houseRules: HouseRules } {
  const named = validate(nameSchema, { name });
  const rules = overlayHouseRules(base, changes);
  if (!named.value || !rules.value) throw new Refusal([...named.problems, ...rules.problems]);
  return { name: named.value.name, houseRules: rules.value };
}

function describeSetting(setting: string, value: unknown): string {
  const name = fieldName(setting);
  return value instanceof Object ? `${name} changed` : `${name} is now ${String(value)}`;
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
