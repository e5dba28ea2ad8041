/** Where Forgebook is served, which may be under a proxy's path. */
export const ROOT = new URL(document.baseURI);
export const API_URL = new URL("graphql", ROOT);
