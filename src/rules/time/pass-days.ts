// What a stretch of downtime comes to, played a day at a time. A day depends only on its number and
// on how the day before ended, so the same days end the same however they are split.
import { type Copper, copper } from "../money.js";
import { daysRemaining, dcToRoll, type ProjectTerms } from "../projects/downtime.js";
import { WORKDAYS_PER_WEEK } from "../quotes.js";
import type { DailyRates } from "./activities.js";
import { type Lifestyle, LIFESTYLE_COSTS } from "./lifestyles.js";
import { type Planner, plansAmong, type Staffed } from "./plans.js";

const DAYS_PER_WEEK = 7;
/** Ten years: the most that passes at once, and as far as a forecast looks. */
export const MAX_DAYS_TO_PASS = 3_650;

export interface CharacterAtLeisure extends Planner {
  balance: Copper;
  lifestyle: Lifestyle | null;
}

export interface OpenProject extends Staffed, ProjectTerms, DailyRates {}

/** Both lists are oldest first. */
export interface Party<Character, Project> {
  /** The days that have passed so far. */
  day: number;
  workdaysPerWeek: number;
  characters: readonly Character[];
  projects: readonly Project[];
}

/** A project, as all who work on it leave it. */
export interface Progress<Project> {
  project: Project;
  daysLeft: number;
  finishedOn: number | null;
}

/** One character's share of one project. */
export interface Stint<Project> {
  progress: Progress<Project>;
  days: number;
  /** The sixth and seventh days of a week. */
  overtimeDays: number;
  /** Why it could not take a day that was offered to it. */
  passedOverFor: "CRAFT_CHECK" | "COST" | null;
}

/** How one character spent the days. */
export interface Downtime<Character, Project> {
  character: Character;
  balance: Copper;
  lifestyleCost: Copper;
  daysUnpaid: number;
  daysIdle: number;
  /** One for each project of the plan, in its order. */
  stints: Stint<Project>[];
}

export function passDays<Character extends CharacterAtLeisure, Project extends OpenProject>(
  party: Party<Character, Project>,
  days: number,
): Downtime<Character, Project>[] {
  const downtimes = beforeTheFirstDay(party);
  for (let day = party.day + 1; day <= party.day + days; day++) {
    for (const downtime of downtimes) {
      payForLifestyle(downtime);
      if (weekdayOf(day) < party.workdaysPerWeek) work(downtime, day);
    }
  }
  return downtimes;
}

/** By project id, the day that each ends if everyone follows their plan for ten years. */
export function finishingDays(party: Party<CharacterAtLeisure, OpenProject>): Map<string, number> {
  const stints = passDays(party, MAX_DAYS_TO_PASS).flatMap((downtime) => downtime.stints);
  return new Map(
    stints.flatMap(({ progress: { project, finishedOn } }) =>
      finishedOn === null ? [] : [[project.id, finishedOn]],
    ),
  );
}

/** Who can't pay for the whole day pays nothing. */
function payForLifestyle(downtime: Downtime<CharacterAtLeisure, unknown>): void {
  const { lifestyle } = downtime.character;
  if (lifestyle === null) return;
  const cost = LIFESTYLE_COSTS[lifestyle];
  if (downtime.balance < cost) {
    downtime.daysUnpaid += 1;
  } else {
    downtime.balance = copper(downtime.balance - cost);
    downtime.lifestyleCost = copper(downtime.lifestyleCost + cost);
  }
}

/** The day goes to the first project of the plan that can take it. */
function work(downtime: Downtime<unknown, OpenProject>, day: number): void {
  for (const stint of downtime.stints) {
    const { progress } = stint;
    const { project } = progress;
    if (progress.daysLeft === 0) continue;
    if (dcToRoll(project) !== null) {
      stint.passedOverFor = "CRAFT_CHECK";
    } else if (downtime.balance < project.costPerDay) {
      stint.passedOverFor = "COST";
    } else {
      downtime.balance = copper(downtime.balance - project.costPerDay + project.incomePerDay);
      stint.days += 1;
      if (weekdayOf(day) >= WORKDAYS_PER_WEEK) stint.overtimeDays += 1;
      progress.daysLeft -= 1;
      if (progress.daysLeft === 0) progress.finishedOn = day;
      return;
    }
  }
  downtime.daysIdle += 1;
}

/** From 0. The campaign's day 1 starts a week. */
function weekdayOf(day: number): number {
  return (day - 1) % DAYS_PER_WEEK;
}

function beforeTheFirstDay<Character extends CharacterAtLeisure, Project extends OpenProject>({
  characters,
  projects,
}: Party<Character, Project>): Downtime<Character, Project>[] {
  const planOf = plansAmong(
    projects.map((project) => {
      const { id, crafterId, assistantIds } = project;
      const progress = { project, daysLeft: daysRemaining(project), finishedOn: null };
      return { id, crafterId, assistantIds, progress };
    }),
  );
  return characters.map((character) => ({
    character,
    balance: character.balance,
    lifestyleCost: copper(0),
    daysUnpaid: 0,
    daysIdle: 0,
    stints: planOf(character).map(({ progress }) => ({
      progress,
      days: 0,
      overtimeDays: 0,
      passedOverFor: null,
    })),
  }));
}
