/** What starts Markdown, HTML or an automatic link within a line. */
const MARKUP = /[\\`*_~[\]<>&#|$@]|:(?=\S)|(?<=www)\./gi;

/** The text is kept on one line. Put it after words or markup, so it can't open a list or a block. */
export function escapeMarkdown(text: string): string {
  return text.replace(/\s+/g, " ").replace(MARKUP, "\\$&");
}
