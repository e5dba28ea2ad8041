// The baseline for quotes: stock standalone Apollo on our schema, always answering with ANSWER.
import { readFileSync } from "node:fs";
import { ApolloServer } from "@apollo/server";
import { startStandaloneServer } from "@apollo/server/standalone";

const answer: unknown = JSON.parse(process.env.ANSWER ?? "null");
const apollo = new ApolloServer({
  typeDefs: readFileSync("schema.graphql", "utf8"),
  resolvers: { Query: { quoteItem: () => answer } },
});
const { url } = await startStandaloneServer(apollo, { listen: { host: "127.0.0.1", port: 0 } });
console.log(`${url}graphql`);
