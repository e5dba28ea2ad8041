import { lazy, type ReactNode, Suspense } from "react";

const Renderer = lazy(async () => {
  const [{ default: Render }, { default: gfm }] = await Promise.all([
    import("react-markdown"),
    import("remark-gfm"),
  ]);
  return { default: ({ text }: { text: string }) => <Render remarkPlugins={[gfm]}>{text}</Render> };
});

/** An item's card, a stat block or a lair's sheet. HTML in it stays text. */
export function Markdown({ text }: { text: string }): ReactNode {
  return (
    <div className="prose">
      <Suspense>
        <Renderer text={text} />
      </Suspense>
    </div>
  );
}
