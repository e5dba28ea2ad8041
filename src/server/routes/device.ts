// Safari clears a site's script storage after seven days away, but keeps a cookie that its server
// set. So the app leaves its token in one, and fetches it back when its own storage is empty.
//
// The cookie opens nothing else, and goes only to this path. Each of these requests needs a CORS
// preflight, which this server never passes with credentials, so no other origin's page can make one.
import { parse, serialize } from "cookie";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { signOut } from "../../campaign/seats/sign-in.js";
import { known } from "../../engine/access/identify.js";
import { sessionOf } from "../admission.js";

const PATH = "/device/token";
const COOKIE = "forgebook-seat";
/** The longest that browsers keep one. */
const MAX_AGE_SECONDS = 400 * 24 * 60 * 60;

export function registerDeviceRoutes(scope: FastifyInstance): void {
  scope.put(PATH, (request, reply) => {
    const { caller, token = "" } = sessionOf(request);
    // A browser sends a cookie to every port of its host, which is no place for the admin's rights.
    if (known(caller).role !== "ADMIN") {
      reply.header("set-cookie", cookieOf(request, token, MAX_AGE_SECONDS));
    }
    return reply.code(204).send();
  });

  // PATCH, as a GET or a POST needs no preflight.
  scope.patch(PATH, (request, reply) =>
    reply.header("cache-control", "no-store").send({ token: keptToken(request) ?? null }),
  );

  scope.delete(PATH, async (request, reply) => {
    const session = sessionOf(request);
    if (session.token !== undefined) await signOut(session);
    // Another tab may hold another seat.
    if (session.token === undefined || session.token === keptToken(request)) {
      reply.header("set-cookie", cookieOf(request, "", 0));
    }
    return reply.code(204).send();
  });
}

function keptToken({ headers }: FastifyRequest): string | undefined {
  return parse(headers.cookie ?? "")[COOKIE];
}

/** With no path of its own it gets the route's folder, also under a proxy's path. */
function cookieOf({ protocol }: FastifyRequest, token: string, maxAge: number): string {
  const secure = protocol === "https";
  return serialize(COOKIE, token, {
    maxAge,
    secure,
    httpOnly: true,
    sameSite: "strict",
  });
}
