// Casting times and durations are text in the books' spelling: "1 action", "10 minutes".
import { UnreadableInput } from "../problems.js";
import { counted } from "../wording.js";

export const SECONDS_PER = { day: 86_400, hour: 3_600, minute: 60, round: 6, second: 1 } as const;
type Unit = keyof typeof SECONDS_PER;

/** Longest first. */
const UNITS = Object.keys(SECONDS_PER) as Unit[];

const TIME =
  /^(\d{1,3}(?:,?\d{3})?) ?(d|days?|h|hrs?|hours?|m|mins?|minutes?|rounds?|s|secs?|seconds?)\.?$/;

/** Null for what is no length of time, such as "1 action" or "Until dispelled". */
export function secondsOf(time: string): number | null {
  const [, figure = "", word = ""] = TIME.exec(time) ?? [];
  const unit = UNITS.find((each) => each[0] === word[0]);
  return unit ? Number(figure.replace(",", "")) * SECONDS_PER[unit] : null;
}

/** In the longest unit that is exact. The books write one day as "24 hours". */
export function timeText(seconds: number): string {
  if (seconds === SECONDS_PER.day) return "24 hours";
  const unit = UNITS.find((each) => seconds % SECONDS_PER[each] === 0) ?? "second";
  return counted(seconds / SECONDS_PER[unit], unit);
}

export function readCastingTime(typed: string): string {
  const text = typed.toLowerCase().replace(/ or ritual$/, "");
  const action = /^(?:1 |one |an? )?(action|bonus action|reaction)(?:$|,)/.exec(text)?.[1];
  return action
    ? `1 ${action}`
    : readTime(
        text,
        `"${typed}" is not a casting time. Write it like "1 action", "1 bonus action", "1 reaction" or "10 minutes".`,
      );
}

export function readDuration(typed: string): string {
  const text = typed.toLowerCase().replace(/^(concentration,? )?(up to )?/, "");
  if (/^instant(aneous)?$/.test(text)) return "Instantaneous";
  if (/^(until dispelled|permanent)/.test(text)) return "Until dispelled";
  if (text === "special") return "Special";
  return readTime(
    text,
    `"${typed}" is not a duration. Write it like "Instantaneous", "1 hour", "Until dispelled" or "Special".`,
  );
}

function readTime(text: string, refusal: string): string {
  const seconds = secondsOf(text);
  if (!seconds) throw new UnreadableInput(refusal);
  return timeText(seconds);
}
