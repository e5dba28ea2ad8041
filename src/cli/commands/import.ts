import { createReadStream, statSync } from "node:fs";
import { Command } from "commander";
import { importArchive } from "../../interchange/archive/read.js";
import { counted } from "../../rules/wording.js";
import { asAdmin } from "../admin.js";
import { CommandError } from "../errors.js";

type ShowProgress = (stage: string, done: number, total: number) => void;

const PROGRESS_STEP_PERCENT = 10;
const PROGRESS_PAUSE_MS = 500;

export const importCommand = new Command("import")
  .description("make a new campaign from a JSON archive")
  .argument("<file>", "an archive that `forgebook export` or a server wrote")
  .action(importFromFile);

async function importFromFile(file: string): Promise<void> {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new CommandError(`There is no file ${file}.`);
  if (stats.isDirectory()) throw new CommandError(`${file} is a folder, not an archive.`);
  const show = progressLines();
  const { campaignId, name, eventCount } = await asAdmin(
    (session) => importArchive(session, bytesOf(file, stats.size, show), show),
    { access: "create" },
  );
  console.log(`Imported ${name}, with ${counted(eventCount, "event")}, as campaign ${campaignId}`);
}

async function* bytesOf(file: string, size: number, show: ShowProgress): AsyncGenerator<Buffer> {
  const stream = createReadStream(file);
  for await (const chunk of stream) {
    yield chunk as Buffer;
    // A pipe has no size.
    if (size > 0) show("Reading", stream.bytesRead, size);
  }
}

/** Plain lines on standard error, which suit a log as well as a terminal. Quick stages print one. */
function progressLines(): ShowProgress {
  let shown = { stage: "", percent: 0, atMs: performance.now() };
  return (stage, done, total) => {
    const percent = Math.min(100, Math.floor((100 * done) / total));
    const gain = percent - (stage === shown.stage ? shown.percent : 0);
    const isDue =
      gain >= PROGRESS_STEP_PERCENT && performance.now() - shown.atMs > PROGRESS_PAUSE_MS;
    if (!isDue && !(percent === 100 && gain > 0)) return;
    shown = { stage, percent, atMs: performance.now() };
    console.error(`${stage}: ${percent}%`);
  };
}
