import "./ArtistRow.css";
import { type ComponentProps, memo, useEffect, useLayoutEffect, useRef, useState } from "react";
import type { Artist } from "../../generated/swift";
import { scrollBehavior } from "../../platform/browser/viewport";
import { IconButton } from "../../ui/Button";
import { Skeleton } from "../../ui/Loaded";
import { moveFocusByArrows } from "../../ui/moveFocusByArrows";
import { Name } from "../../ui/Name";
import { Cover } from "../artwork/Cover";
import { useAvailability } from "../downloads/Availability";
import { useDragSource } from "../dragging/useDragSource";
import { useMenu } from "../items/Menu";
import { useCoverPickerTriggers } from "../tidy/menuActions";
import { artistName } from "./artistNames";
import { t } from "./strings";
import { useArtistMenu } from "./useArtistMenu";

/** How many artists are drawn to each side of the middle: enough for the widest screen and a flick. */
const reach = 24;

interface Props {
  count: number;
  /** `undefined` for one who is on their way. */
  at: (index: number) => Artist | undefined;
  onRange: (first: number, count: number) => void;
  chosen: Artist;
  /** `undefined` until it is known. */
  chosenIndex: number | undefined;
  onChoose: (artist: Artist) => void;
}

/** Every artist in one scrolling row, of which only those near the screen are drawn. */
export function ArtistRow({ count, at, onRange, chosen, chosenIndex, onChoose }: Props): JSX.Element {
  const row = useRef<HTMLDivElement>(null);

  const [view, setView] = useState({ middle: chosenIndex ?? 0, hasEarlier: false, hasLater: false });
  const centred = useRef<string>();
  // A correction moves the chosen artist along the row.
  const sortKey = `${chosen.id} ${chosen.letter} ${chosen.sortName}`;

  function measure(): void {
    if (!row.current) return;
    const { scrollLeft, scrollWidth, clientWidth } = row.current;
    const middle = Math.floor(((scrollLeft + clientWidth / 2) / scrollWidth) * count);
    const hasEarlier = scrollLeft > 1;
    const hasLater = scrollLeft + clientWidth < scrollWidth - 1;
    if (middle !== view.middle || hasEarlier !== view.hasEarlier || hasLater !== view.hasLater) {
      setView({ middle, hasEarlier, hasLater });
    }
  }

  useLayoutEffect(() => {
    const list = row.current?.firstElementChild;
    if (
      chosenIndex !== undefined &&
      row.current &&
      list instanceof HTMLElement &&
      centred.current !== sortKey
    ) {
      const centre = list.offsetLeft + ((chosenIndex + 0.5) * list.offsetWidth) / count;
      const behavior = centred.current ? scrollBehavior() : "auto";
      row.current.scrollTo({ left: centre - row.current.clientWidth / 2, behavior });
      centred.current = sortKey;
    }
    measure();
  });

  const turn = (pages: number): void =>
    row.current?.scrollBy({ left: pages * 0.8 * row.current.clientWidth, behavior: scrollBehavior() });
  const first = Math.max(view.middle - reach, 0);
  const drawn = Array.from(
    { length: Math.max(Math.min(view.middle + reach, count) - first, 0) },
    (_, place) => at(first + place),
  );
  useEffect(() => onRange(Math.max(first - 1, 0), drawn.length + 1), [onRange, first, drawn.length]);
  // The row is one stop for the Tab key, and the arrows move within it.
  const stop = drawn.some((artist) => artist?.id === chosen.id) ? chosen.id : at(view.middle)?.id;
  return (
    <section className="artists" aria-label={t.artists}>
      {view.hasEarlier && <IconButton icon="back" label={t.earlierArtists} onClick={() => turn(-1)} />}
      <div className="artists-row" ref={row} onScroll={measure}>
        <ul
          style={{
            width: `calc(${count} * var(--slot))`,
            paddingLeft: `calc(${first} * var(--slot))`,
          }}
          onKeyDown={(event) => moveFocusByArrows(event, "ArrowLeft", "ArrowRight")}
        >
          {drawn.map((artist, index) => (
            <li key={artist?.id ?? first + index} aria-posinset={first + index + 1} aria-setsize={count}>
              {artist && (
                <ArtistButton
                  artist={artist}
                  aria-pressed={artist.id === chosen.id}
                  tabIndex={artist.id === stop ? 0 : -1}
                  onClick={() => onChoose(artist)}
                />
              )}
            </li>
          ))}
        </ul>
      </div>
      {view.hasLater && <IconButton icon="forward" label={t.laterArtists} onClick={() => turn(1)} />}
    </section>
  );
}

function ArtistButton({ artist, ...rest }: { artist: Artist } & ComponentProps<"button">): JSX.Element {
  const menu = { ...useArtistMenu(artist), artist: artist.id };
  const { triggers } = useMenu(menu);
  const picker = useCoverPickerTriggers(
    artist.kind === "named" ? { artist: artist.id } : undefined,
    triggers,
  );
  const dragSource = useDragSource(menu);
  return (
    <button type="button" {...picker} {...dragSource} {...rest}>
      <ArtistLabel artist={artist} />
    </button>
  );
}

const ArtistLabel = memo(function ArtistLabel({ artist }: { artist: Artist }): JSX.Element {
  const availability = useAvailability((storedLookup) => storedLookup.artist(artist.id));
  return (
    <span className="artists-label" data-unavailable={availability === "unavailable" || undefined}>
      <Cover artwork={artist.artwork} name={artistName(artist)} size="small" isRound />
      <Name className="two-lines" text={artistName(artist)} />
    </span>
  );
});

export function ArtistRowSkeleton(): JSX.Element {
  return <Skeleton className="artists artists-skeleton" count={12} />;
}
