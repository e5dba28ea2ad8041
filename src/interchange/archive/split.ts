// Takes a large JSON document apart as it arrives, whatever its layout or the order of its keys. It
// only finds where each record ends, and leaves the rest to `JSON.parse`: a streaming parser takes
// several times as long.
import type { Refusal } from "../../engine/errors.js";
import { formatNumber } from "../../rules/wording.js";
import { placeOf, refusal } from "./faults.js";
import type { Spool } from "./spool.js";

const MAX_RECORD_LENGTH = 16_000_000;
const MAX_DEPTH = 32;
const BLOCK_BYTES = 256 * 1024;
const NOT_JSON = "is not valid JSON";

const codeOf = (character: string): number => character.charCodeAt(0);
const [NEWLINE, QUOTE, BACKSLASH, COMMA] = [codeOf("\n"), codeOf('"'), codeOf("\\"), codeOf(",")];
const [OPEN_LIST, CLOSE_LIST, OPEN, CLOSE] = [codeOf("["), codeOf("]"), codeOf("{"), codeOf("}")];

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

/** A stretch of the document, and the line on which it starts. */
interface Passage {
  text: string;
  line: number;
}

class Splitter {
  private readonly decoder = new TextDecoder("utf-8", { fatal: true });
  private line = 1;
  private depth = 0;
  private isInString = false;
  private isEscaped = false;
  /** The record, or the part of the outline, that is being read. */
  private passage: Passage = { text: "", line: 1 };
  private readonly outline: Passage[] = [];
  private outlineLength = 0;
  /** The top-level list that is being read, and how many records it has had. */
  private list: { section: string; count: number } | null = null;
  private lastPlace: [section: string, index: number] | null = null;
  private records = new Map<string, string[]>();

  write(chunk: Uint8Array): void {
    const text = this.decode(chunk);
    let start = 0;
    for (let at = 0; at < text.length; at++) {
      if (this.depth > 2 && !this.isInString) at = endOfPlainStretch(text, at);
      if (!this.isBoundary(text.charCodeAt(at))) continue;
      const boundary = text.charAt(at);
      this.append(text.slice(start, at));
      if (boundary === "[") this.startList();
      else this.endRecord(boundary);
      start = at + 1;
    }
    this.append(text.slice(start));
  }

  /** The text of the records that have been read since the last call. */
  take(): Map<string, string[]> {
    const { records } = this;
    this.records = new Map();
    return records;
  }

  end(): unknown {
    if (this.depth > 0) throw this.refusal("is cut short");
    const outline = [...this.outline, this.passage];
    if (outline.every(isBlank)) throw this.refusal("is empty, or is not JSON");
    return this.parse(outline);
  }

  /** Reads a character, and tells if it starts or ends a top-level list, or parts two of its records. */
  private isBoundary(code: number): boolean {
    if (code === NEWLINE) {
      if (this.isInString) throw this.refusal(NOT_JSON);
      this.line += 1;
    } else if (this.isInString) {
      this.isInString = this.isEscaped || code !== QUOTE;
      this.isEscaped = !this.isEscaped && code === BACKSLASH;
    } else if (code === QUOTE) {
      this.isInString = true;
    } else if (code === COMMA) {
      return this.list !== null && this.depth === 2;
    } else if (code === OPEN_LIST || code === OPEN) {
      if (++this.depth > MAX_DEPTH) throw this.refusal(`nests more than ${MAX_DEPTH} deep`);
      return code === OPEN_LIST && this.depth === 2;
    } else if (code === CLOSE_LIST || code === CLOSE) {
      if (--this.depth < 0) throw this.refusal(NOT_JSON);
      return this.list !== null && this.depth === 1;
    }
    return false;
  }

  private append(text: string): void {
    this.passage.text += text;
    if (this.passage.text.length + (this.list ? 0 : this.outlineLength) > MAX_RECORD_LENGTH) {
      throw this.refusal(`has a record of over ${formatNumber(MAX_RECORD_LENGTH)} characters`);
    }
  }

  private startList(): void {
    const { text, line } = this.passage;
    // No list of an archive has a quotation mark in its name.
    const key = `"${text.split('"').at(-2) ?? ""}"`;
    this.list = { section: String(this.parse([{ text: key, line: this.line }])), count: 0 };
    this.outline.push({ text: `${text}[`, line });
    this.outlineLength += text.length + 1;
    this.passage = { text: "", line: this.line };
  }

  private endRecord(boundary: string): void {
    const { list, passage } = this;
    const isLast = boundary !== ",";
    if (list && !(isLast && list.count === 0 && isBlank(passage))) {
      this.parse([passage]);
      const records = this.records.get(list.section) ?? [];
      records.push(passage.text);
      this.records.set(list.section, records);
      this.lastPlace = [list.section, list.count++];
    }
    if (isLast) this.list = null;
    this.passage = { text: isLast ? boundary : "", line: this.line };
  }

  private parse(passages: readonly Passage[]): unknown {
    try {
      return JSON.parse(passages.map(({ text }) => text).join(""));
    } catch (error) {
      throw this.refusal(NOT_JSON, lineOfFault(passages, error as SyntaxError));
    }
  }

  private decode(chunk: Uint8Array): string {
    try {
      return this.decoder.decode(chunk, { stream: true });
    } catch {
      throw refusal("archive.notText", {});
    }
  }

  private refusal(fault: string, line = this.line): Refusal {
    const after = this.lastPlace ? placeOf(this.lastPlace) : "";
    return refusal("archive.damaged", { fault, line, after });
  }
}

/** Within a record, only a bracket, a line's end or a string with an escape needs a closer look. */
const PLAIN_STRETCH = /(?:[^"\n[\]{}]+|"[^"\\\n]*"){0,100}/y;

function endOfPlainStretch(text: string, start: number): number {
  PLAIN_STRETCH.lastIndex = start;
  PLAIN_STRETCH.test(text);
  return PLAIN_STRETCH.lastIndex;
}

function isBlank({ text }: Passage): boolean {
  return /^[ \t\r\n]*$/.test(text);
}

/** Where V8's message gives no position, it is the line on which the text starts. */
function lineOfFault(passages: readonly Passage[], { message }: SyntaxError): number | undefined {
  const position = /at position (\d+)/.exec(message)?.[1];
  let left = Number(position ?? passages[0]?.text.search(/\S|$/));
  for (const { text, line } of passages) {
    if (left <= text.length) return line + text.slice(0, left).split("\n").length - 1;
    left -= text.length;
  }
  return undefined;
}
