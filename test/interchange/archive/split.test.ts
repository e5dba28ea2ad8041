import { Readable } from "node:stream";
import fc from "fast-check";
import { expect, it } from "vitest";
import { splitDocument } from "../../../src/interchange/archive/split.js";
import type { Spool } from "../../../src/interchange/archive/spool.js";

/** The document put together again, from bytes that came `size` at a time. */
async function reassembled(text: string, size: number) {
  const bytes = Buffer.from(text);
  const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
    bytes.subarray(index * size, (index + 1) * size),
  );
  const blocks: [string, string[]][] = [];
  const spool = { add: (...block: [string, string[]]) => blocks.push(block) } as unknown as Spool;
  const document: any = await splitDocument(Readable.from(chunks), spool);
  for (const [section, records] of blocks)
    document[section].push(...JSON.parse(`[${records.join()}]`));
  return document;
}

const tricky = fc.string({
  unit: fc.constantFrom("\\", '"', "[", "]", "{", "}", ",", ":", "\n", "é", "😀"),
});
const value = fc.oneof(tricky, fc.jsonValue({ maxDepth: 3 }), fc.dictionary(tricky, tricky));
const document = fc.record({ events: fc.array(value), campaign: value, items: fc.array(value) });

it("reads what JSON.parse reads, whatever its layout and however it arrives", () =>
  fc.assert(
    fc.asyncProperty(
      document,
      fc.nat(2),
      fc.integer({ min: 1, max: 200 }),
      async (given, indent, size) => {
        const text = JSON.stringify(given, null, indent);
        expect(await reassembled(text, size)).toEqual(JSON.parse(text));
      },
    ),
    { seed: 1, numRuns: 100 },
  ));

it.each([
  '{"a":[1,]}',
  '{"a":[,1]}',
  '{"a":[1}}',
  '{"a":[{]]}',
  '{"a":[1] "b":[]}',
  '{"a":[1 2]}',
  "{}]",
])("refuses %s", (text) => expect(reassembled(text, 3)).rejects.toThrow("is not valid JSON"));
