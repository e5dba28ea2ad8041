// Takes a large JSON document apart as it arrives, whatever its layout or the order of its keys.
import { getManyValues, none } from "stream-chain/defs.js";
import { Assembler } from "stream-json/core/assembler.js";
import { jsonParser } from "stream-json/core/parser.js";
import type { Refusal } from "../../engine/errors.js";
import { formatNumber } from "../../rules/wording.js";
import { placeOf, refusal } from "./faults.js";
import type { Spool } from "./spool.js";

const MAX_RECORD_LENGTH = 16_000_000;
const MAX_DEPTH = 32;
const BLOCK_BYTES = 256 * 1024;

/** The parser's errors give no place, so it is fed a line, or part of a long one, at a time. */
const PIECES = /[^\n]{1,4096}\n?|\n/g;

/** Moves the records of each top-level list to `spool`, and returns the document without them. */
export async function splitDocument(
  bytes: AsyncIterable<Uint8Array>,
  spool: Spool,
): Promise<unknown> {
  const splitter = new Splitter();
  const flush = async (): Promise<void> => {
    for (const [section, records] of splitter.take()) await spool.add(section, records);
  };
  let unflushedBytes = 0;
  for await (const chunk of bytes) {
    splitter.write(chunk);
    unflushedBytes += chunk.length;
    if (unflushedBytes < BLOCK_BYTES) continue;
    await flush();
    unflushedBytes = 0;
  }
  const outline = splitter.end();
  await flush();
  return outline;
}

class Splitter {
  private readonly decoder = new TextDecoder("utf-8", { fatal: true });
  private readonly tokenize = jsonParser({ streamValues: false, maxDepth: MAX_DEPTH });
  private readonly assembler = new Assembler();
  private records = new Map<string, unknown[]>();
  private last = { section: "", index: -1 };
  private line = 1;
  private lengthSinceRecord = 0;

  write(chunk: Uint8Array): void {
    for (const piece of this.decode(chunk).match(PIECES) ?? []) {
      this.lengthSinceRecord += piece.length;
      if (this.lengthSinceRecord > MAX_RECORD_LENGTH) {
        throw this.refusal(`has a record of over ${formatNumber(MAX_RECORD_LENGTH)} characters`);
      }
      this.parse(piece, "is not valid JSON");
      if (piece.endsWith("\n")) this.line += 1;
    }
  }

  /** The records that have been read since the last call. */
  take(): Map<string, unknown[]> {
    const { records } = this;
    this.records = new Map();
    return records;
  }

  end(): unknown {
    this.parse(none, this.assembler.done ? "is empty, or is not JSON" : "is cut short");
    return this.assembler.current;
  }

  private decode(chunk: Uint8Array): string {
    try {
      return this.decoder.decode(chunk, { stream: true });
    } catch {
      throw refusal("archive.notText", {});
    }
  }

  private parse(piece: string | typeof none, fault: string): void {
    const { assembler } = this;
    let tokens;
    try {
      // Its types leave out `none`, by which it is told of the end.
      tokens = this.tokenize(piece as string);
    } catch (error) {
      throw this.refusal(error instanceof RangeError ? `nests more than ${MAX_DEPTH} deep` : fault);
    }
    for (const token of tokens === none ? [] : getManyValues(tokens)) {
      const { depth, current } = assembler.consume(token);
      if (depth === 2 && Array.isArray(current) && current.length > 0) {
        this.keep(String(assembler.path[0]), current.pop());
      }
    }
  }

  private keep(section: string, record: unknown): void {
    const records = this.records.get(section) ?? [];
    records.push(record);
    this.records.set(section, records);
    this.last = { section, index: section === this.last.section ? this.last.index + 1 : 0 };
    this.lengthSinceRecord = 0;
  }

  private refusal(fault: string): Refusal {
    const { section, index } = this.last;
    const after = index < 0 ? "" : placeOf([section, index]);
    return refusal("archive.damaged", { fault, line: this.line, after });
  }
}
