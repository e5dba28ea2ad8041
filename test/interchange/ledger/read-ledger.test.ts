import { describe, expect, it } from "vitest";
import { readLedger } from "../../../src/interchange/ledger/read-ledger.js";

const read = (csv: string) => readLedger(csv, { id: "table.one", name: "Brann", archived: false });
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
    ["a price for all", "Item,Qty,Value\nRuby,3,1200\nAle,5,-2.5"],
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
  const csv = "Note,Amount\nHalf the reward,50\nRemaining half,50\nNet,-1\nRemaining gold,7";
  expect(amountsIn(csv)).toEqual([5_000, 5_000, -100, 700]);
});

it("keeps every other cell, and says what it read and left out", () => {
  const csv = `Our gold\n\nWho,Session,Note,In,Out,Balance\n,,Brought forward,,,40
Ysolde,3,"Sold ""Fang""\r\nto a smith",10,,50\n,,Total,10,0,`;
  expect(read(csv)).toMatchObject({
    opening: 4_000,
    rows: [{ number: 5, gameDate: "Session 3", memo: 'Sold "Fang"\nto a smith · Who: Ysolde' }],
    notes: [
      'Read "Session" as the date; "In" as gold in; "Out" as gold out; "Balance" as the running balance; "Who" and "Note" as the memo.',
      "Left out above the header: row 1.",
      "Left out as totals: row 6.",
      "Left out, as no gold moves: row 4.",
    ],
  });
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
  ["Note,Total\nHoard,5", 'Row 1: none of the columns "Note" and "Total"'],
  ["Note,GP,Gold\nHoard,5,5", 'Row 1: columns 2 and 3, "GP" and "Gold", are ambiguous'],
  ["Note,GP,Gold owed\nHoard,5,5", 'Row 1: the column "Gold owed" is ambiguous'],
  ["Note,Gained,Used\nHoard,5,\nInn,,1", 'Row 1: the column "Used" is ambiguous'],
  ["Note,GP,Total\nHoard,5,5\nInn,-1,9", '"Total" is ambiguous'],
  ["Note,Amount\n\nHoard,lots", 'Row 3: under "Amount", "lots" is not an amount'],
  ["Note,Amount\nHoard,1.200", 'Row 2: under "Amount", "1.200" is ambiguous'],
  ["Amount,Note\n1,200,Hoard", "Row 2 has more cells than the header"],
  ['Note,Amount\nInn,1\n"Hoard,5', "Row 3 has a quotation mark"],
  ["Note,In,Out\nInn,,5\nRefund,,-5", 'Row 3: -5 gp under "Out" is ambiguous'],
  ["Type,Amount\nExpense,5\nLoot,5", 'Row 3: "Loot" under "Type" doesn\'t say'],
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

it("takes 20,000 rows, and no more", () => {
  const csv = `Amount${"\n1".repeat(20_000)}`;
  expect(read(csv).rows).toHaveLength(20_000);
  expect(() => read(`${csv}\n1`)).toThrow("more than 20,000 rows");
});
