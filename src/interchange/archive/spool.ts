import { randomUUID } from "node:crypto";
import { type FileHandle, open, unlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

interface Block {
  section: string;
  position: number;
  length: number;
}

/** Keeps records in a temporary file, to give them back by section in any order. */
export class Spool {
  private readonly blocks: Block[] = [];
  private size = 0;

  private constructor(private readonly file: FileHandle) {}

  static async open(): Promise<Spool> {
    const path = join(tmpdir(), `forgebook-import-${randomUUID()}`);
    const file = await open(path, "wx+", 0o600);
    // With no name, it goes when it is closed, even by the death of the process.
    await unlink(path);
    return new Spool(file);
  }

  /** Each record is JSON text. */
  async add(section: string, records: readonly string[]): Promise<void> {
    const bytes = Buffer.from(`[${records.join()}]`);
    await this.file.appendFile(bytes);
    this.blocks.push({ section, position: this.size, length: bytes.length });
    this.size += bytes.length;
  }

  async *read(section: string): AsyncGenerator {
    for (const { position, length } of this.blocks.filter((each) => each.section === section)) {
      const { buffer } = await this.file.read(Buffer.alloc(length), 0, length, position);
      yield* JSON.parse(buffer.toString()) as unknown[];
    }
  }

  close(): Promise<void> {
    return this.file.close();
  }
}
