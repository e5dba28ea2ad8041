// Writes schema.graphql, which is committed so that every change to the API shows in review.
import { writeFileSync } from "node:fs";
import { printSchema } from "graphql";
import { apiSchema } from "../src/resolvers/schema.js";

const sdl = printSchema(apiSchema);
writeFileSync(new URL("../schema.graphql", import.meta.url), `${sdl}\n`);
