// The reference's pages, made from the schema: an index of tasks, one for each task, one for each type.
import escape from "escape-html";
import {
  astFromValue,
  getNamedType,
  type GraphQLArgument,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  type GraphQLType,
  isAbstractType,
  isEnumType,
  isInputObjectType,
  isInterfaceType,
  isObjectType,
  print,
} from "graphql";
import { fieldsOfTask, type RootField, type Task, TASKS } from "./tasks.js";

type Member = GraphQLField<unknown, unknown> | GraphQLArgument;

const STYLE = `
  :root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif }
  body { max-width: 52rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
  h2 { margin-top: 2.5rem } h3 { font-size: 1rem } h2 small { font-weight: normal }
  dt { margin-top: .6rem } dd { margin-left: 1.5rem }`;

export function indexPage(schema: GraphQLSchema): string {
  const sections = TASKS.map(
    (task) => `<h2><a href="?task=${task.slug}">${task.title}</a></h2>${linksTo(schema, task)}`,
  );
  return page("The API by task", sections.join("\n"));
}

export function taskPage(schema: GraphQLSchema, task: Task): string {
  const sections = fieldsOfTask(schema, task).map(describeRootField);
  return page(task.title, linksTo(schema, task) + sections.join("\n"));
}

export function typePage(schema: GraphQLSchema, type: GraphQLNamedType): string {
  const possible = isAbstractType(type) ? schema.getPossibleTypes(type).map(linkToType) : [];
  const kinds = possible.length > 0 ? `<p>It is one of ${possible.join(", ")}.</p>` : "";
  return page(type.name, `<p>${prose(type.description)}</p>${kinds}${describeType(type)}`);
}

function linksTo(schema: GraphQLSchema, task: Task): string {
  const links = fieldsOfTask(schema, task).map(
    ({ field: { name } }) => `<a href="?task=${task.slug}#${name}"><code>${name}</code></a>`,
  );
  return `<p>${links.join(", ")}</p>`;
}

/** A mutation's input and payload are written out, so that one page is enough to call it. */
function describeRootField({ operation, field }: RootField): string {
  const input = operation === "mutation" ? field.args[0]?.type : undefined;
  const takes = input
    ? `<h3>Input: ${linkToType(input)}</h3>${describeType(getNamedType(input))}`
    : describeMembers(field.args);
  return `<h2 id="${field.name}"><code>${field.name}</code> <small>${operation}</small></h2>
    <p>${prose(field.description)}</p>${takes}
    <h3>Answer: ${linkToType(field.type)}</h3>${input ? describeType(getNamedType(field.type)) : ""}`;
}

function describeType(type: GraphQLNamedType): string {
  if (isEnumType(type)) {
    const values = type.getValues().map(({ name, description }) => entry(name, prose(description)));
    return `<dl>${values.join("")}</dl>`;
  }
  const hasFields = isObjectType(type) || isInterfaceType(type) || isInputObjectType(type);
  return hasFields ? describeMembers(Object.values<Member>(type.getFields())) : "";
}

function describeMembers(members: readonly Member[]): string {
  const entries = members.map((member) => {
    const signature = `${member.name}: ${linkToType(member.type)}`;
    const text = prose(member.description);
    if ("args" in member) return entry(signature, text + describeMembers(member.args));
    const fallback = astFromValue(member.defaultValue, member.type);
    return entry(fallback ? `${signature} = ${escape(print(fallback))}` : signature, text);
  });
  return entries.length > 0 ? `<dl>${entries.join("")}</dl>` : "";
}

function entry(term: string, definition: string): string {
  return `<dt><code>${term}</code></dt><dd>${definition}</dd>`;
}

function linkToType(type: GraphQLType): string {
  return String(type).replace(/\w+/, '<a href="?type=$&">$&</a>');
}

/** A description's only Markdown is code. */
function prose(description: string | null | undefined): string {
  return escape(description ?? "").replace(/`([^`]+)`/g, "<code>$1</code>");
}

function page(title: string, body: string): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${title} · Forgebook</title>
    <link rel="icon" href="data:," />
    <style>${STYLE}</style>
  </head>
  <body>
    <nav><a href="reference">All tasks</a> · <a href="graphql">GraphiQL</a></nav>
    <main><h1>${title}</h1>${body}</main>
  </body>
</html>
`;
}
