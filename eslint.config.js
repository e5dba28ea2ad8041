import { builtinModules } from "node:module";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import reactHooks from "eslint-plugin-react-hooks";
import tseslint from "typescript-eslint";
import { noImportCircle } from "./scripts/no-import-circle.js";

/** The folders of src, top first. None imports from one above it. */
const LAYERS = [
  "cli",
  "server",
  "resolvers",
  "schema",
  "interchange",
  "campaign",
  "engine",
  "documents",
  "db",
  "rules",
];

const GRAPHQL = {
  regex: "^(graphql|type-graphql|@apollo/|@as-integrations/)",
  message: "GraphQL belongs in src/schema and above.",
};
const HTTP = {
  regex: "^(fastify|@fastify/|(node:)?http[s2]?$)",
  message: "HTTP belongs in src/server.",
};
const DRIVERS = {
  regex: "^(@prisma/|pg$|@photostructure/sqlite$)|/db/(generated|sqlite|postgres)/",
  message: "Only src/db knows which database is in use. Import db/database.js or db/models.js.",
};
const NODE = {
  regex: `^(node:.*|${builtinModules.join("|")})$`,
  message: "The rules also run in browsers.",
};
/** @param {string} layer @param {string} message */
const folder = (layer, message) => ({ regex: `^(\\.\\./)+${layer}/`, message });

/** What each layer may not know, besides the layers above it. */
const UNKNOWN_TO = new Map([
  ["cli", [DRIVERS]],
  ["server", [DRIVERS]],
  ["resolvers", [DRIVERS, HTTP]],
  ["schema", [DRIVERS, HTTP, folder("db", "API types are not database rows.")]],
  ["interchange", [DRIVERS, HTTP, GRAPHQL]],
  ["campaign", [DRIVERS, HTTP, GRAPHQL]],
  ["engine", [DRIVERS, HTTP, GRAPHQL]],
  ["documents", [DRIVERS, HTTP, GRAPHQL]],
  ["db", [HTTP, GRAPHQL, folder("rules", "src/db doesn't know the game.")]],
  ["rules", [DRIVERS, HTTP, GRAPHQL, NODE]],
]);

const layerConfigs = LAYERS.map((layer, index) => {
  const above = LAYERS.slice(0, index).map((name) => ({
    ...folder(name, `src/${name} is above src/${layer}.`),
    // A command takes the type of its input from the class that declares it, so it is written once.
    allowTypeImports: name === "schema" && ["interchange", "campaign"].includes(layer),
  }));
  /** @type {import("eslint").Linter.RulesRecord} */
  const rules = {
    "no-restricted-imports": ["error", { patterns: [...above, ...(UNKNOWN_TO.get(layer) ?? [])] }],
  };
  return { files: [`src/${layer}/**`], rules };
});

const IMPURE_GLOBALS = [
  ...["Date", "performance", "setTimeout", "setInterval", "setImmediate"],
  ...["process", "Buffer", "crypto", "fetch", "console"],
];

export default defineConfig(
  { ignores: ["**/dist/", "**/generated/", "data/", "test/released/*.*.*/"] },
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  {
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      // TypeScript checks this, in JavaScript files too.
      "no-undef": "off",
      // A GraphQL input's class only describes it. Its values are plain objects.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
      "@typescript-eslint/no-extraneous-class": ["error", { allowWithDecorator: true }],
      "@typescript-eslint/no-unused-vars": [
        "error",
        { ignoreRestSiblings: true, argsIgnorePattern: "^_" },
      ],
      "@typescript-eslint/restrict-template-expressions": [
        "error",
        { allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ["src/**", "app/src/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  layerConfigs,
  {
    files: ["src/**", "app/src/**"],
    plugins: { forgebook: { rules: { "no-import-circle": noImportCircle } } },
    rules: { "forgebook/no-import-circle": "error" },
  },
  {
    files: ["app/src/**"],
    extends: [reactHooks.configs.flat.recommended],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [folder("src", "The app knows Forgebook only by its public API.")] },
      ],
    },
  },
  {
    files: ["src/{schema,resolvers}/**"],
    rules: {
      // The type parameters of `StandsFor` are read by the decorators, not by the class.
      "@typescript-eslint/no-unnecessary-type-parameters": "off",
      // The gaps that tsc can't see in the typed boundary.
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "ImportDeclaration[source.value='type-graphql'] > ImportSpecifier[imported.name=/^(Args?|Ctx|Root|(Args|Input|Object)Type|Field|(Field)?Resolver|Query|Subscription)$/]",
          message: "Use the decorator of this name in decorators.ts, which tsc checks.",
        },
        {
          selector:
            "ClassDeclaration[decorators.length>0] > ClassBody > PropertyDefinition[decorators.length=0][declare!=true]",
          message: "Without a decorator, this is no field of the schema.",
        },
        {
          selector:
            "MethodDefinition[decorators.length>0] > FunctionExpression > .params[decorators.length=0]",
          message: "Without a decorator, this parameter is given nothing.",
        },
      ],
    },
  },
  {
    files: ["src/rules/**"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...IMPURE_GLOBALS.map((name) => ({ name, message: "The rules are pure functions." })),
      ],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
  {
    // Tests take JSON answers apart without declaring their shapes.
    files: ["test/**"],
    rules: {
      "@typescript-eslint/no-explicit-any": "off",
      "@typescript-eslint/no-unsafe-argument": "off",
      "@typescript-eslint/no-unsafe-assignment": "off",
      "@typescript-eslint/no-unsafe-call": "off",
      "@typescript-eslint/no-unsafe-member-access": "off",
      "@typescript-eslint/no-unsafe-return": "off",
      "@typescript-eslint/restrict-template-expressions": "off",
    },
  },
);
