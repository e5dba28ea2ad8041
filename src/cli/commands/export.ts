import { randomUUID } from "node:crypto";
import { createWriteStream, existsSync } from "node:fs";
import { rename, rm, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { Command } from "commander";
import { exportArchive } from "../../interchange/archive/write.js";
import { counted } from "../../rules/wording.js";
import { asAdmin } from "../admin.js";
import { CommandError } from "../errors.js";

export const exportCommand = new Command("export")
  .description("write a whole campaign, without its tokens, to a JSON archive")
  .argument("<campaign-id>", "the campaign; `forgebook verify` lists their ids")
  .argument("<file>", "where to write the archive")
  .action(exportToFile);

async function exportToFile(campaignId: string, file: string): Promise<void> {
  const destination = resolve(file);
  if (existsSync(destination)) {
    throw new CommandError(`${destination} already exists. Remove it, or give another name.`);
  }
  if (!existsSync(dirname(destination))) {
    throw new CommandError(`There is no folder ${dirname(destination)}.`);
  }
  const { name, eventCount } = await asAdmin(
    (session) =>
      exportArchive(session, campaignId, async (chunks, campaign) => {
        await writeWhole(destination, chunks);
        return campaign;
      }),
    { access: "read" },
  );
  console.log(`Exported ${name}, with ${counted(eventCount, "event")}, to ${destination}`);
}

/** The file gets its name only once it is whole and on disk. It holds the GM's secrets. */
async function writeWhole(destination: string, chunks: AsyncIterable<string>): Promise<void> {
  const partial = `${destination}.${randomUUID().slice(0, 8)}.partial`;
  try {
    await pipeline(chunks, createWriteStream(partial, { flags: "wx", mode: 0o600, flush: true }));
    // A rename would replace a file that has appeared meanwhile. This fails instead.
    await writeFile(destination, "", { flag: "wx" });
    await rename(partial, destination);
  } finally {
    await rm(partial, { force: true });
  }
}
