import type { CodegenConfig } from "@graphql-codegen/cli";

export default {
  schema: "../../schema.graphql",
  documents: "src/**/*.graphql",
  generates: {
    "src/generated/graphql.ts": {
      plugins: ["typescript-operations", "typed-document-node"],
      config: {
        enumType: "const",
        sort: false,
        useTypeImports: true,
        scalars: { Coins: "string", Dice: "string", DateTimeISO: "string", SafeInt: "number" },
      },
    },
  },
} satisfies CodegenConfig;
