import type { Provider } from "../../src/db/migrations.js";
import { diffModels } from "./engine.js";

/** A `/// @check CONDITION` comment on a field, which Prisma itself ignores. */
interface Check {
  table: string;
  column: string;
  condition: string;
}

const MODEL = /^model (\w+) \{$([^]*?)^\}/gm;
const CHECKED_FIELD = /^\s*\/\/\/ @check (.+)\n(?:\s*\/\/.*\n)*\s*(\w+)/gm;
/** Prisma leaves the quotes off these for SQLite. */
const BARE_JSON_DEFAULT = /(?<=JSONB NOT NULL DEFAULT )[[{]\S*[\]}]/g;
const SQLITE_TABLE =
  /^(?:CREATE TABLE "(?:new_)?(\w+)" \([^]*?^\)|ALTER TABLE "(\w+)" ADD COLUMN .*);/gm;

/** The SQL from one version of the models (or none) to another, CHECK constraints included. */
export async function migrationSql(
  provider: Provider,
  before: string | undefined,
  after: string,
): Promise<string> {
  const [oldChecks, checks] = [findChecks(before ?? ""), findChecks(after)];
  const [dropped, added] = [without(oldChecks, checks), without(checks, oldChecks)];
  if (provider === "sqlite") {
    const from = before && [...dropped, ...added].reduce(forceRedefinition, before);
    const sql = await diffModels(provider, from, after);
    return addInlineChecks(sql.replace(BARE_JSON_DEFAULT, "'$&'"), checks);
  }
  return [
    ...dropped.map((check) => `ALTER TABLE "${check.table}" DROP CONSTRAINT ${nameOf(check)};\n`),
    await diffModels(provider, before, after),
    ...added.map((check) => `ALTER TABLE "${check.table}" ADD ${definitionOf(check)};\n`),
  ].join("");
}

function findChecks(models: string): Check[] {
  return [...models.matchAll(MODEL)].flatMap(([, table = "", fields = ""]) =>
    [...fields.matchAll(CHECKED_FIELD)].map(([, condition = "", column = ""]) => ({
      table,
      column,
      condition,
    })),
  );
}

function without(checks: Check[], others: Check[]): Check[] {
  const definitions = new Set(others.map(definitionOf));
  return checks.filter((check) => !definitions.has(definitionOf(check)));
}

function nameOf({ table, column }: Check): string {
  return `"${table}_${column}_check"`;
}

function definitionOf(check: Check): string {
  return `CONSTRAINT ${nameOf(check)} CHECK ("${check.column}" ${check.condition})`;
}

/** SQLite changes a CHECK only by remaking the table, which Prisma does when a default has changed. */
function forceRedefinition(models: string, { table, column }: Check): string {
  const field = new RegExp(`^(\\s*${column}\\s+\\S+)(.*)$`, "m");
  const changeDefault = (_: string, start: string, attributes: string) =>
    `${start} @default(dbgenerated("'changed'")) ${attributes.replace(/@default\(\S*\)/, "")}`;
  return models.replace(MODEL, (model, name) =>
    name === table ? model.replace(field, changeDefault) : model,
  );
}

/** Puts each CHECK on its column, wherever a table is made, remade (as `new_…`) or given the column. */
function addInlineChecks(sql: string, checks: Check[]): string {
  return sql.replace(SQLITE_TABLE, (statement, created?: string, altered?: string) =>
    checks
      .filter(({ table }) => table === (created ?? altered))
      .reduce((text, check) => {
        const column = new RegExp(`((?:^ +|ADD COLUMN )"${check.column}" .*?)([,;]?)$`, "m");
        return text.replace(
          column,
          (_, start: string, end: string) => `${start} ${definitionOf(check)}${end}`,
        );
      }, statement),
  );
}
