import { counted, formatNumber, listed } from "../wording.js";
import { money, reason } from "./reason.js";

const CALL = { call: "The price of Felt hat comes from no table." };

export const CAMPAIGN_REASONS = {
  "campaign.archived": reason(
    "WRONG_STATE",
    { name: "The saga" },
    ({ name }) => `${name} is frozen. The GM must reopen it first.`,
  ),
  "campaign.full": reason(
    "WRONG_STATE",
    { max: 500, thing: "recipe" },
    ({ max, thing }) =>
      `A campaign has at most ${counted(max, thing)} in use. Finish, archive or remove one first.`,
  ),
  "seat.full": reason(
    "WRONG_STATE",
    { max: 100, thing: "recipe" },
    ({ max, thing }) =>
      `A player has at most ${counted(max, thing)} in use. Finish or archive one first, or ask the GM.`,
  ),
  "event.tooLarge": reason(
    "INVALID_INPUT",
    { max: 20_000 },
    ({ max }) => `One change can touch at most ${counted(max, "thing")}. Make it in parts.`,
  ),
  "campaign.tooOld": reason(
    "INVALID_INPUT",
    { maxDays: 1_000_000 },
    ({ maxDays }) => `A campaign lasts at most ${counted(maxDays, "day")}.`,
  ),
  "calendar.tooManyWorkdays": reason(
    "INVALID_INPUT",
    { daysPerWeek: 7, workdaysPerWeek: 8 },
    ({ daysPerWeek, workdaysPerWeek }) =>
      `A week of ${counted(daysPerWeek, "day")} can't have ${workdaysPerWeek} workdays.`,
  ),
  "calendar.tooFar": reason(
    "INVALID_INPUT",
    { maxDays: 1_000_000 },
    ({ maxDays }) => `That date is more than ${counted(maxDays, "day")} from the campaign's start.`,
  ),
  "calendar.notAhead": reason(
    "INVALID_INPUT",
    { date: "14 Thaw 1203", today: "20 Thaw 1203", maxDays: 3_650 },
    ({ date, today, maxDays }) =>
      `It is ${today}, and time passes by 1 to ${counted(maxDays, "day")}, so it can't reach ${date}.`,
  ),
  "calendar.notSet": reason(
    "WRONG_STATE",
    {},
    () => "The campaign has no calendar, so it has no dates. The GM can set one.",
  ),
  "calendar.emptyMonth": reason(
    "INVALID_INPUT",
    { name: "Thaw" },
    ({ name }) => `${name} has no days. Give it some, or some leap days.`,
  ),
  "calendar.emptyYear": reason(
    "INVALID_INPUT",
    {},
    () => "The months have only leap days, so a common year would have no days.",
  ),
  "calendar.noLeapYears": reason(
    "INVALID_INPUT",
    { name: "Thaw" },
    ({ name }) => `${name} has leap days, so say how often a leap year comes.`,
  ),
  "calendar.noLeapDays": reason(
    "INVALID_INPUT",
    {},
    () => "There are leap years, so say which month has the leap days.",
  ),
  "calendar.notALeapYear": reason(
    "INVALID_INPUT",
    { name: "Moot", year: 1203 },
    ({ name, year }) => `${name} comes only in a leap year, and ${year} is not one.`,
  ),
  "calendar.noSuchMonth": reason(
    "INVALID_INPUT",
    { months: 12, month: 13 },
    ({ months, month }) =>
      `The calendar has ${counted(months, "month")}, so there is no month ${month}.`,
  ),
  "calendar.noSuchDay": reason(
    "INVALID_INPUT",
    { name: "Thaw", days: 30, day: 31 },
    ({ name, days, day }) => `${name} has ${counted(days, "day")}, so there is no day ${day}.`,
  ),

  "edit.archived": reason(
    "WRONG_STATE",
    { name: "Weaver" },
    ({ name }) => `${name} is archived, and must be brought back first.`,
  ),
  "edit.stale": reason(
    "STALE",
    { name: "Weaver", version: 3, expectedVersion: 2 },
    ({ name, expectedVersion }) =>
      expectedVersion === 0
        ? `There is already one called ${name}. Change that one, or choose another name.`
        : `${name} has changed since you last looked. Look again, and redo your change.`,
  ),
  "request.keyReused": reason(
    "IDEMPOTENCY_CONFLICT",
    {},
    () => "This key was already used for another request. Use a new key for each.",
  ),
  "request.keyVoid": reason(
    "IDEMPOTENCY_CONFLICT",
    {},
    () => "This came too late, after it was reported as not made. Send it again as a new request.",
  ),
  "batch.wrongSize": reason(
    "INVALID_INPUT",
    { max: 100, count: 0 },
    ({ max, count }) => `A batch holds 1 to ${max} changes, not ${count}.`,
  ),
  "batch.wholeOnly": reason(
    "INVALID_INPUT",
    { field: "the dry run" },
    ({ field }) => `Give ${field} for the whole batch, not for one change.`,
  ),
  "batch.badReference": reason(
    "INVALID_INPUT",
    { index: 4 },
    ({ index }) =>
      `$${index} must name an earlier change that made or changed one thing. The first change is $0.`,
  ),

  "gold.insufficient": reason(
    "INSUFFICIENT_GOLD",
    { name: "Weaver", balanceCp: 500, neededCp: 950 },
    ({ name, balanceCp, neededCp }) =>
      `${name} has ${money(balanceCp)} and needs ${money(neededCp)}: ${money(neededCp - balanceCp)} short.`,
    ({ balanceCp, neededCp }) => neededCp - balanceCp,
  ),
  "gold.purseFull": reason(
    "INVALID_INPUT",
    { name: "Weaver", maxCp: 100_000 },
    ({ name, maxCp }) => `${name} would have more than a purse holds, ${money(maxCp)}.`,
  ),
  "gold.samePurse": reason("INVALID_INPUT", {}, () => "A transfer needs two different purses."),

  "order.noPurse": reason(
    "INVALID_INPUT",
    {},
    () => "A standing order needs someone who pays, someone who is paid, or both.",
  ),
  "order.ended": reason(
    "WRONG_STATE",
    { name: "Rent" },
    ({ name }) => `${name} has ended already.`,
  ),

  "undo.ofUndo": reason(
    "WRONG_STATE",
    {},
    () => "An undo can't be undone. Do the thing again instead.",
  ),
  "undo.alreadyUndone": reason("WRONG_STATE", {}, () => "This event is already undone."),
  "undo.nothingToRestore": reason(
    "WRONG_STATE",
    {},
    () =>
      "This event has no gold, days or earlier state to put back. Edit or archive what it made instead.",
  ),
  "undo.blocked": reason(
    "WRONG_STATE",
    { eventId: "saga_e7", summary: "Weaver worked 5 days." },
    ({ summary }) => `A later event must be undone first: ${summary}`,
  ),
  "undo.tooManyBlockers": reason(
    "WRONG_STATE",
    { max: 5_000, eventId: "saga_e7", summary: "Weaver worked 5 days." },
    ({ max, summary }) =>
      `Over ${formatNumber(max)} events stand in the way. A later event must be undone first: ${summary}`,
  ),
  "undo.archivesCrafter": reason(
    "WRONG_STATE",
    { name: "Weaver" },
    ({ name }) =>
      `${name} would be archived with an open project. Finish, cancel or hand it over first.`,
  ),
  "amendment.empty": reason("INVALID_INPUT", {}, () => "Give a new memo or a new game date."),

  "token.unknownCode": reason(
    "NOT_FOUND",
    {},
    () =>
      "This link has been used or has lapsed. Ask the GM for a new one, or make one on a device that is signed in.",
  ),
  "token.expired": reason(
    "WRONG_STATE",
    { label: "Guest" },
    ({ label }) => `The last day of the seat "${label}" has passed. Give it a later one first.`,
  ),
  "token.revoked": reason(
    "WRONG_STATE",
    { label: "Phone" },
    ({ label }) => `${label} is already revoked.`,
  ),
  "token.notAPlayers": reason(
    "INVALID_INPUT",
    {},
    () => "Only a player's seat names characters: a GM acts for all, and an observer for none.",
  ),
  "token.expiryPassed": reason("INVALID_INPUT", {}, () => "That time has already passed."),
  "token.outlastsOwn": reason(
    "INVALID_INPUT",
    { expiresAt: "2030-05-01T18:30:00.000Z" },
    ({ expiresAt }) =>
      `Your own seat expires on ${expiresAt.slice(0, 10)} at ${expiresAt.slice(11, 16)} UTC, and can't make one last longer.`,
  ),

  "gm.sheet": reason("NEEDS_GM", CALL, ({ call }) => `${call} Leave it as it is, or ask the GM.`),
  "gm.locked": reason(
    "NEEDS_GM",
    CALL,
    ({ call }) => `${call} Sheets are locked at this table, so ask the GM.`,
  ),
  "gm.wages": reason(
    "NEEDS_GM",
    CALL,
    ({ call }) => `${call} Wages come from days that the GM passes or banks, so ask the GM.`,
  ),
  "gm.purchase": reason("NEEDS_GM", CALL, ({ call }) => `${call} Ask the GM to buy it.`),
  "gm.start": reason("NEEDS_GM", CALL, ({ call }) => `${call} Ask the GM to start it.`),
  "gm.unsaved": reason(
    "NEEDS_GM",
    CALL,
    ({ call }) => `${call} Save the design as a recipe, and ask the GM to approve it.`,
  ),
  "gm.recipeUnapproved": reason(
    "NEEDS_GM",
    CALL,
    ({ call }) => `${call} Ask the GM to approve the recipe.`,
  ),
  "gm.trapUnapproved": reason(
    "NEEDS_GM",
    CALL,
    ({ call }) => `${call} Ask the GM to approve the trap.`,
  ),
  "gm.declined": reason("NEEDS_GM", CALL, ({ call }) => `${call} The GM declined this design.`),
  "gm.rename": reason(
    "NEEDS_GM",
    { name: "Hat of Disguise" },
    ({ name }) =>
      `"${name}" is a listed item, which this project does not make. Ask the GM to rename it.`,
  ),
  "review.edited": reason(
    "WRONG_STATE",
    { name: "Spear trap" },
    ({ name }) => `${name} was edited after you read it. Read it again.`,
  ),
  "review.nothingToDecline": reason(
    "WRONG_STATE",
    { name: "Spear trap" },
    ({ name }) =>
      `${name} needs no approval at this table, so declining it would stop nobody. Archive it instead.`,
  ),
  "design.authorNeeded": reason(
    "INVALID_INPUT",
    {},
    () => "Say which of your characters the design belongs to.",
  ),

  "import.ambiguous": reason(
    "INVALID_INPUT",
    { names: ["Weaver", "Weaver"], ids: ["saga_a", "saga_b"] },
    ({ names, ids }) =>
      `This file matches ${listed(names.map((name, index) => `${name} (${String(ids[index])})`))}. Name the character to update.`,
  ),
  "import.namesake": reason(
    "INVALID_INPUT",
    { name: "Weaver", id: "saga_a" },
    ({ name, id }) =>
      `This file has only its name in common with the one that ${name} (${id}) came from. To update that character, name it. To add another, give it a name of its own and export it again.`,
  ),
  "import.tooManyItems": reason(
    "INVALID_INPUT",
    { max: 500 },
    ({ max }) =>
      `A file brings at most ${counted(max, "item")}. A stack counts as one. Import it in parts.`,
  ),
};
