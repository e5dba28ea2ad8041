const QUOTE_THE_HAT = `# What does a Hat of Disguise cost to make? Press the play button to find out.
query QuoteTheHat {
  quoteItem(
    design: {
      name: "Hat of Disguise"
      listedItem: "Hat of Disguise"
      base: { name: "Hat", kind: CLOTHING, suited: true }
      spells: [{ name: "Disguise Self", usage: AT_WILL }]
      materials: [{ material: GOLD }]
    }
  ) {
    quote {
      cost { text }
      days
      lines { label cost { text } days }
    }
    problems { code message }
  }
}
`;

/** GraphiQL's tabs: documents of one named operation each, which run as they stand. */
export function tourTabs(_hasSample: boolean): string[] {
  return [QUOTE_THE_HAT];
}
