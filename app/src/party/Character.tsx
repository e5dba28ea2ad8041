import { Backpack } from "lucide-react";
import type { ReactNode } from "react";
import { Link, Route, Routes, useParams } from "react-router";
import { useApi, usePages } from "../api/queries.js";
import {
  CarriedThingsDocument,
  CharacterDocument,
  type SheetFragment,
} from "../generated/graphql.js";
import { Ledger } from "../gold/Ledger.js";
import { PurseCard } from "../gold/PurseCard.js";
import { Badge } from "../parts/Badge.js";
import { Empty } from "../parts/Empty.js";
import { Loaded } from "../parts/Loaded.js";
import { Page, Section, Tabs } from "../parts/Page.js";
import { useTable } from "../table.js";
import { Acquire } from "../things/Acquire.js";
import { ThingList } from "../things/ThingList.js";
import { Plan } from "./Plan.js";
import { classesOf } from "./sheet.js";
import { SheetView } from "./SheetView.js";

export function Character(): ReactNode {
  const { characterId = "" } = useParams();
  const { pathTo } = useTable();
  const query = useApi(CharacterDocument, { id: characterId });
  return (
    <Loaded query={query}>
      {({ character }) =>
        character ? (
          <CharacterPage character={character} />
        ) : (
          <Page title="Nobody here">
            <Empty title="This character isn't in the party">
              <Link to={pathTo("party")}>See who is</Link>
            </Empty>
          </Page>
        )
      }
    </Loaded>
  );
}

function CharacterPage({ character }: { character: SheetFragment }): ReactNode {
  const base = useTable().pathTo(`party/${character.id}`);
  const lead = (
    <>
      {classesOf(character)}{" "}
      {character.hidden && <Badge tone="secret">Hidden from other players</Badge>}{" "}
      {character.archived && <Badge>Retired</Badge>}
    </>
  );
  return (
    <Page title={character.name} lead={lead}>
      <Tabs
        label={character.name}
        tabs={[
          { to: base, label: "Belongings" },
          { to: `${base}/ledger`, label: "Ledger" },
          { to: `${base}/sheet`, label: "Sheet" },
        ]}
      />
      <Routes>
        <Route path="ledger" element={<Ledger owner={character} />} />
        <Route path="sheet" element={<SheetView character={character} />} />
        <Route path="*" element={<Belongings character={character} />} />
      </Routes>
    </Page>
  );
}

export function Belongings({ character }: { character: SheetFragment }): ReactNode {
  const { id, attuned, attunementSlots } = character;
  const pages = usePages(
    CarriedThingsDocument,
    { characterId: id },
    (data) => data.character?.items,
  );
  return (
    <div className="columns aside-first">
      <div className="page">
        <PurseCard title="Purse" owner={character} />
        <Plan character={character} />
      </div>
      <Section
        title="Things"
        lead={`Attuned to ${attuned.totalCount} of ${attunementSlots}.`}
        actions={!character.archived && <Acquire ownerId={id} />}
      >
        <ThingList
          pages={pages}
          empty={
            <Empty title="Empty pockets" Icon={Backpack}>
              <p>What is bought, found or made goes here.</p>
            </Empty>
          }
        />
      </Section>
    </div>
  );
}
