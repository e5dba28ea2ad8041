/** Few enough to hold in memory with all that they bring, and for one statement to take. */
export const CHUNK_SIZE = 500;

export function* chunksOf<Value>(values: readonly Value[]): Generator<Value[]> {
  for (let start = 0; start < values.length; start += CHUNK_SIZE) {
    yield values.slice(start, start + CHUNK_SIZE);
  }
}

/** Each id once, as filters for as many statements as it takes. */
export function* inChunks<Id = string>(ids: Iterable<Id>): Generator<{ in: Id[] }> {
  for (const chunk of chunksOf([...new Set(ids)])) yield { in: chunk };
}

/** `Map.groupBy`, which Node 20 lacks. */
export function grouped<Key, Value>(
  values: Iterable<Value>,
  keyOf: (value: Value) => Key,
): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>();
  for (const value of values) {
    const key = keyOf(value);
    const group = groups.get(key) ?? [];
    group.push(value);
    groups.set(key, group);
  }
  return groups;
}
