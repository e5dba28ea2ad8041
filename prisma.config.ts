// Shows `npx prisma studio` the database that the server's settings name.
import { resolve } from "node:path";
import { defineConfig } from "prisma/config";

const { DATABASE_URL, DATA_DIR } = process.env;

/** The server keeps its tables in the schema `forgebook`, unless the URL names another. */
function withSchema(url: string): string {
  return /[?&]schema=/.test(url) ? url : `${url}${url.includes("?") ? "&" : "?"}schema=forgebook`;
}

export default defineConfig({
  datasource: {
    url: DATABASE_URL
      ? withSchema(DATABASE_URL)
      : `file://${resolve(DATA_DIR || "data", "forgebook.db")}`,
  },
});
