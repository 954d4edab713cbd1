import "./Cover.css";
import { type CSSProperties, useState } from "react";
import { languageOf } from "../format";
import type { ArtworkSize } from "../generated/swift";
import { useObservable, useSession } from "../hooks";

interface Props {
  artwork: string | undefined;
  /** What it is the cover of. With no artwork, the same name always gives the same made-up cover. */
  name: string;
  size: ArtworkSize;
  isRound?: boolean;
}

export function Cover({ artwork, name, size, isRound }: Props): JSX.Element {
  const { media, catalog } = useSession();
  const token = useObservable(media.token);
  const isOffline = useObservable(catalog.isOffline);
  const [failed, setFailed] = useState<string>();

  const source = artwork && token ? media.artwork(artwork, size) : undefined;
  // A picture that failed is tried again when the connection changes.
  const attempt = `${source} ${isOffline}`;
  const isMadeUp = !artwork || failed === attempt;
  return (
    <span
      className="cover"
      data-round={isRound}
      data-initial={isMadeUp ? initialOf(name) : undefined}
      lang={languageOf(name)}
      style={isMadeUp ? pattern(name) : undefined}
      aria-hidden="true"
    >
      {source && !isMadeUp && (
        <img
          key={source}
          src={source}
          alt=""
          loading="lazy"
          draggable={false}
          onError={() => setFailed(attempt)}
        />
      )}
    </span>
  );
}

function initialOf(name: string): string {
  return (name.replace(/^the /i, "").match(/[\p{L}\p{N}]/u)?.[0] ?? "♪").toUpperCase();
}

function pattern(name: string): CSSProperties {
  // FNV-1a.
  let hash = 0x811c9dc5;
  for (const character of name) hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193) >>> 0;
  const variables = {
    // From teal through purple to red. Yellows and greens turn muddy when darkened.
    "--hue": 190 + (hash % 195),
    "--x": `${(hash >>> 9) % 2 ? 88 : 12}%`,
    "--y": `${8 + ((hash >>> 12) % 84)}%`,
  };
  return variables as CSSProperties;
}
