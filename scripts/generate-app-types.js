// Types the app's operations against schema.graphql, and fails on one that the API would refuse.
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { codegen } from "@graphql-codegen/core";
import * as documentsPlugin from "@graphql-codegen/typed-document-node";
import * as operationsPlugin from "@graphql-codegen/typescript-operations";
import {
  assertInputObjectType,
  buildASTSchema,
  concatAST,
  parse,
  separateOperations,
  Source,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from "graphql";

const root = fileURLToPath(new URL("..", import.meta.url));
const source = join(root, "app/src");
const filename = join(source, "generated/graphql.ts");

/** @param {string} file */
const parseFile = async (file) => parse(new Source(await readFile(file, "utf8"), file));

const files = (await readdir(source, { recursive: true })).filter((f) => f.endsWith(".graphql"));
const documents = await Promise.all(
  files.sort().map(async (file) => ({
    location: file,
    document: await parseFile(join(source, file)),
  })),
);
const schema = await parseFile(join(root, "schema.graphql"));
const types = await codegen({
  filename,
  schema,
  documents,
  plugins: [{ operations: {} }, { documents: {} }],
  pluginMap: { operations: operationsPlugin, documents: documentsPlugin },
  config: {
    documentMode: "string",
    enumType: "const",
    pureMagicComment: true,
    sort: false,
    useTypeImports: true,
    scalars: {
      ID: "string",
      Coins: "string",
      Dice: "string",
      DateTimeISO: "string",
      SafeInt: "number",
    },
  },
});
await mkdir(join(source, "generated"), { recursive: true });
await writeFile(filename, types);

/** @param {string} name @param {string} declaration @param {unknown[][]} entries */
const writeTable = (name, declaration, entries) =>
  writeFile(
    join(source, `generated/${name}.ts`),
    `export const ${declaration} = ${JSON.stringify(Object.fromEntries(entries))};
`,
  );

const api = buildASTSchema(schema);
await writeTable(
  "changes",
  "CHANGES: Partial<Record<string, { isProposable: boolean }>>",
  Object.values(assertInputObjectType(api.getType("ChangeInput")).getFields()).map((field) => [
    field.name,
    { isProposable: field.description?.includes("can be proposed") ?? false },
  ]),
);

// Each query's name, with the types that it selects from.
const operations = separateOperations(concatAST(documents.map(({ document }) => document)));
await writeTable(
  "reads",
  "TYPES_READ: Partial<Record<string, string>>",
  Object.entries(operations).flatMap(([name, document]) => {
    const info = new TypeInfo(api);
    const read = new Set();
    const Field = () => void read.add(info.getParentType()?.name);
    visit(document, visitWithTypeInfo(info, { Field }));
    return read.delete("Query") ? [[name, [...read].join(" ")]] : [];
  }),
);
