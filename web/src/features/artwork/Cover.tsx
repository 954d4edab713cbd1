import "./Cover.css";
import type { ArtworkSize, Item } from "../../generated/swift";
import { isLive } from "../../platform/itemCapabilities";
import { Icon, type IconName } from "../../ui/Icon";
import { languageOf } from "../../ui/languageOf";
import { initialOf, patternOf } from "./generatedCover";
import { usePicture } from "./usePicture";
import type { CoverSource } from "./useTint";

interface Props {
  artwork: string | undefined;
  /** What it is the cover of. With no artwork, the same name always gives the same made-up cover. */
  name: string;
  size: ArtworkSize;
  isRound?: boolean;
  /** Stands on a made-up cover, in place of the name's first letter. */
  icon?: IconName;
}

const smaller = { large: "medium", medium: "small", small: undefined } as const;

export function Cover(props: Props): JSX.Element {
  const { artwork, name, size, isRound, icon } = props;
  const { source, hasFailed } = usePicture(artwork, size);
  // In a tunnel, a smaller one may be on the device.
  const fallback = artwork && hasFailed && smaller[size];
  if (fallback) return <Cover {...props} size={fallback} />;
  return (
    <span
      className="cover"
      data-round={isRound}
      data-initial={hasFailed ? (icon ? "" : initialOf(name)) : undefined}
      lang={languageOf(name)}
      style={hasFailed ? patternOf(name) : undefined}
      aria-hidden="true"
    >
      {source && <img key={source} src={source} alt="" draggable={false} />}
      {hasFailed && icon && <Icon name={icon} />}
    </span>
  );
}

/** Without artwork, an item shares its album's made-up cover. */
export function coverOf(item: Item): CoverSource {
  return { artwork: item.artwork, name: item.album ?? item.title };
}

export function ItemCover({ item, size }: { item: Item; size: ArtworkSize }): JSX.Element {
  return <Cover {...coverOf(item)} size={size} icon={isLive(item) ? "radio" : undefined} />;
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
