/** An Adventurers League Log export, with fewer columns than the site writes. */
export const leagueLog = (...rows: string[]) =>
  [
    "name,race,class_and_levels",
    "Hatter,Gnome,Wizard 5",
    "type,adventure_title,session_num,date_played,gp_gained,downtime_gained,notes,date_dmed",
    "MAGIC ITEM,name,rarity,location_found,table,table_result,notes",
    ...rows,
  ].join("\n");

export const LOG = leagueLog(
  "TradeLogEntry,,,2024-03-20 18:00:00 UTC,,-15.0,,",
  "TRADED MAGIC ITEM,Shield +1,uncommon,,,,",
  "MAGIC ITEM,Lantern of Tides,very_rare,,,,Smells of salt",
  'CharacterLogEntry,The Sunken Keep,2,2024-03-14 19:30:00 UTC,120.5,10.0,"Wet.\nVery wet.",',
  "MAGIC ITEM,shield +1,uncommon,,,,",
  "MAGIC ITEM,Wand of Magic Missiles,uncommon,,,,",
  "PurchaseLogEntry,,,,-20.0,,Rope,",
  "DmLogEntry,The Old Mill,,,,7.5,,2024-03-01 00:00:00 UTC",
  "CharacterLogEntry,Only talk,,2024-03-30 00:00:00 UTC,,0.0,,",
);
