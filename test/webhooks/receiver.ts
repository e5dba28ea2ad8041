import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished, vi } from "vitest";

export interface Received {
  url: string;
  headers: Record<string, string>;
  raw: string;
  body: any;
}

/** A listener on loopback that lasts until the test ends. It answers 204 until `answer` is replaced. */
export async function startReceiver() {
  const receiver = {
    url: "",
    received: [] as Received[],
    answer: (response: ServerResponse): unknown => response.writeHead(204).end(),
    /** Waits until so many requests have come. */
    async got(count: number) {
      await vi.waitUntil(() => receiver.received.length >= count, {
        timeout: 40_000,
        interval: 10,
      });
      return receiver.received;
    },
    memos: () => receiver.received.map(({ body }) => body.data.memo),
  };
  const server = createServer((request, response) => {
    void text(request).then((raw) => {
      const headers = request.headers as Record<string, string>;
      receiver.received.push({ url: request.url ?? "", headers, raw, body: JSON.parse(raw) });
      receiver.answer(response);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  receiver.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook/s3cr3t`;
  return receiver;
}
