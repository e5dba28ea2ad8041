import { characterById } from "../../campaign/characters/reads.js";
import { CharacterType } from "../../schema/characters/character.js";
import { OptionalResolver } from "../decorators.js";
import { about, EventPayload, PayloadType } from "../payload.js";

@PayloadType("CharacterPayload", "A character after a change.")
export class CharacterPayload extends EventPayload<{ characterId: string }> {
  @OptionalResolver(() => CharacterType, about("character"))
  character = this.load(characterById, "characterId");
}
