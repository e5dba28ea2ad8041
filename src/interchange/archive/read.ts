import { z } from "zod";
import { authorize } from "../../campaign/access/policy.js";
import { type Contents, SECTIONS } from "../../campaign/archive/contents.js";
import { importCampaign, type OnEvents } from "../../campaign/archive/import.js";
import { Refusal } from "../../campaign/errors.js";
import { randomSlug } from "../../campaign/ids.js";
import type { Session } from "../../campaign/session.js";
import { checked, refusal } from "./faults.js";
import { FORMAT, outlineSchema, recordSchemas, VERSION } from "./format.js";
import { FreshIds } from "./ids.js";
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
  authorize(session.caller, "importCampaign");
  const spool = await Spool.open();
  try {
    const outline = await splitDocument(bytes, spool);
    checkVersion(outline);
    const { campaign } = checked(outlineSchema, outline);
    const id = randomSlug();
    const ids = new FreshIds(campaign.id, id);
    const contents = { campaign: { ...campaign, id }, sections: sectionsOf(spool, ids) };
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
function checkVersion(outline: unknown): void {
  const label = labelSchema.safeParse(outline).data;
  if (!label) {
    throw refusal(`This is not a campaign archive: its .format is not "${FORMAT}".`, ["format"]);
  }
  if (typeof label.version === "number" && label.version > VERSION) {
    const message = `The archive is of version ${label.version}, and this Forgebook reads up to version ${VERSION}. Upgrade Forgebook.`;
    throw refusal(message, ["version"]);
  }
}

function sectionsOf(spool: Spool, ids: FreshIds): Contents["sections"] {
  const schemas = recordSchemas(ids);
  const sections = SECTIONS.map((name) => [name, recordsOf(spool, name, schemas[name])]);
  return Object.fromEntries(sections) as Contents["sections"];
}

async function* recordsOf(spool: Spool, section: string, schema: z.ZodType): AsyncGenerator {
  let index = 0;
  for await (const record of spool.read(section)) yield checked(schema, record, [section, index++]);
}

function inArchivesTerms({ problems }: Refusal, ids: FreshIds): Refusal {
  return new Refusal(problems.map((each) => ({ ...each, message: ids.restoredIn(each.message) })));
}
