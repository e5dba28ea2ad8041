import { nanoid } from "nanoid";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { isForTheGm } from "../api/changes.js";
import { readText } from "../api/files.js";
import { type Problem, problemsOf } from "../api/problems.js";
import { useApi } from "../api/queries.js";
import { LONG_TIMEOUT_MS } from "../api/request.js";
import { useCommand } from "../api/useCommand.js";
import { AskGm } from "../forms/AskGm.js";
import { named } from "../forms/options.js";
import { ProblemSummary } from "../forms/Problems.js";
import {
  type CharacterImportFragment,
  ImportBeyondCharacterDocument,
  ImportFoundryActorDocument,
} from "../generated/graphql.js";
import { Badge } from "../parts/Badge.js";
import { BusyButton, Button } from "../parts/Button.js";
import { DropZone } from "../parts/DropZone.js";
import { Choice } from "../parts/filters.js";
import { Loaded } from "../parts/Loaded.js";
import { Notes } from "../parts/Notes.js";
import { Page, Section } from "../parts/Page.js";
import { useTools } from "../parts/useTools.js";
import { useTable } from "../table.js";
import { counted, signed } from "../words.js";
import { classesOf } from "./sheet.js";
import { Scores } from "./SheetView.js";

interface CharacterFile {
  id: string;
  name: string;
  json: string;
}

/** Only D&D Beyond's files have these keys: those of a character, and that of its refusal. */
const BEYOND_KEYS = /"stats"\s*:\s*\[|"(readonlyUrl|serverMessage)"\s*:/;

export function ImportCharacters(): ReactNode {
  const { pathTo } = useTable();
  const [files, setFiles] = useState<CharacterFile[]>([]);
  const [unread, setUnread] = useState<Problem[]>([]);

  async function add(file: File): Promise<void> {
    try {
      const read = {
        id: nanoid(),
        name: file.name,
        json: await readText(file, "Export it again, and don't open it in another program."),
      };
      setFiles((earlier) => [...earlier, read]);
    } catch (error) {
      setUnread((earlier) => [...earlier, ...problemsOf(error)]);
    }
  }

  return (
    <Page
      title="Import characters"
      lead="From Foundry VTT's Export Data, or a D&D Beyond character's JSON. Nothing is stored until you say so."
      actions={
        <Link className="button" to={pathTo("party")}>
          Back to the party
        </Link>
      }
    >
      <DropZone
        label="Drop character files here, or choose them"
        accept=".json"
        multiple
        onFiles={(dropped) => {
          setUnread([]);
          void Promise.all(dropped.map(add));
        }}
      />
      <ProblemSummary problems={unread} />
      <div className="grid roomy">
        {files.map((file) => (
          <FilePreview
            key={file.id}
            file={file}
            onDone={() => {
              setFiles((earlier) => earlier.filter(({ id }) => id !== file.id));
            }}
          />
        ))}
      </div>
    </Page>
  );
}

function FilePreview({ file, onDone }: { file: CharacterFile; onDone: () => void }): ReactNode {
  const { campaignId, ownCharacters, isGm } = useTable();
  const [characterId, setCharacterId] = useState("");
  const [isHidden, setHidden] = useState(false);
  const mutation = BEYOND_KEYS.test(file.json)
    ? ImportBeyondCharacterDocument
    : ImportFoundryActorDocument;
  const input = {
    campaignId,
    json: file.json,
    characterId: characterId || null,
    hidden: isHidden || null,
  };
  const timeoutMs = LONG_TIMEOUT_MS;
  const query = useApi(
    mutation,
    { input: { ...input, dryRun: true } },
    { isDryRun: true, timeoutMs },
  );
  const command = useCommand(mutation, { label: `Import ${file.name}`, timeoutMs, onDone });
  const { preview, character } = query.data?.imported ?? {};
  const problems =
    command.problems.length > 0 ? command.problems : (query.data?.imported.problems ?? []);
  const changes = command.changesOf(input);
  const mayAsk = !isGm && isForTheGm(changes, problems);

  return (
    <Section title={preview?.name ?? file.name} lead={preview && classesOf(preview)}>
      <Loaded query={query}>
        {({ imported }) => (
          <>
            {imported.preview && <Summary preview={imported.preview} />}
            <Notes notes={imported.notes} />
            {mayAsk ? (
              <AskGm
                label={command.label}
                changes={changes}
                reasons={problems.map(({ message }) => message)}
                onAsked={onDone}
              />
            ) : (
              <ProblemSummary problems={problems} />
            )}
          </>
        )}
      </Loaded>
      {ownCharacters.length > 0 && (
        <Choice
          label="Whose sheet it is"
          value={characterId}
          onChange={setCharacterId}
          options={[{ value: "", label: "As the file says" }, ...named(ownCharacters)]}
        />
      )}
      {isGm && (
        <label className="field">
          <input
            type="checkbox"
            checked={isHidden}
            onChange={({ target }) => {
              setHidden(target.checked);
            }}
          />
          Hidden from players
        </label>
      )}
      <div className="actions">
        {preview && (
          <BusyButton
            className="primary"
            isPending={command.isPending}
            disabled={query.isPlaceholderData}
            onClick={() => void command.run(input)}
          >
            {character ? `Update ${character.name}` : "Add to the party"}
          </BusyButton>
        )}
        <Button onClick={onDone}>Leave out</Button>
      </div>
    </Section>
  );
}

function Summary({
  preview,
}: {
  preview: NonNullable<CharacterImportFragment["preview"]>;
}): ReactNode {
  const { nameOf } = useTools();
  return (
    <>
      <Scores abilities={preview.abilities} />
      <div className="chips">
        <Badge tone="warn">{preview.balance.text}</Badge>
        <Badge>{counted(preview.spells.length, "spell")}</Badge>
        {preview.proficiencies.map(({ tool, craftingBonus }) => (
          <Badge key={tool} tone="info">
            {nameOf(tool)} {signed.format(craftingBonus)}
          </Badge>
        ))}
      </div>
    </>
  );
}
