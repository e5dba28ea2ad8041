import type { ReactNode } from "react";
import { Route, Routes } from "react-router";
import { Character } from "./Character.js";
import { ImportCharacters } from "./ImportCharacters.js";
import { Party } from "./Party.js";

export default function PartyScreens(): ReactNode {
  return (
    <Routes>
      <Route index element={<Party />} />
      <Route path="import" element={<ImportCharacters />} />
      <Route path=":characterId/*" element={<Character />} />
    </Routes>
  );
}
