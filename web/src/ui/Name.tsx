import { languageOf } from "./languageOf";

/** Text from someone's tags, drawn with the glyphs and the direction of its own language. */
export function Name({ text, className }: { text: string | undefined; className?: string }): JSX.Element {
  return (
    <span className={className} lang={languageOf(text)}>
      <bdi>{text}</bdi>
    </span>
  );
}
