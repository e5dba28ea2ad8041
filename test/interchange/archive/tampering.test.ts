// test/durability/tampering.test.ts changes every other field, which takes longer.
import { it } from "vitest";
import { everyField, expectEachRefused } from "./fields.js";
import { useSession } from "./support.js";

const session = useSession();

it("refuses a reference to something that the archive lacks", () => {
  const references = everyField().filter(({ path }) => /Id$|Ids\.\d+$/.test(path));
  return expectEachRefused(session, references, () => "saga_missing");
});

it("refuses a balance, an entry or a count of days that the history doesn't bear out", () => {
  const derived =
    /\.(treasuryCp|balanceCp|amountCp|balanceAfterCp|downtimeDays|daysDone|eventCount)$/;
  const figures = everyField().filter(({ path }) => derived.test(path));
  return expectEachRefused(session, figures, (value: number) => value + 1);
});
