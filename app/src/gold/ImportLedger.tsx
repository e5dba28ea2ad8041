import { FileUp } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useApi } from "../api/queries.js";
import { LONG_TIMEOUT_MS } from "../api/request.js";
import { useCommand } from "../api/useCommand.js";
import { ProblemSummary } from "../forms/Problems.js";
import { ImportLedgerDocument } from "../generated/graphql.js";
import { BusyButton, Button } from "../parts/Button.js";
import { Dialog } from "../parts/Dialog.js";
import { DropZone } from "../parts/DropZone.js";
import { Loaded } from "../parts/Loaded.js";
import { Notes } from "../parts/Notes.js";
import { useParam } from "../parts/useParam.js";
import type { Owner } from "../table.js";
import { counted } from "../words.js";

export function ImportLedger({ owner }: { owner: Owner }): ReactNode {
  const [openId, setOpenId] = useParam("do");
  const [csv, setCsv] = useState<string>();

  function close(): void {
    setCsv(undefined);
    setOpenId(null);
  }

  return (
    <>
      <Button
        className="small"
        aria-haspopup="dialog"
        onClick={() => {
          setOpenId("import-ledger");
        }}
      >
        <FileUp /> Import
      </Button>
      {openId === "import-ledger" && (
        <Dialog title={`${owner.name}: import a ledger`} onClose={close}>
          <p>
            A spreadsheet of your own, saved as CSV UTF-8, or an export from Forgebook or
            Adventurers League Log. Its rows are added to what the purse holds.
          </p>
          <DropZone
            label="Drop a CSV file here, or choose one"
            accept=".csv,.tsv,.txt"
            onFiles={([file]) => void file?.text().then(setCsv)}
          />
          {csv !== undefined && <Preview key={csv} owner={owner} csv={csv} onDone={close} />}
        </Dialog>
      )}
    </>
  );
}

function Preview(props: { owner: Owner; csv: string; onDone: () => void }): ReactNode {
  const { owner, csv, onDone } = props;
  const input = { ownerId: owner.id, csv };
  const timeoutMs = LONG_TIMEOUT_MS;
  const preview = useApi(
    ImportLedgerDocument,
    { input: { ...input, dryRun: true } },
    { isDryRun: true, timeoutMs },
  );
  const command = useCommand(ImportLedgerDocument, {
    label: `${owner.name}: import a ledger`,
    timeoutMs,
    onDone,
  });
  return (
    <Loaded query={preview}>
      {({ importLedger: { problems, notes, rowCount, balance } }) => (
        <>
          <Notes notes={notes} />
          <ProblemSummary problems={[...problems, ...command.problems]} />
          {problems.length === 0 && (
            <div className="spread">
              <p>
                The purse would hold <strong>{balance?.text}</strong>.
              </p>
              <BusyButton
                className="primary"
                isPending={command.isPending}
                onClick={() => void command.run(input)}
              >
                Import {counted(rowCount, "row")}
              </BusyButton>
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}
