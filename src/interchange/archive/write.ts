import { REGISTRY } from "../../campaign/features.js";
import type { Session } from "../../engine/session.js";
import type { Contents, PortableCampaign } from "./contents.js";
import { exportCampaign } from "./export.js";
import { FORMAT, VERSION } from "./format.js";

const CHUNK_LENGTH = 64 * 1024;

/**
 * Lends `send` a campaign's archive, which is read from a snapshot as `send` takes it. Its closing
 * brace comes last, so an export that fails is never valid JSON.
 */
export function exportArchive<Outcome>(
  session: Session,
  campaignId: string,
  send: (chunks: AsyncIterable<string>, campaign: PortableCampaign) => Promise<Outcome>,
): Promise<Outcome> {
  return exportCampaign(session, campaignId, (contents) =>
    send(chunksOf(contents), contents.campaign),
  );
}

/** One record to a line, for grep and diff. */
async function* chunksOf({ campaign, recordsOf, events }: Contents): AsyncGenerator<string> {
  let chunk = `{"format":"${FORMAT}","version":${VERSION},"exportedAt":"${new Date().toISOString()}",`;
  chunk += `\n"campaign":${JSON.stringify(campaign)}`;
  const lists = REGISTRY.entities.map((entity) => [entity.section, recordsOf(entity)] as const);
  for (const [section, records] of [...lists, ["events", events] as const]) {
    chunk += `,\n"${section}":[`;
    let separator = "\n";
    for await (const record of records) {
      chunk += separator + JSON.stringify(record);
      separator = ",\n";
      if (chunk.length < CHUNK_LENGTH) continue;
      yield chunk;
      chunk = "";
    }
    chunk += "\n]";
  }
  yield `${chunk}}\n`;
}
