// Writes schema.graphql, which is committed so that every change to the API shows in review, and
// what `forgebook/client` knows of it.
import { writeFileSync } from "node:fs";
import { printSchema } from "graphql";
import { apiSchema } from "../src/resolvers/schema.js";
import { printClientSchema } from "./client-schema.js";

const sdl = printSchema(apiSchema);
writeFileSync(new URL("../schema.graphql", import.meta.url), `${sdl}\n`);
writeFileSync(new URL("../src/client/schema.ts", import.meta.url), printClientSchema(apiSchema));
