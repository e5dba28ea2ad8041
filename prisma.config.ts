// Shows `npx prisma studio` the database that the server's settings name.
import { resolve } from "node:path";
import { defineConfig } from "prisma/config";

const { DATABASE_URL, DATA_DIR } = process.env;

export default defineConfig({
  datasource: { url: DATABASE_URL || `file://${resolve(DATA_DIR || "data", "forgebook.db")}` },
});
