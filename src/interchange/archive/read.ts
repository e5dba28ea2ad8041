import { z } from "zod";
import { positive } from "../../documents/values.js";
import { authorize } from "../../engine/access/policy.js";
import { Refusal } from "../../engine/errors.js";
import { randomSlug } from "../../engine/ids.js";
import type { Session } from "../../engine/session.js";
import type { Contents } from "./contents.js";
import type { EarlierVersion } from "./earlier-version.js";
import { checked, refusal } from "./faults.js";
import {
  EARLIER_VERSIONS,
  eventSchema,
  FORMAT,
  outlineSchema,
  recordSchema,
  VERSION,
} from "./format.js";
import { FreshIds } from "./ids.js";
import { importCampaign, type OnEvents } from "./import.js";
import { splitDocument } from "./split.js";
import { Spool } from "./spool.js";

export interface Imported {
  campaignId: string;
  name: string;
  eventCount: number;
}

/**
 * Makes a new campaign of an archive, or throws a `Refusal` and leaves nothing. All of `bytes` is
 * spooled before the database is touched, so a slow upload holds up nobody.
 */
export async function importArchive(
  session: Session,
  bytes: AsyncIterable<Uint8Array>,
  onEvents?: OnEvents,
): Promise<Imported> {
  authorize(session.caller, "ADMIN", "import campaign");
  const spool = await Spool.open();
  try {
    const outline = await splitDocument(bytes, spool);
    const earlier = EARLIER_VERSIONS.slice(versionOf(outline) - 1);
    const { campaign } = checked(
      outlineSchema,
      earlier.reduce((read, version) => checked(version.outline, read), outline),
    );
    const id = randomSlug();
    const ids = new FreshIds(campaign.id, id);
    const contents: Contents = {
      campaign: { ...campaign, id },
      recordsOf: (entity) =>
        recordsOf(spool, entity.section, earlier, ids, recordSchema(entity, ids)),
      events: recordsOf(spool, "events", earlier, ids, eventSchema(ids)),
      repairs: earlier.flatMap(({ repair }) => repair ?? []),
    };
    await importCampaign(session, contents, onEvents).catch((error: unknown) => {
      throw error instanceof Refusal ? inArchivesTerms(error, ids) : error;
    });
    return { campaignId: id, name: campaign.name, eventCount: campaign.eventCount };
  } finally {
    await spool.close();
  }
}

const labelSchema = z.object({ format: z.literal(FORMAT), version: z.unknown().optional() });

/** Comes first, as nothing else can be told of an archive in an unknown version. */
function versionOf(outline: unknown): number {
  const label = labelSchema.safeParse(outline).data;
  if (!label) {
    throw refusal("archive.otherFormat", { format: FORMAT }, ["format"]);
  }
  if (typeof label.version === "number" && label.version > VERSION) {
    throw refusal("archive.tooNew", { version: label.version, max: VERSION }, ["version"]);
  }
  return checked(positive, label.version, ["version"]);
}

async function* recordsOf<Value>(
  spool: Spool,
  section: string,
  earlier: readonly EarlierVersion[],
  ids: FreshIds,
  schema: z.ZodType<Value>,
): AsyncGenerator<Value> {
  const steps = [...earlier.flatMap(({ records }) => records[section] ?? []), schema];
  let index = 0;
  for await (const record of spool.read(section)) {
    ids.index = index++;
    const place = [section, ids.index];
    yield steps.reduce((read, step) => checked(step, read, place), record) as Value;
  }
}

function inArchivesTerms({ problems }: Refusal, ids: FreshIds): Refusal {
  const restored = (value: unknown): unknown =>
    typeof value === "string" ? ids.restoredIn(value) : value;
  return new Refusal(
    problems.map((each) => ({
      ...each,
      message: ids.restoredIn(each.message),
      params: Object.fromEntries(
        Object.entries(each.params).map(([key, value]) => [key, restored(value)]),
      ),
    })),
  );
}
