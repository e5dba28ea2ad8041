import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

export type Receiver = Awaited<ReturnType<typeof startReceiver>>;

/** Takes every webhook's deliveries, on loopback, and notes their events' ids by the URL's path. */
export async function startReceiver() {
  const delivered = new Map<string, string[]>();
  const server = createServer((request, response) => {
    // A delivery that a kill cuts short has no end, and doesn't count.
    request.resume().on("end", () => {
      delivered.get(request.url ?? "")?.push(String(request.headers["webhook-id"]));
      response.writeHead(204).end();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    /** For the webhooks whose deliveries nobody counts. */
    spareUrl: `${origin}/spare`,
    /** A new address, and the list that its deliveries join. */
    open() {
      const [path, ids] = [`/${delivered.size}`, [] as string[]];
      delivered.set(path, ids);
      return { url: origin + path, delivered: ids };
    },
    close() {
      server.close().closeAllConnections();
    },
  };
}
