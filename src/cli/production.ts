// graphql-js reads this as it loads, and otherwise adds a development check to every type test.
process.env.NODE_ENV ??= "production";
