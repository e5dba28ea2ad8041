// A campaign in which time has passed, in an archive and under `verify`.
import { beforeAll, expect, it } from "vitest";
import { updateCharacter } from "../../../src/campaign/characters/commands.js";
import { joinProject } from "../../../src/campaign/projects/assistants.js";
import { startActivity } from "../../../src/campaign/projects/start-activity.js";
import { SAMPLE_CAMPAIGN_ID as campaignId, seedSample } from "../../../src/campaign/sample.js";
import { createStandingOrder } from "../../../src/campaign/standing-orders/commands.js";
import { setCalendar } from "../../../src/campaign/time/calendar.js";
import { passTime } from "../../../src/campaign/time/pass-time.js";
import { planDowntime } from "../../../src/campaign/time/plan-downtime.js";
import { run } from "../../../src/engine/write/run.js";
import { comparable, exportText, importFrom, useSession } from "./support.js";

const session = useSession();
let original: string;

beforeAll(async () => {
  const characterId = "sample_weaver";
  await seedSample(session);
  await run(session, setCalendar, {
    campaignId,
    months: [{ name: "Thaw", days: 30, leapDays: 1 }],
    leapEvery: 4,
    today: { year: 9, month: 1, day: 2 },
  });
  await run(session, updateCharacter, {
    characterId,
    proficiencies: [{ tool: "ARCANA" }],
  });
  await run(session, joinProject, { characterId, projectId: "sample_wand" });
  const apprenticeship = {
    name: "At the forge",
    days: 4,
    costPerDay: 1,
    incomePerDay: 3,
    trains: "SMITHS_TOOLS",
  } as const;
  const { projectId } = await run(session, startActivity, { characterId, ...apprenticeship });
  await run(session, planDowntime, { characterId, projectIds: [projectId], lifestyle: "POOR" });
  const loan = { campaignId, name: "Loan", fromOwnerId: characterId, everyDays: 2, times: 2 };
  await run(session, createStandingOrder, { ...loan, toOwnerId: campaignId, amount: 1 });
  await run(session, createStandingOrder, { ...loan, amount: 1_000_000 });
  await run(session, passTime, { campaignId, days: 7, dryRun: false });
  original = await exportText(session, campaignId);
});

it("imports whole, under fresh ids", async () => {
  const copy = await exportText(session, await importFrom(session, original));
  expect(comparable(copy)).toEqual(comparable(original));
  expect(copy).not.toContain("sample_");
  expect(JSON.parse(copy).campaign).toMatchObject({
    day: 7,
    calendar: { months: [{ name: "Thaw" }] },
  });
});

const activityIn = (archive: any) => archive.projects.find(({ kind }: any) => kind === "ACTIVITY");

it.each<[string, (archive: any) => unknown]>([
  ["it is on day 8, but the history gives 7", (archive) => (archive.campaign.day = 8)],
  ["it is dated day 3, but the history gives 7", (archive) => (archive.events.at(-1).day = 3)],
  ["which is no project", (archive) => (archive.characters[1].planIds = ["sample_pit"])],
  ["its days net at most 400 cp", (archive) => (activityIn(archive).incomePerDayCp = 200)],
  ["daily terms", (archive) => (archive.projects[0].trains = "ARCANA")],
  ["its assistantIds is", (archive) => (archive.projects[1].assistantIds = [])],
])("refuses one of which verify says: %s", async (words, tamper) => {
  const archive = JSON.parse(original);
  tamper(archive);
  await expect(importFrom(session, archive)).rejects.toThrow(words);
});
