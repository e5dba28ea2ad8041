// An exact knapsack with two budgets and a set number of things, at most one of each name.
//
// The names are taken one at a time, highest rating first. Of the selections with the same count
// and sum of ratings, one that costs more and takes longer than another can never end better. So
// each count and sum keeps only its frontier: the selections that are each dearer but quicker than
// the last. A sum that can no longer reach the best so far is dropped.

export interface Choice {
  name: string;
  /** A whole number above 0. */
  rating: number;
  cost: number;
  days: number;
}

export interface Budget {
  count: number;
  cost: number;
  days: number;
}

/** A linked list, with its totals. */
interface Selection {
  cost: number;
  days: number;
  last: Choice | null;
  rest: Selection | null;
}

/** By the sum of ratings, each cheapest first. */
type Frontiers = (Selection[] | undefined)[];

/** The highest sum of ratings, then the cheapest, then the quickest. Null if nothing fits. */
export function bestSelection<Each extends Choice>(
  choices: readonly Each[],
  budget: Budget,
): Each[] | null {
  const byCount: Frontiers[] = [[[{ cost: 0, days: 0, last: null, rest: null }]]];
  const useful = choices
    .filter((choice) => !isOutclassed(choice, choices, budget))
    .sort((a, b) => b.rating - a.rating);
  const leaders = useful.filter((each) => each === useful.find(({ name }) => name === each.name));
  for (const [index, leader] of leaders.entries()) {
    const namesakes = useful.filter(({ name }) => name === leader.name);
    const tooFewToFinish = Math.max(0, budget.count - (leaders.length - index));
    const toBeat = byCount[budget.count]?.findLastIndex((frontier) => frontier?.length) ?? 0;
    // Downwards, so that a selection never gains the same name twice.
    for (let count = Math.min(index + 1, budget.count); count > tooFewToFinish; count--) {
      const frontiers = (byCount[count] ??= []);
      const stillToGain = sumOfRatings(leaders.slice(index + 1, index + 1 + budget.count - count));
      for (const choice of namesakes) {
        byCount[count - 1]?.forEach((shorter, rating) => {
          const sum = rating + choice.rating;
          if (shorter?.length && sum + stillToGain >= toBeat)
            frontiers[sum] = merge(frontiers[sum] ?? [], shorter, choice, budget);
        });
      }
    }
  }
  const best = byCount[budget.count]?.findLast((frontier) => frontier?.length)?.[0];
  if (!best) return null;
  const chosen = new Set<Choice | null>();
  for (let link: Selection | null = best; link; link = link.rest) chosen.add(link.last);
  return choices.filter((choice) => chosen.has(choice));
}

/** Whether so many names are better that any selection with this choice leaves one of them free. */
function isOutclassed(choice: Choice, choices: readonly Choice[], budget: Budget): boolean {
  const better = choices.filter(
    ({ rating, cost, days }) =>
      (rating > choice.rating || (rating === choice.rating && cost < choice.cost)) &&
      cost <= choice.cost &&
      (days <= choice.days || budget.days === Infinity),
  );
  return new Set(better.map(({ name }) => name)).size >= budget.count;
}

export function sumOfRatings(choices: readonly Choice[]): number {
  return choices.reduce((total, { rating }) => total + rating, 0);
}

/** The frontier of `kept` together with each of `shorter` plus the choice. */
function merge(
  kept: readonly Selection[],
  shorter: readonly Selection[],
  choice: Choice,
  budget: Budget,
): Selection[] {
  const frontier: Selection[] = [];
  let next = 0;
  for (const rest of shorter) {
    const cost = rest.cost + choice.cost;
    const days = rest.days + choice.days;
    if (cost > budget.cost) break;
    for (let old = kept[next]; old && comesFirst(old, cost, days); old = kept[++next]) {
      if (isWorthKeeping(old.days, frontier, budget)) frontier.push(old);
    }
    if (isWorthKeeping(days, frontier, budget)) frontier.push({ cost, days, last: choice, rest });
  }
  for (let old = kept[next]; old; old = kept[++next]) {
    if (isWorthKeeping(old.days, frontier, budget)) frontier.push(old);
  }
  return frontier;
}

/** With no deadline, being quicker is no reason to keep a dearer selection. */
function isWorthKeeping(days: number, cheaper: readonly Selection[], budget: Budget): boolean {
  const last = cheaper.at(-1);
  return last ? days < last.days && budget.days < Infinity : days <= budget.days;
}

function comesFirst(selection: Selection, cost: number, days: number): boolean {
  return selection.cost < cost || (selection.cost === cost && selection.days <= days);
}
