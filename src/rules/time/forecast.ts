// What the days will bring if everyone stays at leisure, found by playing them as `passDays` does.
import { type Copper, copper } from "../money.js";
import { dcToRoll, type ProjectTerms } from "../projects/downtime.js";
import type { Steps } from "../steps.js";
import {
  beforeTheFirstDay,
  type CharacterAtLeisure,
  MAX_DAYS_TO_PASS,
  type OpenProject,
  type Party,
  passDay,
  passDays,
  progressOn,
  stintOn,
} from "./pass-days.js";
import { workersOn } from "./plans.js";

type AnyParty = Party<CharacterAtLeisure, OpenProject>;

/** A project that is not yet started. */
export interface Prospect extends Omit<ProjectTerms, "daysDone"> {
  price: Copper;
}

/** A day that is more than ten years off is null. */
export interface Forecast {
  shortfall: Copper;
  affordableOn: number | null;
  finishesOn: number | null;
}

/** By project id, the day that each ends, if it does within ten years. */
export function* finishingDays(party: AnyParty): Steps<Map<string, number>> {
  const { downtimes } = yield* passDays(party, MAX_DAYS_TO_PASS);
  const stints = downtimes.flatMap(({ stints }) => stints);
  return new Map(
    stints.flatMap(({ progress: { project, finishedOn } }) =>
      finishedOn === null ? [] : [[project.id, finishedOn]],
    ),
  );
}

/** The crafter starts it as soon as a day ends with the price in hand, and puts it first. */
export function* forecast(party: AnyParty, crafterId: string, prospect: Prospect): Steps<Forecast> {
  const stretch = beforeTheFirstDay(party);
  const crafter = stretch.downtimes.find(({ character }) => character.id === crafterId);
  if (!crafter) throw new RangeError(`Expected ${crafterId} to be at leisure.`);
  function* dayWhen(isSo: () => boolean): Steps<number | null> {
    while (!isSo() && stretch.day < party.day + MAX_DAYS_TO_PASS) {
      passDay(stretch);
      yield;
    }
    return isSo() ? stretch.day : null;
  }

  const { price, ...terms } = prospect;
  const shortfall = copper(Math.max(0, price - crafter.purse.balance));
  const affordableOn = yield* dayWhen(() => crafter.purse.balance >= price);
  const project = { ...terms, ...NEW_PROJECT, crafterId };
  if (affordableOn === null || dcToRoll(project) !== null)
    return { shortfall, affordableOn, finishesOn: null };

  const progress = progressOn<OpenProject>(project);
  crafter.purse.balance = copper(crafter.purse.balance - price);
  crafter.stints.unshift(stintOn(progress));
  return { shortfall, affordableOn, finishesOn: yield* dayWhen(() => progress.daysLeft === 0) };
}

const NEW_PROJECT = {
  id: "",
  assistantIds: [],
  daysDone: 0,
  costPerDay: copper(0),
  incomePerDay: copper(0),
};

/** Only those who can change this character's days, through any chain of orders and shared work. */
export function partyAround(party: AnyParty, characterId: string): AnyParty {
  const dependsOn = new Map<string, Set<string>>();
  const link = (id: string | null, otherId: string | null): void => {
    if (id !== null && otherId !== null)
      dependsOn.set(id, (dependsOn.get(id) ?? new Set<string>()).add(otherId));
  };
  for (const { fromOwnerId, toOwnerId } of party.orders) link(toOwnerId, fromOwnerId);
  for (const { crafterId, assistantIds } of party.projects) {
    for (const assistantId of assistantIds) {
      link(crafterId, assistantId);
      link(assistantId, crafterId);
    }
  }
  const near = new Set<string | null>([characterId]);
  for (const id of near) for (const other of dependsOn.get(id ?? "") ?? []) near.add(other);

  const isNear = ({ id }: { id: string }): boolean => near.has(id);
  return {
    ...party,
    characters: party.characters.filter(isNear),
    otherPurses: [...party.otherPurses, ...party.characters.filter((each) => !isNear(each))],
    projects: party.projects.filter((project) => workersOn(project).some((id) => near.has(id))),
    orders: party.orders.filter(
      (order) => near.has(order.fromOwnerId) || near.has(order.toOwnerId),
    ),
  };
}
