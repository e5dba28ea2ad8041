// A whole campaign as simply as it can be told. It uses none of the product's rules.
import {
  countsOf,
  DAILY_CHARGES,
  FULL_CHARGES,
  type Holdings,
  nothingHeld,
} from "../durability/inventory-model.js";
import { SnapshotModel } from "../durability/snapshot-model.js";

export interface Project {
  kind: "SCARF" | "TRAP" | "ACTIVITY";
  crafter: string;
  payer: string;
  assistants: string[];
  paidCp: number;
  daysLeft: number;
  /** What a day's work earns, or costs if it is negative. */
  dailyCp: number;
  trap?: { id: string; statusBefore: string };
}

/** It has no end. `owed` counts instalments. */
export interface Order {
  payer: string;
  payee: string;
  cp: number;
  everyDays: number;
  nextDay: number;
  owed: number;
}

/** Each record is by id, oldest first, and holds only what is in use. */
export interface State extends Holdings {
  day: number;
  isArchived: boolean;
  gold: Record<string, number>;
  days: Record<string, number>;
  candles: Record<string, number>;
  /** By owner, the item that holds their gems while they have any. */
  stacks: Record<string, string>;
  /** By the project that made it. */
  scarves: Record<string, { itemId?: string; owner: string; isAttuned: boolean }>;
  projects: Record<string, Project>;
  plans: Record<string, { first: string[]; lifestyleCp: number }>;
  orders: Record<string, Order>;
  traps: Record<string, { status: string; designer?: string; isRevealed: boolean }>;
  recipes: Record<string, { author: string }>;
  /** Those that wait, each for a grant of gold. */
  proposals: Record<string, { owner: string; cp: number }>;
  /** The characters who are not of the party. */
  visitors: Record<string, { isHidden: boolean }>;
  guestTokens: Record<string, object>;
  webhooks: Record<string, object>;
  spareCampaigns: Record<string, object>;
  saved: { spell: boolean; workshop: boolean; magicItem: boolean };
  shops: Record<string, { pricePercent: number }>;
}

/** In place of the id of the thing that a step makes, until the answer gives it. */
export const NEW = "new";

export function newModel(treasury: string, party: readonly string[], startingCp: number) {
  const each = (value: number) => Object.fromEntries(party.map((id) => [id, value]));
  const state: State = {
    ...nothingHeld([treasury, ...party]),
    day: 0,
    isArchived: false,
    gold: { [treasury]: 0, ...each(startingCp) },
    days: each(0),
    candles: {},
    stacks: {},
    scarves: {},
    projects: {},
    plans: {},
    orders: {},
    traps: {},
    recipes: {},
    proposals: {},
    visitors: {},
    guestTokens: {},
    webhooks: {},
    spareCampaigns: {},
    saved: { spell: false, workshop: false, magicItem: false },
    shops: {},
  };
  return new SnapshotModel(state, allCountsOf);
}

export function allCountsOf(state: State): number[] {
  return [...countsOf(state), ...Object.values(state.gold), ...Object.values(state.days)];
}

export function add(counts: Record<string, number>, id: string, by: number) {
  counts[id] = (counts[id] ?? 0) + by;
}

export function amend<Thing>(things: Record<string, Thing>, id: string, changes: Partial<Thing>) {
  things[id] = { ...things[id], ...changes } as Thing;
}

export function remove(things: Record<string, unknown>, id: string) {
  Reflect.deleteProperty(things, id);
}

export function sizeOf(things: Record<string, unknown>): number {
  return Object.keys(things).length;
}

export function recharge({ wands }: State, id: string, by: number) {
  amend(wands, id, { charges: Math.min(FULL_CHARGES, Number(wands[id]?.charges) + by) });
}

/** Days of work on a project, which ends with the last that it needs. */
export function work(state: State, id: string, worker: string, days: number) {
  const project = state.projects[id] as Project;
  add(state.gold, worker, project.dailyCp * days);
  project.daysLeft -= days;
  if (project.daysLeft > 0) return;
  remove(state.projects, id);
  if (project.kind === "SCARF") state.scarves[id] = { owner: project.crafter, isAttuned: false };
  if (project.trap) amend(state.traps, project.trap.id, { status: "ARMED" });
}

/** A character's open projects, own or assisted, oldest first. */
export function projectsOf({ projects }: State, worker: string): string[] {
  return Object.entries(projects)
    .filter(([, { crafter, assistants }]) => [crafter, ...assistants].includes(worker))
    .map(([id]) => id);
}

export function passOneDay(state: State, party: readonly string[]) {
  const isWorkday = state.day++ % 7 < 5;
  for (const id of party) {
    const { first = [], lifestyleCp = 0 } = state.plans[id] ?? {};
    const canPay = (cp: number) => Number(state.gold[id]) >= cp;
    if (canPay(lifestyleCp)) add(state.gold, id, -lifestyleCp);
    if (!isWorkday) continue;
    const open = projectsOf(state, id);
    const projectId = [...first, ...open].find(
      (each) => open.includes(each) && canPay(-Number(state.projects[each]?.dailyCp)),
    );
    if (projectId) work(state, projectId, id, 1);
    else add(state.days, id, 1);
  }
  for (const order of Object.values(state.orders)) {
    if (order.nextDay === state.day) {
      order.nextDay += order.everyDays;
      order.owed += 1;
    }
    for (; order.owed > 0 && Number(state.gold[order.payer]) >= order.cp; order.owed--) {
      add(state.gold, order.payer, -order.cp);
      add(state.gold, order.payee, order.cp);
    }
  }
  for (const id of Object.keys(state.wands)) recharge(state, id, DAILY_CHARGES);
}
