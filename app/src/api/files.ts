// The routes beside GraphQL, for files. They need the token, so a plain link can't reach them.
import { ApiError, type GraphqlError, NoAnswer } from "./problems.js";
import { authorization } from "./request.js";
import { ROOT } from "./root.js";

export async function fetchRoute(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(new URL(path, ROOT), { ...init, headers: authorization() }).catch(
    () => {
      throw new NoAnswer();
    },
  );
  if (response.ok) return response;
  throw new ApiError(((await response.json()) as { errors: GraphqlError[] }).errors);
}

export function saveFile(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** A file in any other encoding would be stored with its accents lost, so it is refused. */
export async function readText(
  file: File,
  advice = "In Excel, choose Save As, then “CSV UTF-8”.",
): Promise<string> {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} isn't UTF-8 text, so its accents would be lost. ${advice}`);
  }
}
