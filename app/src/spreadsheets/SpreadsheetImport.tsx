import { FileUp } from "lucide-react";
import { type ReactNode, useState } from "react";
import { readText } from "../api/files.js";
import { type Problem, problemsOf } from "../api/problems.js";
import { useApi } from "../api/queries.js";
import { LONG_TIMEOUT_MS, type Operation } from "../api/request.js";
import { useCommand } from "../api/useCommand.js";
import { ProblemSummary } from "../forms/Problems.js";
import type { ColumnInput, ImportItemsInput, ImportLootMutation } from "../generated/graphql.js";
import { BusyButton, Button } from "../parts/Button.js";
import { Dialog } from "../parts/Dialog.js";
import { DropZone } from "../parts/DropZone.js";
import { Loaded } from "../parts/Loaded.js";
import { Notes } from "../parts/Notes.js";
import { useParam } from "../parts/useParam.js";
import { useTable } from "../table.js";
import { counted } from "../words.js";
import { type Roles, SheetTable } from "./SheetTable.js";
import { type RowChoices, UnclearRow } from "./UnclearRow.js";

/** What both kinds of spreadsheet answer. */
type Reading = ImportLootMutation["result"];

/** A file, with what the GM has said of it. It outlasts the closing of the dialog. */
interface Upload {
  name: string;
  csv: string;
  columns: ColumnInput[];
  again: boolean;
  /** Only a ledger asks about rows. */
  rowChoices?: RowChoices;
}

interface Props<Result extends Reading> {
  /** Names the open dialog in the URL. */
  id: string;
  ownerId: string;
  title: string;
  about: string;
  mutation: Operation<{ result: Result }, { input: ImportItemsInput }>;
  roles: Roles;
  /** What importing would come to. */
  children?: (result: Result) => ReactNode;
}

/** Shows how a file is read, lets the GM correct that, and then imports it. */
export function SpreadsheetImport<Result extends Reading>(props: Props<Result>): ReactNode {
  const { id, title, about } = props;
  const [openId, setOpenId] = useParam("do");
  const [file, setFile] = useState<Upload | null>(null);
  const [problems, setProblems] = useState<Problem[]>([]);

  async function take(chosen: File): Promise<void> {
    try {
      setFile({ name: chosen.name, csv: await readText(chosen), columns: [], again: false });
      setProblems([]);
    } catch (error) {
      setProblems(problemsOf(error));
    }
  }

  function close(): void {
    setProblems([]);
    setOpenId(null);
  }

  if (!useTable().canManage) return null;
  return (
    <>
      <Button
        className="small"
        aria-haspopup="dialog"
        onClick={() => {
          setOpenId(id);
        }}
      >
        <FileUp /> Import
      </Button>
      {openId === id && (
        <Dialog title={title} isWide={file !== null} onClose={close}>
          {file ? (
            <>
              <div className="spread">
                <strong>{file.name}</strong>
                <Button
                  className="quiet small"
                  autoFocus
                  onClick={() => {
                    setFile(null);
                  }}
                >
                  Choose another file
                </Button>
              </div>
              <Preview
                {...props}
                file={file}
                onChange={setFile}
                onDone={() => {
                  setFile(null);
                  close();
                }}
              />
            </>
          ) : (
            <>
              <p>{about} Save it as CSV UTF-8.</p>
              <DropZone
                label="Drop a CSV file here, or choose one"
                accept=".csv,.tsv,.txt"
                onFiles={([chosen]) => void (chosen && take(chosen))}
              />
              <ProblemSummary problems={problems} />
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

function Preview<Result extends Reading>(
  props: Props<Result> & { file: Upload; onChange: (file: Upload) => void; onDone: () => void },
): ReactNode {
  const { ownerId, title, mutation, roles, file, onChange, onDone, children } = props;
  const { csv, columns, again, rowChoices } = file;
  const input = { ownerId, csv, columns, again, ...rowChoices };
  const timeoutMs = LONG_TIMEOUT_MS;
  const preview = useApi(
    mutation,
    { input: { ...input, dryRun: true } },
    { isDryRun: true, timeoutMs },
  );
  const command = useCommand(mutation, { label: title, timeoutMs, onDone });

  return (
    <Loaded query={preview}>
      {({ result }) => {
        const { problems, rowCount, repeatedRows } = result;
        const repeats =
          repeatedRows > 0 || problems.some(({ reason }) => reason === "spreadsheet.changed");
        const isReady = problems.length === 0 && rowCount > 0;
        return (
          <>
            <SheetTable
              {...result}
              roles={roles}
              corrections={columns}
              onCorrect={(column) => {
                const others = columns.filter(({ number }) => number !== column.number);
                onChange({ ...file, columns: [...others, column] });
                command.clear();
              }}
            />
            <Notes notes={result.notes} />
            {(repeats || again) && (
              <label className="field">
                <input
                  type="checkbox"
                  checked={again}
                  onChange={({ target }) => {
                    onChange({ ...file, again: target.checked });
                    command.clear();
                  }}
                />
                Import all rows again, even those that came in before
              </label>
            )}
            <div className="form-end">
              <ProblemSummary problems={problems.length > 0 ? problems : command.problems} />
              <UnclearRow
                problems={problems}
                firstRow={result.rows[0]?.number ?? 0}
                choices={rowChoices}
                onChoose={(chosen) => {
                  onChange({ ...file, rowChoices: chosen });
                }}
              />
              {isReady && children?.(result)}
              <div className="actions">
                <BusyButton
                  className="primary"
                  isPending={command.isPending}
                  disabled={!isReady || preview.isPlaceholderData}
                  onClick={() => void command.run(input)}
                >
                  {isReady ? `Import ${counted(rowCount, "row")}` : "Import"}
                </BusyButton>
              </div>
            </div>
          </>
        );
      }}
    </Loaded>
  );
}
