import "./Cover.css";
import { type CSSProperties, useSyncExternalStore } from "react";
import type { ArtworkSize, Item } from "../../generated/swift";
import { isLive } from "../../platform/itemCapabilities";
import { Icon, type IconName } from "../../ui/Icon";
import { languageOf } from "../../ui/languageOf";
import { useSession } from "../session/useSession";

interface Props {
  artwork: string | undefined;
  /** What it is the cover of. With no artwork, the same name always gives the same made-up cover. */
  name: string;
  size: ArtworkSize;
  isRound?: boolean;
  /** Stands on a made-up cover, in place of the name's first letter. */
  icon?: IconName;
}

const noPicture = { subscribe: () => () => {}, get: () => undefined };
const smaller = { large: "medium", medium: "small", small: undefined } as const;

export function Cover(props: Props): JSX.Element {
  const { artwork, name, size, isRound, icon } = props;
  const { coverCache } = useSession();
  const { subscribe, get } = artwork ? coverCache.picture(artwork, size) : noPicture;
  const { source, hasFailed } = useSyncExternalStore(subscribe, get) ?? { hasFailed: true };
  // In a tunnel, a smaller one may be on the device.
  const fallback = artwork && hasFailed && smaller[size];
  if (fallback) return <Cover {...props} size={fallback} />;
  return (
    <span
      className="cover"
      data-round={isRound}
      data-initial={hasFailed ? (icon ? "" : initialOf(name)) : undefined}
      lang={languageOf(name)}
      style={hasFailed ? pattern(name) : undefined}
      aria-hidden="true"
    >
      {source && <img key={source} src={source} alt="" draggable={false} />}
      {hasFailed && icon && <Icon name={icon} />}
    </span>
  );
}

/** Without artwork, an item shares its album's made-up cover. */
export function ItemCover({ item, size }: { item: Item; size: ArtworkSize }): JSX.Element {
  return (
    <Cover
      artwork={item.artwork}
      name={item.album ?? item.title}
      size={size}
      icon={isLive(item) ? "radio" : undefined}
    />
  );
}

export interface CollageProps extends Omit<Props, "artwork" | "isRound"> {
  covers: string[];
}

/** Four covers in one or, with fewer, the first. */
export function Collage({ covers, ...rest }: CollageProps): JSX.Element {
  if (covers.length < 4) return <Cover artwork={covers[0]} {...rest} />;
  return (
    <span className="collage">
      {covers.map((artwork) => (
        <Cover key={artwork} artwork={artwork} name={rest.name} size={smaller[rest.size] ?? "small"} />
      ))}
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
