// The one path by which a campaign changes: authorize, lock, do the work, record one event, commit.
import type { Queries } from "../../db/database.js";
import { insert, type NewRow } from "../../db/insert.js";
import type * as rows from "../../db/models.js";
import { problem } from "../../rules/problems.js";
import type { KnownCaller } from "../access/caller.js";
import { type Action, authorize, isInCampaign } from "../access/policy.js";
import { notFound, Refusal } from "../errors.js";
import { campaignOf } from "../ids.js";
import { type Purse, toCampaign } from "../records.js";
import type { Session } from "../session.js";
import { NO_EFFECT } from "./effects.js";
import { type KeyedRequest, keyedRequest, onceOnly } from "./idempotency.js";
import { Write } from "./write.js";

/** What any command's input may carry. */
export interface EventInput {
  memo?: string | null;
  gameDate?: string | null;
  idempotencyKey?: string | null;
}

/** The ids of what a command made or changed. They are read afresh to answer, and to answer again. */
export interface Result {
  campaignId?: string;
  accessTokenId?: string;
  characterId?: string;
  characterIds?: string[];
  ownerId?: string;
  ownerIds?: string[];
  projectId?: string;
  itemId?: string;
  recipeId?: string;
  trapId?: string;
  groupId?: string;
  spellId?: string;
}

export type Written<Made extends Result = Result> = Made & {
  eventId: string;
  /** The purses that it changed, as it left them. A repeated request has none. */
  pursesAfter?: Purse[];
};

/** What a command's work says happened. */
export interface Happening<Made extends Result = Result> {
  kind: rows.EventKind;
  /** May name only what the event touches, since that decides who can read it. */
  summary: string;
  audience?: rows.Audience;
  undoesId?: string;
  log?: Omit<NewRow<"DowntimeLog">, "eventId">;
  result: Made;
}

/** `slug` fixes the id of the first thing made, for the sample campaign. */
export type Command<Input, Made extends Result = Result> = (
  session: Session,
  input: Input,
  slug?: string,
) => Promise<Written<Made>>;

type Work<Input, Made extends Result> = (write: Write, input: Input) => Promise<Happening<Made>>;

type IdField<Input> = string &
  { [Field in keyof Input]-?: Input[Field] extends string | string[] ? Field : never }[keyof Input];

/** An archived campaign can still be read, so its readers can still be chosen. */
const OPEN_WHEN_ARCHIVED: readonly Action[] = [
  "archiveCampaign",
  "createAccessToken",
  "updateAccessToken",
  "revokeAccessToken",
];

/** Defines a command on an existing campaign: the one that the id in `idField` belongs to. */
export function command<Input extends EventInput, Made extends Result = Result>(
  action: Action,
  idField: IdField<Input>,
  work: Work<Input, Made>,
): Command<Input, Made> {
  return (session, input, slug) =>
    transact(session, { action, input, slug }, work, async (tx, caller) => {
      const [id] = [input[idField] as string | string[]].flat();
      if (id === undefined) {
        throw new Refusal([problem("INVALID_INPUT", `${idField} must not be empty.`, [idField])]);
      }
      const campaign = await lockCampaign(tx, caller, campaignOf(id));
      if (!campaign) throw new Refusal([notFound([idField])]);
      if (campaign.archived && !OPEN_WHEN_ARCHIVED.includes(action)) {
        const message = `${campaign.name} is archived. Bring it back with archiveCampaign(archived: false).`;
        throw new Refusal([problem("WRONG_STATE", message, [idField])]);
      }
      return campaign;
    });
}

/** Runs `work` as one transaction and one event. `open` must begin by writing the campaign's row. */
export async function transact<Input extends EventInput, Made extends Result>(
  session: Session,
  { action, input, slug }: { action: Action; input: Input; slug?: string },
  work: Work<Input, Made>,
  open: (tx: Queries, caller: KnownCaller) => Promise<rows.Campaign>,
): Promise<Written<Made>> {
  const caller = authorize(session.caller, action);
  const request = keyedRequest(caller, action, input);
  return onceOnly(session.db, request, async () => {
    const [campaignId, written] = await session.db.write(async (tx) => {
      const write = new Write(tx, caller, toCampaign(await open(tx, caller)), input, slug);
      const happening = await work(write, input);
      write.stopIfRefused();
      return [write.campaign.id, await record(write, happening, request)] as const;
    });
    session.feed.announce(campaignId);
    return written;
  });
}

/** Raising the counter takes the campaign's only lock, so writes can't deadlock, and numbers the event. */
async function lockCampaign(
  tx: Queries,
  caller: KnownCaller,
  id: string | null,
): Promise<rows.Campaign | undefined> {
  if (id === null || !isInCampaign(caller, id)) return undefined;
  const [campaign] = await tx.campaign.updateManyAndReturn({
    where: { id },
    data: { eventCount: { increment: 1 } },
  });
  return campaign;
}

async function record<Made extends Result>(
  { tx, eventId, campaign, caller, notes, entries, effects, purses }: Write,
  { kind, summary, audience = "INSIDERS", undoesId, log, result }: Happening<Made>,
  request: KeyedRequest | null,
): Promise<Written<Made>> {
  const event = {
    id: eventId,
    campaignId: campaign.id,
    sequence: campaign.eventCount,
    at: new Date(),
    actor: caller.label,
    kind,
    summary,
    audience,
    undoesId: undoesId ?? null,
    ...notes,
    requestKey: request?.requestKey ?? null,
    requestHash: request?.requestHash ?? null,
    resultIds: request && result,
  };
  await insert(tx, "Event", [event]);
  await insert(
    tx,
    "LedgerEntry",
    entries.map((entry, line) => ({ ...entry, eventId, line })),
  );
  await insert(
    tx,
    "Effect",
    effects.map((effect, line) => ({ ...NO_EFFECT, ...effect, eventId, line })),
  );
  if (log) await insert(tx, "DowntimeLog", [{ ...log, eventId }]);
  return { ...result, eventId, pursesAfter: [...purses.values()] };
}
