import { useDebounce } from "use-debounce";

const PAUSE_MS = 200;

/** The value as it stood when typing last paused, and whether it still stands. */
export function useSettled<Value>(value: Value): [settled: Value, isCurrent: boolean] {
  const json = JSON.stringify([value]);
  const [settled] = useDebounce(json, PAUSE_MS);
  return [(JSON.parse(settled) as [Value])[0], settled === json];
}
