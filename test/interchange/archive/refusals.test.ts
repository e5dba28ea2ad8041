import { readFileSync } from "node:fs";
import { afterEach, expect, it } from "vitest";
import { countRows, golden, GOLDEN_FILE, importFrom, longArchive, useSession } from "./support.js";

const session = useSession();
const goldenText = readFileSync(GOLDEN_FILE, "utf8");

afterEach(async () => {
  expect(await countRows(session)).toBe(0);
});

async function expectRefusal(archive: unknown, words: string) {
  await expect(importFrom(session, archive)).rejects.toMatchObject({
    name: "Refusal",
    message: expect.stringContaining(words),
  });
}

// prettier-ignore
it.each([
  ["an empty file", "", "The archive is empty"],
  ["a web page", "<html>", "is not valid JSON, near line 1"],
  ["other JSON", "[[1], 2]", "This is not a campaign archive"],
  ["UTF-16", Buffer.from(`\uFEFF${goldenText}`, "utf16le"), "is not UTF-8 text"],
  ["a download that was cut short", goldenText.slice(0, -200), "is cut short"],
  ["one that lacks only its last brace", goldenText.trimEnd().slice(0, -1), "after .events[29]"],
  ["a missing comma", goldenText.replace('"sequence":6,', '"sequence":6'), "near line 37, after .events[4]"],
  ["two archives in one file", goldenText + goldenText, "is not valid JSON"],
  ["endless nesting", "[".repeat(10_000), "nests more than 32 deep"],
  ["an endless record", `{"events":["${"a".repeat(16_100_000)}`, "a record of over 16,000,000 characters"],
  ["a newer version, whatever its shape", '{"a":[{}],"events":7,"format":"forgebook-campaign","version":4}', "of version 4, and this Forgebook reads up to version 3"],
])("refuses %s", (_what, archive, words) => expectRefusal(archive, words));

const handOver = (archive: any) => archive.events[14].effects[0];

// prettier-ignore
const EDITS: [what: string, edit: (archive: any) => unknown, words: string][] = [
  ["no version", (a) => delete a.version, ".version"],
  ["a missing list", (a) => delete a.spells, ".spells: Invalid input: expected array"],
  ["an unknown list", (a) => (a.tokens = []), 'the top level: Unrecognized key: "tokens"'],
  ["an unknown field", (a) => (a.events[0].requestKey = "k"), ".events[0]: Unrecognized key"],
  ["a blank name", (a) => (a.characters[0].name = " "), ".characters[0].name must not be blank"],
  ["an endless name", (a) => (a.campaign.name = "a".repeat(201)), ".campaign.name must have at most 200 characters"],
  ["a name that colours a terminal", (a) => (a.traps[0].name = "\u001B[31mPit"), ".traps[0].name must be one line"],
  ["an unbalanced event", (a) => a.events[5].entries.pop(), "its entries sum to 75,000 cp"],
  ["a fattened purse", (a) => a.characters[0].balanceCp++, "Purse saga_weaver: it holds"],
  ["a negative purse", (a) => (a.campaign.treasuryCp = -1), ".campaign.treasuryCp must be a whole number from 0"],
  ["half a copper", (a) => (a.events[5].entries[0].amountCp = 0.5), ".events[5].entries[0].amountCp must be a whole number"],
  ["a lost event", (a) => a.events.splice(3, 1), ".events[3].sequence must be 4"],
  ["a lost last event", (a) => a.events.pop(), "it counts 30 events, but the last is number 29"],
  ["a repeated id", (a) => a.characters.push(a.characters[0]), ".characters[2].id must not repeat the character saga_weaver"],
  ["a repeated event id", (a) => (a.events[1].id = a.events[0].id), ".events[1].id must not repeat the event"],
  ["a repeated site", (a) => a.projects[2].traps.push(a.projects[2].traps[0]), ".projects[2].traps must name each trap once"],
  ["a dangling id", (a) => (a.items[0].holderId = "saga_nobody"), ".items[0].holderId must name one of the archive's characters or shops, not saga_nobody"],
  ["an id of the wrong kind", (a) => (a.projects[0].crafterId = "saga_needle"), ".projects[0].crafterId must name one of the archive's characters"],
  ["another campaign's id", (a) => (a.events[5].entries[0].ownerId = "sample"), '.ownerId must be an id within the campaign saga, not "sample"'],
  ["another campaign's id inside an effect", (a) => (handOver(a).before.crafterId = "sample_smith"), ".events[14].effects[0].before.crafterId must be an id within"],
  ["an undo of a later event", (a) => (a.events[8].undoesId = a.events[9].id), "must name one of the archive's earlier events"],
  ["an undo of itself", (a) => (a.events[8].undoesId = a.events[8].id), "must undo an earlier event"],
  ["a second undo", (a) => (a.events[16].undoesId = a.events[8].undoesId), ".events[16].undoesId must not name an event that is already undone"],
  ["an effect on another column", (a) => (handOver(a).before.paidCp = 0), '.effects[0].before: Unrecognized key: "paidCp"'],
  ["an effect that is a query", (a) => (handOver(a).before.bonus = { increment: 1 }), ".before.bonus must be a whole number"],
  ["half an effect", (a) => (handOver(a).after = null), ".effects[0] must have both before and after"],
  ["an item project with no quote", (a) => (a.projects[0].itemQuote = null), "saga_scarves: its itemQuote and traps don't suit"],
  ["a quote with no lines", (a) => delete a.projects[0].itemQuote.value.lines, ".itemQuote.value.lines"],
  ["an illegal trap", (a) => (a.traps[0].quote.value.design.kind = "SPELL"), ".traps[0].quote.value.design"],
  ["a sheet with no class", (a) => (a.characters[0].sheet.value.classes = []), ".sheet.value.classes: Class levels must total"],
  ["a newer document", (a) => (a.recipes[0].design.format = 99), ".recipes[0].design.format"],
  ["text that PostgreSQL can't hold", (a) => (a.events[0].memo = "a\0"), ".events[0].memo must not hold NUL"],
  ["a date that is none", (a) => (a.events[0].at = "2025-02-30T00:00:00Z"), ".events[0].at must be a time such as"],
];

it.each(EDITS)("refuses %s", (_what, edit, words) => {
  const archive = golden();
  edit(archive);
  return expectRefusal(archive, words);
});

// prettier-ignore
const LATE_EDITS: typeof EDITS = [
  ["an unbalanced event", (a) => a.events[515].entries.pop(), "its entries sum to 75,000 cp"],
  ["half a copper", (a) => (a.events[515].entries[0].amountCp = 0.5), ".events[515].entries[0].amountCp must be a whole number"],
  ["a repeated id", (a) => (a.events[511].id = a.events[0].id), ".events[511].id must not repeat the event"],
  ["a second undo", (a) => (a.events[518].undoesId = a.events[8].undoesId), ".events[518].undoesId must not name an event that is already undone"],
];

it.each(LATE_EDITS)(
  "refuses %s far into a long archive, for that alone",
  async (_what, edit, words) => {
    const archive = longArchive(540);
    edit(archive);
    await expect(importFrom(session, archive)).rejects.toMatchObject({
      problems: [{ message: expect.stringContaining(words) }],
    });
  },
);
