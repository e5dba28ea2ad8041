// The bound on every text and list that a field is given. Whatever is stored has a lower limit of
// its own, which comes back as a problem. This one also covers searches, and what is added later.
import { getNamedType, type GraphQLArgument, type GraphQLError, isInputObjectType } from "graphql";
import { formatNumber } from "../../rules/wording.js";
import { limitExceeded, LIMITS } from "../limits.js";

type Input = Pick<GraphQLArgument, "name" | "type">;

/** Where a value is too long. The path is built only then, from the value outwards. */
interface Excess {
  limit: keyof typeof UNITS;
  path: string[];
}

/** These hold the text of a whole file, which the request's size and the file's reader bound. */
const FILE_INPUTS = new Set<string | undefined>(["csv", "json"]);

const UNITS = { textCharacters: "characters", listEntries: "entries" };

/** Throws for the first text or list that is too long, at any depth of the coerced `args`. */
export function checkArguments(inputs: readonly Input[], args: Record<string, unknown>): void {
  for (const input of inputs) {
    const excess = findExcess(args[input.name], input);
    if (excess) throw tooLong(excess.limit, [input.name, ...excess.path]);
  }
}

/** `input` is undefined inside a JSON scalar. */
function findExcess(value: unknown, input: Input | undefined): Excess | null {
  if (typeof value === "string") {
    const isTooLong = value.length > LIMITS.textCharacters && !FILE_INPUTS.has(input?.name);
    return isTooLong ? { limit: "textCharacters", path: [] } : null;
  }
  if (typeof value !== "object" || value === null) return null;
  const isList = Array.isArray(value);
  if (isList && value.length > LIMITS.listEntries) return { limit: "listEntries", path: [] };
  const type = isList ? undefined : getNamedType(input?.type);
  const fields = isInputObjectType(type) ? type.getFields() : undefined;
  for (const key in value) {
    const excess = findExcess(
      (value as Record<string, unknown>)[key],
      isList ? input : fields?.[key],
    );
    if (excess) return { ...excess, path: [key, ...excess.path] };
  }
  return null;
}

function tooLong(limit: Excess["limit"], argumentPath: string[]): GraphQLError {
  const max = formatNumber(LIMITS[limit]);
  const message = `${argumentPath.join(".")} has more than ${max} ${UNITS[limit]}. Shorten it.`;
  return limitExceeded(limit, message, { argumentPath });
}
