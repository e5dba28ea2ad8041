import { z } from "zod";
import type { Prisma } from "../../db/models.js";
import {
  DEFAULT_HOUSE_RULES,
  type HouseRules,
  type HouseRulesInput,
  overlayHouseRules,
} from "../../rules/house-rules.js";
import { nameText, validate } from "../../rules/validation.js";
import { authorize } from "../access/policy.js";
import { stored } from "../documents/stored.js";
import { notFound, Refusal } from "../errors.js";
import { isId, randomSlug } from "../ids.js";
import type { Session } from "../session.js";
import {
  type Command,
  command,
  type EventInput,
  type Happening,
  transact,
} from "../write/command.js";
import { findCampaign } from "../write/find.js";
import type { Write } from "../write/write.js";

const DELETE_TIMEOUT_MS = 600_000;

export interface CreateCampaignInput extends EventInput {
  name: string;
  houseRules?: HouseRulesInput | null;
}

export const createCampaign: Command<CreateCampaignInput> = (session, input, id = randomSlug()) =>
  transact(
    session,
    { action: "createCampaign", input },
    async (write) => {
      await write.tx.purse.create({ data: { ownerId: id, campaignId: id } });
      return {
        kind: "CAMPAIGN_CREATED",
        summary: `${write.campaign.name} began.`,
        result: { campaignId: id },
      };
    },
    (tx) => {
      const { name, houseRules } = checkSettings(input.name, DEFAULT_HOUSE_RULES, input.houseRules);
      return tx.campaign.create({
        data: { id, name, houseRules: stored.houseRules.pack(houseRules), eventCount: 1 },
      });
    },
  );

export interface UpdateCampaignInput extends EventInput {
  campaignId: string;
  name?: string | null;
  houseRules?: HouseRulesInput | null;
}

export const updateCampaign = command<UpdateCampaignInput>(
  "updateCampaign",
  "campaignId",
  (write, input) => {
    findCampaign(write, input.campaignId);
    const old = write.campaign;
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
      .filter((setting) => after[setting] !== before[setting])
      .map((setting) => `${setting} is now ${String(after[setting])}`);
    const summary =
      changes.length > 0
        ? `The campaign's ${changes.join("; ")}.`
        : "The campaign was saved unchanged.";
    return save(write, { name, houseRules: stored.houseRules.pack(houseRules) }, summary);
  },
);

export interface ArchiveCampaignInput extends EventInput {
  campaignId: string;
  archived: boolean;
}

export const archiveCampaign = command<ArchiveCampaignInput>(
  "archiveCampaign",
  "campaignId",
  (write, { campaignId, archived }) => {
    findCampaign(write, campaignId);
    return save(
      write,
      { archived },
      `${write.campaign.name} was ${archived ? "archived" : "brought back"}.`,
    );
  },
);

/** The one change that leaves no event: the history goes with it. */
export async function deleteCampaign(
  { db, feed, caller }: Session,
  { campaignId }: { campaignId: string },
): Promise<{ deletedId: string }> {
  authorize(caller, "deleteCampaign");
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

async function save(
  { tx, campaign }: Write,
  data: Prisma.CampaignUpdateManyMutationInput,
  summary: string,
): Promise<Happening> {
  await tx.campaign.updateMany({ where: { id: campaign.id }, data });
  return { kind: "CAMPAIGN_UPDATED", summary, result: { campaignId: campaign.id } };
}
