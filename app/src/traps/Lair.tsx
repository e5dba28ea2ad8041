import { ArrowLeft, DoorOpen, Download, Plus, Printer } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { saveFile } from "../api/files.js";
import { useApi, usePages } from "../api/queries.js";
import { LairSheetDocument, TrapListDocument } from "../generated/graphql.js";
import { Button } from "../parts/Button.js";
import { Empty } from "../parts/Empty.js";
import { Paged } from "../parts/Loaded.js";
import { Markdown } from "../parts/Markdown.js";
import { Page } from "../parts/Page.js";
import { useParam } from "../parts/useParam.js";
import { useTable } from "../table.js";
import { days } from "../words.js";
import { useOpenInDesigner } from "./draft.js";
import { EditionChoice, useFifthEdition } from "./edition.js";
import { TrapCards } from "./TrapCard.js";

/** One place, to run at the table. On paper it is the API's sheet, which has every trap. */
export function Lair(): ReactNode {
  const { campaignId, pathTo } = useTable();
  const [location] = useParam("place");
  const fifthEdition = useFifthEdition();
  const lair = useApi(LairSheetDocument, { campaignId, location, fifthEdition }).data?.campaign
    ?.lair;
  const pages = usePages(
    TrapListDocument,
    { campaignId, location, archived: false },
    (data) => data.campaign?.traps,
  );
  const open = useOpenInDesigner();

  return (
    <>
      <div className="no-print">
        <Page
          title={lair?.location ?? location}
          lead={lair && lair.days > 0 && `In all ${lair.cost.text} and ${days(lair.days)} of work.`}
          actions={<EditionChoice />}
        >
          <div className="actions">
            <Link className="button quiet" to={pathTo("traps")}>
              <ArrowLeft /> All lairs
            </Link>
            <Button
              onClick={() => {
                open({ location });
              }}
            >
              <Plus /> Add a trap
            </Button>
            {lair && (
              <>
                <Button
                  onClick={() => {
                    print();
                  }}
                >
                  <Printer /> Print
                </Button>
                <Button
                  onClick={() => {
                    saveFile(
                      `${lair.location}.md`,
                      new Blob([lair.sheet], { type: "text/markdown" }),
                    );
                  }}
                >
                  <Download /> Markdown
                </Button>
              </>
            )}
          </div>
          <Paged
            pages={pages}
            empty={
              <Empty title="No trap here that you know of" Icon={DoorOpen}>
                <p>Add one, or go back to the other lairs.</p>
              </Empty>
            }
          >
            {(traps) => <TrapCards traps={traps} />}
          </Paged>
        </Page>
      </div>
      <div className="lair-sheet">{lair && <Markdown text={lair.sheet} />}</div>
    </>
  );
}
