// What a stretch of downtime comes to, played a day at a time. A day depends only on its number and
// on how the day before ended, so the same days end the same however they are split.
import { type Copper, copper } from "../money.js";
import { daysRemaining, dcToRoll, type ProjectTerms } from "../projects/downtime.js";
import type { Steps } from "../steps.js";
import type { DailyRates } from "./activities.js";
import { type Lifestyle, LIFESTYLE_COSTS } from "./lifestyles.js";
import { type Planner, plansAmong, type Staffed } from "./plans.js";
import {
  type Account,
  openAccounts,
  type OrderTerms,
  type Purse,
  settle,
} from "./standing-orders.js";
import { isOvertime, type Week, weekdayOf } from "./week.js";

/** Ten years: the most that passes at once, and as far as a forecast looks. */
export const MAX_DAYS_TO_PASS = 3_650;

export interface CharacterAtLeisure extends Planner {
  balance: Copper;
  lifestyle: Lifestyle | null;
}

export interface OpenProject extends Staffed, ProjectTerms, DailyRates {}

/** Each list is oldest first. */
export interface Party<Character, Project, Order = OrderTerms> {
  /** The days that have passed so far. */
  day: number;
  week: Week;
  /** Those at leisure. */
  characters: readonly Character[];
  /** The treasury, and the characters who are away. Only standing orders reach them. */
  otherPurses: readonly Readonly<Purse>[];
  projects: readonly Project[];
  orders: readonly Order[];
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
  overtimeDays: number;
  /** Why it could not take a day that was offered to it. */
  passedOverFor: "CRAFT_CHECK" | "COST" | null;
}

/** How one character spent the days. */
export interface Downtime<Character, Project> {
  character: Character;
  purse: Purse;
  lifestyleCost: Copper;
  daysUnpaid: number;
  daysIdle: number;
  /** One for each project of the plan, in its order. */
  stints: Stint<Project>[];
}

/** The days that have been played, up to and including `day`. */
export interface Stretch<Character, Project, Order = OrderTerms> {
  day: number;
  week: Week;
  downtimes: Downtime<Character, Project>[];
  accounts: Account<Order>[];
}

/** It yields after each day, as ten years of a large party take too long to go without a pause. */
export function* passDays<
  Character extends CharacterAtLeisure,
  Project extends OpenProject,
  Order extends OrderTerms,
>(
  party: Party<Character, Project, Order>,
  days: number,
): Steps<Stretch<Character, Project, Order>> {
  const stretch = beforeTheFirstDay(party);
  for (let left = days; left > 0; left--) {
    passDay(stretch);
    yield;
  }
  return stretch;
}

export function passDay(stretch: Stretch<CharacterAtLeisure, OpenProject>): void {
  const day = ++stretch.day;
  const { week } = stretch;
  const weekday = weekdayOf(week, day);
  const overtime = isOvertime(week, weekday);
  for (const downtime of stretch.downtimes) {
    payForLifestyle(downtime);
    if (weekday < week.workdaysPerWeek) work(downtime, day, overtime);
  }
  for (const account of stretch.accounts) settle(account, day);
}

/** Who can't pay for the whole day pays nothing. */
function payForLifestyle(downtime: Downtime<CharacterAtLeisure, unknown>): void {
  const { lifestyle } = downtime.character;
  if (lifestyle === null) return;
  const cost = LIFESTYLE_COSTS[lifestyle];
  if (downtime.purse.balance < cost) {
    downtime.daysUnpaid += 1;
  } else {
    downtime.purse.balance = copper(downtime.purse.balance - cost);
    downtime.lifestyleCost = copper(downtime.lifestyleCost + cost);
  }
}

/** The day goes to the first project of the plan that can take it. */
function work(downtime: Downtime<unknown, OpenProject>, day: number, overtime: boolean): void {
  for (const stint of downtime.stints) {
    const { progress } = stint;
    const { project } = progress;
    if (progress.daysLeft === 0) continue;
    if (dcToRoll(project) !== null) {
      stint.passedOverFor = "CRAFT_CHECK";
    } else if (downtime.purse.balance < project.costPerDay) {
      stint.passedOverFor = "COST";
    } else {
      downtime.purse.balance = copper(
        downtime.purse.balance - project.costPerDay + project.incomePerDay,
      );
      stint.days += 1;
      if (overtime) stint.overtimeDays += 1;
      progress.daysLeft -= 1;
      if (progress.daysLeft === 0) progress.finishedOn = day;
      return;
    }
  }
  downtime.daysIdle += 1;
}

export function beforeTheFirstDay<
  Character extends CharacterAtLeisure,
  Project extends OpenProject,
  Order extends OrderTerms,
>(party: Party<Character, Project, Order>): Stretch<Character, Project, Order> {
  const planOf = plansAmong(
    party.projects.map((project) => {
      const { id, crafterId, assistantIds } = project;
      return { id, crafterId, assistantIds, progress: progressOn(project) };
    }),
  );
  const downtimes = party.characters.map((character) => ({
    character,
    purse: { id: character.id, balance: character.balance },
    lifestyleCost: copper(0),
    daysUnpaid: 0,
    daysIdle: 0,
    stints: planOf(character).map(({ progress }) => stintOn(progress)),
  }));
  const purses = [
    ...downtimes.map(({ purse }) => purse),
    ...party.otherPurses.map(({ id, balance }) => ({ id, balance })),
  ];
  const { day, week, orders } = party;
  return { day, week, downtimes, accounts: openAccounts(orders, purses) };
}

export function progressOn<Project extends OpenProject>(project: Project): Progress<Project> {
  return { project, daysLeft: daysRemaining(project), finishedOn: null };
}

export function stintOn<Project>(progress: Progress<Project>): Stint<Project> {
  return { progress, days: 0, overtimeDays: 0, passedOverFor: null };
}
