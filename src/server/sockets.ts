// The life of a WebSocket. graphql-ws's own adapter writes to the console, and buffers without
// bound for a client that has stopped reading.
import websocket, { type WebSocket } from "@fastify/websocket";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { CloseCode, handleProtocols, type Server } from "graphql-ws";
import { hasMoreValuesThan } from "../interchange/json-size.js";
import { LIMITS } from "./limits.js";

const PING_INTERVAL_MS = 15_000;
const GOING_AWAY = 1001;
const TOO_BIG = 1009;
const CLOSE_GRACE_MS = 1_000;

export async function registerSockets(app: FastifyInstance): Promise<void> {
  await app.register(websocket, {
    options: { maxPayload: LIMITS.bodyBytes, handleProtocols },
    // `ws` has already closed the socket, with a code that says why.
    errorHandler: (error, _socket, request) => {
      request.log.info({ err: error }, "A socket failed");
    },
    preClose: (done) => {
      for (const socket of app.websocketServer.clients) {
        socket.close(GOING_AWAY, "The server is stopping");
        setTimeout(() => {
          socket.terminate();
        }, CLOSE_GRACE_MS).unref();
      }
      done();
    },
  });
}

export function serveSocket(
  protocol: Server<FastifyRequest>,
  socket: WebSocket,
  request: FastifyRequest,
): void {
  const fail = (error: unknown): void => {
    request.log.error({ err: error }, "A socket's message failed");
    socket.close(CloseCode.InternalServerError, `Internal server error, request ${request.id}`);
  };
  const closed = protocol.opened(
    {
      protocol: socket.protocol,
      send: (message) => send(socket, message),
      close: (code, reason) => {
        socket.close(code, reason);
      },
      onMessage: (handle) =>
        socket.on("message", (bytes: Buffer) => {
          const message = bytes.toString();
          if (hasMoreValuesThan(message, LIMITS.bodyValues))
            socket.close(TOO_BIG, "Too many values");
          else handle(message).catch(fail);
        }),
    },
    request,
  );
  socket.once("close", (code, reason) => void closed(code, reason.toString()).catch(fail));
  dropWhenSilent(socket);
}

/** Settles once the message has left, so a subscription goes at its reader's pace. */
function send(socket: WebSocket, message: string): Promise<void> {
  if (socket.bufferedAmount > LIMITS.unsentSocketBytes) socket.terminate();
  // A send fails only on a closing socket, whose "close" event ends its operations.
  return new Promise((resolve) => {
    socket.send(message, () => {
      resolve();
    });
  });
}

function dropWhenSilent(socket: WebSocket): void {
  let hasAnswered = true;
  const pings = setInterval(() => {
    if (hasAnswered) socket.ping();
    else socket.terminate();
    hasAnswered = false;
  }, PING_INTERVAL_MS);
  socket.on("pong", () => (hasAnswered = true));
  socket.once("close", () => {
    clearInterval(pings);
  });
}
