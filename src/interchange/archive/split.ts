// Takes a large JSON document apart as it arrives, whatever its layout or the order of its keys.
import { JSONParser, TokenType } from "@streamparser/json";
import { Refusal } from "../../campaign/errors.js";
import { formatNumber } from "../../rules/wording.js";
import { placeOf, refusal } from "./faults.js";
import type { Spool } from "./spool.js";

export const MAX_RECORD_LENGTH = 4_000_000;
const MAX_DEPTH = 32;
const BLOCK_LENGTH = 256 * 1024;

const DEPTH_CHANGE = new Map([
  [TokenType.LEFT_BRACE, 1],
  [TokenType.LEFT_BRACKET, 1],
  [TokenType.RIGHT_BRACE, -1],
  [TokenType.RIGHT_BRACKET, -1],
]);

/** Moves the records of each top-level list to `spool`, and returns the document without them. */
export async function splitDocument(
  bytes: AsyncIterable<Uint8Array>,
  spool: Spool,
): Promise<unknown> {
  const splitter = new Splitter();
  const flush = async (): Promise<void> => {
    for (const [section, records] of splitter.take()) await spool.add(section, records);
  };
  let unflushed = 0;
  for await (const chunk of bytes) {
    splitter.write(chunk);
    unflushed += chunk.length;
    if (unflushed < BLOCK_LENGTH) continue;
    await flush();
    unflushed = 0;
  }
  await flush();
  return splitter.outline();
}

class Splitter {
  private readonly decoder = new TextDecoder("utf-8", { fatal: true });
  private readonly parser = new JSONParser({ paths: ["$", "$.*.*"] });
  private records = new Map<string, unknown[]>();
  private root: unknown;
  private lastRecord: [section: string, index: number] | null = null;
  private offset = 0;
  private depth = 0;
  private lengthSinceRecord = 0;

  constructor() {
    this.parser.onToken = ({ token, offset }) => {
      this.offset = offset;
      this.depth += DEPTH_CHANGE.get(token) ?? 0;
      if (this.depth > MAX_DEPTH) throw this.refusal(`nests more than ${MAX_DEPTH} deep`);
    };
    this.parser.onValue = ({ value, key, parent, stack }) => {
      if (stack.length === 0) this.root = value;
      else if (Array.isArray(parent)) this.keep(String(stack[1]?.key), Number(key), parent.pop());
    };
  }

  write(chunk: Uint8Array): void {
    try {
      const text = this.decoder.decode(chunk, { stream: true });
      // The parser drops U+FEFF from inside a string, as if it were a byte-order mark.
      this.parser.write(text.replaceAll("\uFEFF", "\\uFEFF"));
      this.lengthSinceRecord += text.length;
    } catch (error) {
      if (error instanceof Refusal) throw error;
      throw this.refusal(error instanceof TypeError ? "is not UTF-8 text" : "is not valid JSON");
    }
    if (this.lengthSinceRecord > MAX_RECORD_LENGTH) {
      throw this.refusal(`has a record of over ${formatNumber(MAX_RECORD_LENGTH)} characters`);
    }
  }

  /** The records that have been read since the last call. */
  take(): Map<string, unknown[]> {
    const { records } = this;
    this.records = new Map();
    return records;
  }

  outline(): unknown {
    if (this.root !== undefined) return this.root;
    throw this.depth === 0 ? refusal("The archive is empty.") : this.refusal("is cut short");
  }

  private keep(section: string, index: number, record: unknown): void {
    const records = this.records.get(section) ?? [];
    records.push(record);
    this.records.set(section, records);
    this.lastRecord = [section, index];
    this.lengthSinceRecord = 0;
  }

  private refusal(fault: string): Refusal {
    const after = this.lastRecord ? `, after ${placeOf(this.lastRecord)}` : "";
    return refusal(`The archive ${fault}, past byte ${formatNumber(this.offset)}${after}.`);
  }
}
