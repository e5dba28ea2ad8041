import { readFile } from "node:fs/promises";
import { Refusal } from "../engine/errors.js";
import { problem } from "../rules/problems.js";
import { isSystemError } from "./errors.js";

/** A file to import. One that can't be read is refused like one that is wrong. */
export async function readText(file: string): Promise<string> {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await readFile(file));
  } catch (error) {
    throw new Refusal([
      isSystemError(error)
        ? problem("file.unreadable", { cause: error.code }, [])
        : problem("file.notText", {}, []),
    ]);
  }
}
