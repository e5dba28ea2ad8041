// Imported first, so that these hold before any library loads.
import { setFlagsFromString } from "node:v8";

// graphql-js reads this as it loads, and otherwise adds a development check to every type test.
process.env.NODE_ENV ??= "production";

// On a machine with memory to spare, V8 lets garbage grow to several times the live heap.
setFlagsFromString("--heap-growing-percent=40");
