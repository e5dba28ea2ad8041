interface Balance {
  at: string | null;
  day: number | null;
  date: string | null;
  balance: { cp: number };
}

export interface Total {
  day: number | null;
  date: string | null;
  cp: number;
}

/** What several purses held together after each change. Both sides of a payment count as one. */
export function totalsOf(histories: Balance[][]): Total[] {
  const changes = histories.flatMap((history) => {
    const seen = history.filter(({ at }) => at !== null);
    return seen.map(({ at, balance, ...when }, index) => ({
      ...when,
      time: Date.parse(at ?? ""),
      gain: balance.cp - (seen[index - 1]?.balance.cp ?? 0),
    }));
  });
  const totals = new Map<number, Total>();
  let cp = 0;
  for (const { time, gain, day, date } of changes.sort((a, b) => a.time - b.time)) {
    cp += gain;
    totals.set(time, { day, date, cp });
  }
  return [...totals.values()];
}
