import { describe, expect, it } from "vitest";
import { open, read } from "./read.js";

const amountsIn = (csv: string) => read(csv).rows.map(({ amount }) => amount);
const datesIn = (...dates: string[]) =>
  read(`Date;Amount\n${dates.map((date) => `${date};1`).join("\n")}`).rows.map(
    ({ gameDate }) => gameDate,
  );

describe("1,200 gp in and 2 gp 5 sp out", () => {
  it.each([
    ["one amount", "Note,Amount\nHoard,1200\nInn,-2.5"],
    ["typed coins", 'Note,Gold\nHoard,"+1,200 gp"\nInn,-2 gp 5 sp'],
    ["an accountant's format", 'NOTE,AMOUNT IN GP\rHoard," 1,200.00 "\rInn,(2.50)\r'],
    ["decimal commas", "\uFEFFsep=;\r\nNote;Amount\r\nHoard;1.200\r\nInn;−2,5\r\n"],
    ["a formula's noise", "Note\tChange\nHoard\t1.2E+03\nInn\t-2.5000000000000004"],
    ["in and out", "Note,Income,Expenses\nHoard,1200,-\nInn,,2.5"],
    ["a negative out", "Note,Paid in,Paid out\nHoard,1200,0\nInn,0,-2.5"],
    ["coin columns", "Note,Platinum,Gold pieces,SP\nHoard,100,200,\nInn,,-3,5"],
    ["coins in and out", "Note,GP in,GP out,SP out\nHoard,1200,,\nInn,,2,5"],
    ["a total for each row", "Note,PP,SP,Total (gp)\nHoard,120,,1200\nInn,,-25,-2.5"],
    ["a running total", "Note,Amount,Total\nHoard,1200,1200\nInn,-2.5,1197.5"],
    ["a balance in coins", "Note,GP,SP,GP left,SP left\nHoard,1200,,1200,\nInn,-2,-5,1197,5"],
    ["a type", "Note,Type,Amount\nHoard,Income,1200\nInn,Expense,2.5"],
    ["a currency", "Note,Amount,Coin\nHoard,120,PP\nInn,-25,silver"],
    ["the newest first", "Note,Amount,Balance\nInn,-2.5,1197.5\nHoard,1200,1200"],
    ["falling dates", "Date,Amount\n2024-03-02,-2.5\n2024-03-01,1200"],
    ["a summary", "Party gold\nPP,GP,SP\n0,1197,5\n\nWhat,Gold\nHoard,1200\n,\nInn,-2.5"],
    ["totals", "Note,Amount\nHoard,1200\nSubtotal,1200\nnote,amount\nInn,-2.5\nTOTAL:,1197.5"],
    ["a total with no label", "Note,Amount\nHoard,1200\nInn,-2.5\n,1197.5"],
    ["what is left", "Note,Amount\nHoard,1200\nInn,-2.5\nParty gold on hand:,1197.5"],
    ["a net after the totals", "Note,In,Out\nHoard,1200,\nInn,,2.5\nTotal,1200,2.5\nNet,1197.5,"],
    [
      "each session's total",
      "Session,Note,GP\nS1,Hoard,1200\nS1,Total,1200\nS2,Inn,-2.5\n,Session 2 total,-2.5",
    ],
    [
      "a sum carried forward",
      "Note,GP\nHoard,1200\nCarried forward,1200\nBrought forward,1200\nInn,-2.5",
    ],
    ["a total beside the first row", "Note,GP,,Party total\nHoard,1200,,1197.5\nInn,-2.5"],
    ["a total beside the header", "Note,GP,,Total,1197.5\nHoard,1200\nInn,-2.5"],
    ["a price for each", "Item,Qty,Value,Total\nRuby,3,400,1200\nAle,5,-0.5,-2.5"],
    ["a price for all", "Item,Qty,Amount\nRuby,3,1200\nAle,5,-2.5"],
    ["a unit price", "Item,Qty,Unit price\nRuby,3,400\nAle,5,-0.5"],
    ["debits and credits", "Note,Amount,D/C\nHoard,1200,C\nInn,2.5,D"],
    ["deposits and withdrawals", "Note,Amount,Way\nHoard,1200,D\nInn,2.5,W"],
    ["add and subtract", "What,Action,Gold\nHoard,Add,1200\nInn,Subtract,2.5"],
    ["money in and out", "What,Flow,Gold\nHoard,Money in,1200\nInn,Money out,2.5"],
    ["a cost that goes both ways", "Item,Action,Cost\nRuby,Sell,1200\nAle,Buy,2.5"],
    ["both a word and a sign", "Note,Type,Amount\nHoard,Income,1200\nInn,Expense,-2.5"],
    ["coins under any heading", "Item,Amount,Type\nHoard,120,pp\nInn,-25,sp"],
    ["amounts under any heading", "Note,Haul\nHoard,1200 gp\nInn,-25 sp"],
    ["a letter for each coin", "Note,P,G,S,C\nHoard,100,200,,\nInn,,-2,-4,-10"],
    ["the gold that is left", "Note,In,Out,Gold\nHoard,1200,,1200\nInn,,2.5,1197.5"],
    ["the coins that are left", "Note,In,Out,GP,SP\nHoard,1200,,1200,0\nInn,,2.5,1197,5"],
    ["a change and the gold", "Note,Gold,Change\nHoard,1200,1200\nInn,1197.5,-2.5"],
    ["spaced signs", "Note,Amount\nHoard,1201 GP - 10 SP\nInn,-3 GP + 5 SP"],
    ["sections", "Item,Gold\nIncome,\nHoard,1200\nTotal,1200\nExpenses:,\nInn,2.5\nTotal,2.5"],
    [
      "sections among the dates",
      "Date,Item,Gold\nIncome\n1 Thaw,Hoard,1200\nExpenses\n2 Thaw,Inn,2.5",
    ],
    ["Dr and Cr", "Note,Debit/Credit,Gold\nHoard,Cr,1200\nInn,Dr,2.5"],
    ["a table for each side", "Income\nItem,Gold\nHoard,1200\n\nExpenses\nItem,Gold\nInn,2.5"],
    ["balances alone", "Session,Current gold\n3,1197.5\n2,1200\n1,0"],
    ["a block of sums", "Note,GP\nHoard,1200\nInn,-2.5\nTotal,1197.5\nIncome,1200\nExpenses,2.5"],
    ["sums above", "Total in,1200\nCurrent gold:,1197.5\nPlayers,4\nNote,GP\nHoard,1200\nInn,-2.5"],
    ["other figures", "#,Note,XP,Gold\n1,Hoard,300,1200\n2,Inn,0,-2.5"],
    ["signs for headings", "Note,GP +,GP -\nHoard,1200,\nInn,,2.5"],
    ["a column of signs", "Note,+/-,Amount\nHoard,+,1200\nInn,-,2.5"],
    ["received and paid", "Note,Type,Amount\nHoard,Received,1200\nInn,Paid,2.5"],
    ["directions under any heading", "Transaction,GP\nDeposit,1200\nWithdrawal,2.5"],
    ["a sign for each coin", "Note,Amount\nHoard,+1201gp -10sp\nInn,-3 gp +5 sp"],
    ["a logsheet's columns", "Starting gold,Gold +/-,Ending gold\n0,1200,1200\n1200,-2.5,1197.5"],
    ["falling sessions", "Session,Amount\n10,-2.5\n9,1200"],
    ["shares of the total", "Note,Amount\nHoard,1200\nAle,-2.5\nTotal,1197.5\nPer player,239.5"],
    ["a note like a total", 'Note,Amount\nTotal party kill,1200\n6" nail,-2.5\nNo loot,'],
  ])("with %s", (_, csv) => {
    expect(amountsIn(csv)).toEqual([120_000, -250]);
  });
});

it("keeps an entry that only reads like a sum, or only equals one", () => {
  const csv = "Note,Amount\nHalf the reward,50\nRemaining half,50\nNet,-1\nIncome,7";
  expect(amountsIn(csv)).toEqual([5_000, 5_000, -100, 700]);
});

it("keeps every other cell, and says what it read and left out", () => {
  const csv = `Our gold\n\nWho,Session,Note,In,Out,Balance\n,,Brought forward,,,40
Ysolde,3,"Sold ""Fang""\r\nto a smith",10,,50\n,,Total,10,0,`;
  expect(read(csv)).toMatchObject({
    opening: 4_000,
    rows: [{ number: 5, gameDate: "Session 3", memo: 'Sold "Fang"\nto a smith · Who: Ysolde' }],
    notes: [
      "Left out above the header: row 1.",
      "Left out as totals: row 6.",
      "Left out, as no gold moves: row 4.",
    ],
  });
});

it.each([
  "Starting gold,50\n\nNote,Amount",
  "Our gold\nStarting gold: 50 gp\nNote,Amount",
  "50 gp to start\nNote,Amount",
  "Opening balance,5,pp\nNote,Amount",
  ",GP,SP\nStarting gold,49,10\nNote,Amount",
  "Note,Amount,,Starting gold,50",
])("opens with the 50 gp of %j", (top) => {
  expect(read(`${top}\nReward,100\nHorse,-75`)).toMatchObject({ opening: 5_000, rows: [{}, {}] });
});

it.each([
  "Who,Note,Gold\nAnn,Reward,100\nAnn,Gem,20\nBob,Tip,5",
  "Hero,Note,Gold\nYsolde,Reward,100\nYsolde,Gem,20\nHatter,Tip,5",
  "Wann,Note,Gold\n3 Thaw,Reward,100\n3 Thaw,Gem,20\n4 Thaw,Tip,5",
  "Am,Thing,Gold\n2024-03-01,Reward,100\n2024-03-01,Gem,20\n2024-03-02,Tip,5",
  "Note,Gold\nSession 1,\nReward,100\nSession 2,\nGem,20\nTip,5",
])("asks nothing about %j", (csv) => {
  expect(amountsIn(csv)).toEqual([10_000, 2_000, 500]);
});

it("takes the GM's word for a column, in any language and with no header", () => {
  const amounts = (...file: Parameters<typeof read>) => read(...file).rows.map((row) => row.amount);
  const csv = "Was;Weg;Betrag\nLohn;Zu;100\nPferd;Ab;75";
  expect(open(csv).columns.map(({ role }) => role)).toEqual(["MEMO", "MEMO", null]);
  const inSilver = { number: 3, role: "AMOUNT", coin: "SP" } as const;
  expect(() => read(csv, [inSilver])).toThrow('"Weg", may say whether');
  const memo = { number: 1, role: "MEMO" } as const;
  expect(
    amounts(csv, [memo, inSilver, { number: 2, role: "DIRECTION", outWords: ["ab"] }]),
  ).toEqual([1_000, -750]);
  expect(amounts("Hoard,12\nInn,-2", [{ number: 2, role: "AMOUNT" }])).toEqual([1_200, -200]);
  expect(
    amounts("Item,Gold\nLoot,\nHoard,9\nShopping,\nInn,2", [
      { number: 1, role: "DIRECTION", outWords: ["Shopping"] },
    ]),
  ).toEqual([900, -200]);
  expect(read("Note,Balance\nHoard,100\nInn,98", [{ number: 2, role: "BALANCE" }])).toMatchObject({
    opening: 10_000,
    rows: [{ amount: -200 }],
  });
  expect(() => read(csv, [{ number: 4, role: "MEMO" }])).toThrow("not among the file's 3");
  expect(() => read(csv, [{ number: 1, role: "RARITY" }])).toThrow("can't be read as rarity");
});

describe("dates", () => {
  it.each([
    ["2024-03-04", "2024-03-14T00:00:00Z"],
    ["3/4/2024", "3/14/24 12:00 AM"],
    ["04/03/2024", "14/03/2024"],
    ["04.03.2024", "14.03.2024"],
    ["4-Mar-24", "Thursday, March 14th, 2024"],
    ["45355", "45365"],
  ])("reads %s and %s alike", (...dates) => {
    expect(datesIn(...dates)).toEqual(["2024-03-04", "2024-03-14"]);
  });

  it("keeps times, the game's own dates, and those that could be either", () => {
    expect(datesIn("3 Thaw", "2024-02-30", "1 May 2024 7:05 pm")).toEqual([
      "3 Thaw",
      "2024-02-30",
      "2024-05-01 19:05",
    ]);
    expect(datesIn("3/4/2024", "5/5/2024")).toEqual(["3/4/2024", "5/5/2024"]);
  });
});

it.each([
  ["", "The file is empty."],
  ["Hoard,1200", "no header"],
  ["Note,Amount\nNothing,", "No row below the header in row 1"],
  ["Note,Total\nHoard,5", 'Column 2, "Total", may be each row\'s gold or a running'],
  ["Note,GP,Gold\nHoard,5,6", 'Column 3, "Gold", is neither'],
  ["Item,Qty,Value\nRuby,3,1200", 'Column 2, "Qty", may or may not multiply'],
  ["Note,Balance\nHoard,100\nInn,98", 'Column 2, "Balance", has only balances'],
  ["Note,Category,Gold\nHoard,Loot,100\nInn,Lodging,2", 'Column 2, "Category", may say whether'],
  ["Note,Gold,Spent?\nHoard,100,\nInn,2,x", 'Column 3, "Spent?", may say whether'],
  ["Item,Gold\nLoot,\nHoard,100\nShopping,\nInn,2", 'Column 1, "Item", may say whether'],
  ["Note,Gold\nHoard,100\nBought a horse,75", '"Bought a horse" reads like spending'],
  ["Note,Gold\nHoard,100\nHorse,75\nTotal,25", "Row 4: it is unclear whether 25 gp is a total"],
  ["Note,Gold\nHoard,100\nRemaining gold,7", "Row 3: it is unclear whether 7 gp"],
  ["Note,Gold\nHoard,100\nGem,20\nGoblin cave total,120\nInn,-2", "Row 4: it is unclear"],
  ["Note,Gold\nHoard,100\nInn,-2\nTotal,98\nSplit 2 ways,49", "Row 5: it is unclear"],
  ["Item,Gold\nHoard,100\nThings we bought,\nHorse,75", 'Column 1, "Item", may say whether'],
  ["From,To,Gold\nMayor,Us,100\nUs,Inn,2", 'Column 2, "To", may say whether'],
  ["Session,Party gold\n1,100\n2,250", "or a running balance"],
  ["Party funds,50\nNote,Gold\nHoard,100", "Row 1: it is unclear whether 50 gp"],
  ["Starting gold,5\nNote,GP,Balance\nHoard,10,20", "Row 3: the balance is given as 20 gp"],
  ["Note,GP,Gold owed\nHoard,5,5", 'Column 3, "Gold owed", may hold gold'],
  ["Note,Gained,Used\nHoard,5,\nInn,,1", 'Column 3, "Used", may hold gold'],
  ["Note,GP,Total\nHoard,5,5\nInn,-1,9", '"Total", is neither'],
  ["Note,Amount\n\nHoard,lots", 'Row 3: under "Amount", "lots" is not an amount'],
  ["Note,Amount\nHoard,1.200", 'Row 2: under "Amount", "1.200" is ambiguous'],
  ["Amount,Note\n1,200,Hoard", "Row 2 has more cells than the header"],
  ['Note,Amount\nInn,1\n"Hoard,5', "Row 3 has a quotation mark"],
  ["Note,In,Out\nInn,,5\nRefund,,-5", "Row 3: -5 gp out is ambiguous"],
  ["Type,Amount\nExpense,5\nLoot,5", 'Column 1, "Type", may say whether'],
  ["GP,Balance\n5,5\n5,11\n1,12", /^Row 3: the balance is given as 11 gp, but .* to 10 gp\.$/],
])("refuses %j", (csv, message) => {
  expect(() => read(csv)).toThrow(message);
});

it("takes a point for thousands among whole amounts, where semicolons part the cells", () => {
  expect(amountsIn("Note;Amount\nHoard;1.200\nInn;-2")).toEqual([120_000, -200]);
  for (const csv of ["Note,Amount\nHoard,1.200\nInn,-2", "Note;Amount\nHoard;1.200\nInn;-1.000"]) {
    expect(() => read(csv)).toThrow("ambiguous");
  }
});

it("refuses a million cells, and drops a pile of accents, before either can take long", () => {
  expect(() => read(`Amount\n${",".repeat(1_000_000)}`)).toThrow("more than 1,000,000 cells");
  expect(read(`Amount,Note\n1,x${"\u0301\u0316".repeat(200_000)}`).rows[0]?.memo).toHaveLength(31);
});

it.each(["\n", "\r\n", "\r"])("reads each of many rows once, with %j between them", (newline) => {
  const memos = Array.from({ length: 350 }, (_, index) => `Ålé 🍺\n"${index}"`);
  const rows = memos.map((memo) => `"${memo.replaceAll('"', '""')}",1`);
  const csv = `\uFEFF${["Note,Amount", ...rows].join(newline)}`;
  expect(read(csv).rows.map(({ memo }) => memo)).toEqual(memos);
  expect(() => read(`${csv}${newline}"Hoard,5`)).toThrow("Row 352 has a quotation mark");
});

it("takes 20,000 rows, and no more", () => {
  const csv = `Amount${"\n1".repeat(20_000)}`;
  expect(read(csv).rows).toHaveLength(20_000);
  expect(() => read(`${csv}\n1`)).toThrow("more than 20,000 rows");
});

describe("what only the GM can settle", () => {
  const doubted = (csv: string) =>
    open(csv).columns.flatMap(({ role, heading }) => (role === null ? heading : []));

  it.each([
    ["What,Amount,Paid by\nRooms,10,Hatter\nRope,5,Ysolde", "Amount"],
    ["Item,Gold,Shop\nRope,1,Chandler\nTent,2,Outfitter", "Gold"],
    ["Item,Price\nRope,1\nTent,2", "Price"],
    ["Note,Amount,Paid?\nLoot,5,yes\nReward,100,no\nAle,-1,yes", "Paid?"],
    ["Note,Amount,Status\nLoot,5,done\nReward,100,pending\nAle,-1,done", "Status"],
    ["Note,Amount,DM's notes\nLoot,5,Counterfeit\nAle,-1,", "DM's notes"],
  ])("asks about %j", (csv, heading) => {
    expect(doubted(csv)).toEqual([heading]);
  });

  it("doesn't ask who paid where the signs tell, and takes a list of expenses as such", () => {
    expect(amountsIn("What,Amount,Paid by\nReward,10,Mayor\nRope,-5,Hatter")).toEqual([
      1_000, -500,
    ]);
    const { rows } = read("What,Amount,Paid by\nRope,5,Hatter", [{ number: 2, role: "OUT" }]);
    expect(rows).toMatchObject([{ amount: -500 }]);
  });

  it("leaves out a total that doesn't fit, or counts it in its own direction", () => {
    const csv = "Note,Type,Amount\nLoot,In,100\nAle,Out,5\nTotal,Out,90";
    const amountsWith = (rows: object) => read(csv, [], rows).rows.map(({ amount }) => amount);
    expect(() => amountsWith({})).toThrow("Row 4");
    expect(amountsWith({ ignoredRows: [4] })).toEqual([10_000, -500]);
    expect(amountsWith({ entryRows: [4] })).toEqual([10_000, -500, -9_000]);
    expect(() => amountsWith({ ignoredRows: [4], entryRows: [4] })).toThrow("Row 4 is not among");
    expect(() => amountsWith({ ignoredRows: [9] })).toThrow("Row 9 is not among");
  });
});
