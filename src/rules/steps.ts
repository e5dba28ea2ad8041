/** Long work, as a generator that yields wherever a server may pause it to hear other requests. */
export type Steps<Result> = Generator<void, Result>;

export function atOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** `map`, with a step for each item. */
export function* mapInSteps<Item, Value>(
  items: Iterable<Item>,
  convert: (item: Item) => Value,
): Steps<Value[]> {
  const values = [];
  for (const item of items) {
    values.push(convert(item));
    yield;
  }
  return values;
}
