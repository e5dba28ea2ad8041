// Payments that wait at the same time share one transaction, its statements and its sync. Each is
// applied in memory to a copy of its purses, so a refusal leaves nothing to roll back.
import type { Database, Queries } from "../../db/database.js";
import { isUniqueViolation } from "../../db/errors.js";
import { lockCampaigns } from "../../db/locks.js";
import type * as rows from "../../db/models.js";
import { mayLookUp } from "../access/policy.js";
import { CHARACTER } from "../entities/character.js";
import { AccessError, Refusal } from "../errors.js";
import { campaignOf } from "../ids.js";
import { Batch } from "./batch.js";
import { Bulk } from "./bulk.js";
import {
  campaignIdOf,
  commitAlone,
  mustBeOpen,
  type Receipt,
  receiptOf,
  type Submission,
} from "./commit.js";
import { insertEvents, type SecretEvent } from "./store-events.js";
import { Write } from "./write.js";

/** Null where nothing was stored, and the command must be tried alone. */
type Verdict = Receipt | Refusal | AccessError | null;

/** No verdict is given before the commit: even a refusal may rest on a neighbour's payment. */
export async function commitTogether(
  db: Database,
  submissions: readonly Submission[],
): Promise<Verdict[]> {
  const [only] = submissions;
  if (only && submissions.length === 1) return [await commitAlone(db, only)];
  try {
    return await db.write(async (tx) => {
      const group = await Group.open(db, tx, submissions.flatMap(ownerIdsOf));
      const verdicts = [];
      for (const each of submissions) verdicts.push(await group.apply(each).catch(asVerdict));
      await group.store();
      return verdicts;
    });
  } catch (error) {
    // One of them repeats an idempotency key.
    if (isUniqueViolation(error)) return submissions.map(() => null);
    throw error;
  }
}

function ownerIdsOf({ caller, command, input }: Submission): string[] {
  return command.purses?.(input).filter((id) => mayLookUp(caller, id)) ?? [];
}

function asVerdict(error: unknown): Verdict {
  return error instanceof Refusal || error instanceof AccessError ? error : null;
}

/** The rows that a group works on, as its accepted payments have left them. */
class Group {
  private readonly events: SecretEvent[] = [];
  private readonly writes: Bulk;

  private constructor(
    private readonly tx: Queries,
    private readonly campaigns: Map<string, rows.Campaign>,
    private readonly characters: Map<string, rows.Character>,
    purses: Map<string, rows.Purse>,
  ) {
    this.writes = new Bulk(purses);
  }

  static async open(db: Database, tx: Queries, ownerIds: string[]): Promise<Group> {
    const campaigns = await lockCampaigns(
      db,
      tx,
      ownerIds.flatMap((id) => campaignOf(id) ?? []),
    );
    const ids = { in: [...new Set(ownerIds)] };
    const characters = await tx.character.findMany({ where: { id: ids } });
    const purses = await tx.purse.findMany({ where: { ownerId: ids } });
    return new Group(
      tx,
      new Map(campaigns.map((each) => [each.id, each])),
      new Map(characters.map((each) => [each.id, each])),
      new Map(purses.map((each) => [each.ownerId, each])),
    );
  }

  async apply(submission: Submission): Promise<Receipt | null> {
    const { caller, command, input, key } = submission;
    const field = command.campaign as string;
    const locked = this.campaigns.get(campaignIdOf(submission, field));
    if (!locked) return null;
    const campaign = mustBeOpen(locked, command, field);
    const batch = new Batch(this.tx, caller, { ...campaign, eventCount: campaign.eventCount + 1 });
    const own = (batch.bulk = new Bulk(new Map(this.writes.purses)));
    for (const id of ownerIdsOf(submission)) {
      const character = this.characters.get(id);
      if (character?.campaignId === campaign.id) batch.remember(CHARACTER, character);
    }

    const result = await new Write(batch, input).apply(command, input);
    this.events.push(...(await batch.takeEvents(key && { ...key, resultIds: result })));
    this.writes.absorb(own);
    campaign.eventCount += batch.eventIds.length;
    this.writes.update("campaign", campaign.id, { eventCount: campaign.eventCount });
    return receiptOf(batch, result);
  }

  async store(): Promise<void> {
    await this.writes.store(this.tx);
    await insertEvents(this.tx, this.events);
  }
}
