// How much a campaign may hold. Each limit is met where a row comes into use, so that no later
// command, such as passing time or importing the campaign's archive, finds too much.
import { isGm } from "../access/policy.js";
import { modelOf, type Subject } from "../entity.js";
import type { Columns } from "./pending-writes.js";
import { Write } from "./write.js";

/** One seat can't fill the campaign, and so keep the others from adding anything. */
const SEATS_TO_FILL_A_LIMIT = 5;

const NOT_ARCHIVED = { archived: false };

export function putsInUse(
  { inUse = NOT_ARCHIVED }: Subject,
  before: Columns,
  after: Columns,
): boolean {
  return Object.entries(inUse).some(
    ([column, value]) => after[column] === value && before[column] !== value,
  );
}

/** Call once the row `id` is in use. */
export async function checkLimit(write: Write, subject: Subject, id: string): Promise<void> {
  const { table, noun: thing, limit, inUse = NOT_ARCHIVED, takenBy } = subject;
  if (limit === undefined) return;
  const count = (where?: object): Promise<number> =>
    modelOf(write.tx, table).count({
      where: { campaignId: write.campaign.id, ...inUse, ...where },
    });
  const [total, share] = [await count(), limit / SEATS_TO_FILL_A_LIMIT];
  write.require(total <= limit, "campaign.full", { max: limit, thing }, []);

  const { caller } = write;
  if (takenBy === undefined || total <= share || isGm(caller)) return;
  const own = await count({ OR: [{ id }, { [takenBy]: { in: caller.characterIds } }] });
  write.require(own <= share, "seat.full", { max: share, thing }, []);
}
