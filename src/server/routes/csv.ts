// Ledgers, inventories and the downtime log as CSV downloads.
import { Readable } from "node:stream";
import contentDisposition from "content-disposition";
import type { FastifyInstance } from "fastify";
import {
  type Export,
  exportCampaignLedger,
  exportDowntimeLog,
  exportPurseLedger,
} from "../../campaign/history/exports.js";
import { exportCampaignInventory, exportOwnerInventory } from "../../campaign/items/export.js";
import { asOwnerId } from "../../engine/records.js";
import type { Session } from "../../engine/session.js";
import {
  DOWNTIME_COLUMNS,
  INVENTORY_COLUMNS,
  LEDGER_COLUMNS,
} from "../../interchange/csv/columns.js";
import {
  type Columns,
  DECIMAL_MARKS,
  type DecimalMark,
  writeCsv,
} from "../../interchange/csv/write.js";
import { UnreadableInput } from "../../rules/problems.js";
import { listed } from "../../rules/wording.js";
import { sessionOf } from "../admission.js";

/** At four bytes a letter, a file name still fits in 255. */
const MAX_LETTERS_IN_FILE_NAME = 50;

export function registerCsvRoutes(scope: FastifyInstance): void {
  serveCsv(scope, "/purses", "ledger.csv", exportPurseLedger, LEDGER_COLUMNS);
  serveCsv(scope, "/campaigns", "ledger.csv", exportCampaignLedger, LEDGER_COLUMNS);
  serveCsv(scope, "/campaigns", "downtime.csv", exportDowntimeLog, DOWNTIME_COLUMNS);
  serveCsv(scope, "/purses", "inventory.csv", exportOwnerInventory, INVENTORY_COLUMNS);
  serveCsv(scope, "/campaigns", "inventory.csv", exportCampaignInventory, INVENTORY_COLUMNS);
}

function serveCsv<Row>(
  scope: FastifyInstance,
  collection: string,
  file: string,
  read: (session: Session, id: string) => Promise<Export<Row>>,
  columns: Columns<Row>,
): void {
  scope.get<{ Params: { id: string }; Querystring: { decimal?: unknown } }>(
    `${collection}/:id/${file}`,
    // Fastify would answer HEAD by reading the whole export and dropping it.
    { exposeHeadRoute: false },
    async (request, reply) => {
      const { name, batches } = await read(sessionOf(request), asOwnerId(request.params.id));
      // Fastify destroys the stream when the client leaves, which ends the generators behind it.
      const body = Readable.from(writeCsv(columns, batches, decimalMarkOf(request.query.decimal)));
      return reply
        .type("text/csv; charset=utf-8")
        .header("content-disposition", contentDisposition(fileName(name, file), { fallback: file }))
        .header("cache-control", "no-store")
        .send(body);
    },
  );
}

function decimalMarkOf(asked: unknown = "point"): DecimalMark {
  const mark = DECIMAL_MARKS.find((each) => each === asked);
  if (mark) return mark;
  throw new UnreadableInput(`\`decimal\` must be ${listed(DECIMAL_MARKS, "or")}.`);
}

/** Only the name's letters and digits, which every file system takes: "Zoë-the-Bold-ledger.csv". */
function fileName(owner: string, file: string): string {
  const words = owner.slice(0, MAX_LETTERS_IN_FILE_NAME).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...words, file].join("-");
}
