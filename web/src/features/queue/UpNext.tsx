import "./UpNext.css";
import type { Entry } from "../../generated/swift";
import { isEpisode } from "../../platform/itemCapabilities";
import { moveFocusByArrows } from "../../ui/moveFocusByArrows";
import { common } from "../../ui/strings";
import { dropSideOf, useDragReorder } from "../../ui/useDragReorder";
import { TrackRow } from "../items/TrackRow";
import { useByline } from "../player/useByline";
import { LibraryRadioNote } from "../radio/LibraryRadioNote";
import { useSession, useView } from "../session/useSession";
import { t } from "./strings";

/** What will play after the current item. A tap jumps there. */
export function UpNext(): JSX.Element {
  const { entries, more } = useView("upNext");
  const { item, hasNext } = useView("player");
  const { core } = useSession();

  function move(entry: string, above: number): void {
    // What follows the last row is not known here, so with more to come the entry lands just before that row.
    const before = (entries[above] ?? (more > 0 ? entries.at(-1) : undefined))?.id;
    core.send({ type: "outline", event: { type: "place", row: { entry, isGroup: false }, before } });
  }
  const reorder = useDragReorder((index) => entries[index]?.id, move);
  const end = isEpisode(item) ? t.nothingAfterEpisode : t.endOfQueue;
  return (
    <div className="up-next">
      <h2>{t.upNext}</h2>
      <LibraryRadioNote />
      {entries.length === 0 && (
        <p className="quiet">{hasNext ? t.repeatsFromStart : item ? end : t.nothingNext}</p>
      )}
      <ol
        {...reorder.attributes}
        onKeyDown={(event) => event.altKey || moveFocusByArrows(event, "ArrowUp", "ArrowDown", ".row-main")}
      >
        {entries.map((entry, place) => (
          <li
            key={entry.id}
            aria-posinset={place + 1}
            aria-setsize={entries.length + more}
            data-drop={dropSideOf(place, entries.length, reorder.above)}
          >
            <UpcomingRow entry={entry} isFirst={place === 0} />
          </li>
        ))}
      </ol>
      {more > 0 && <p className="quiet">{common.andMore(more)}</p>}
    </div>
  );
}

function UpcomingRow({ entry: { id, item }, isFirst }: { entry: Entry; isFirst: boolean }): JSX.Element {
  const { core, player } = useSession();
  const row = { entry: id, isGroup: false };

  function step(direction: number): void {
    // Above the first is the song that is playing.
    if (direction > 0 || !isFirst) core.send({ type: "outline", event: { type: "step", row, direction } });
  }
  return (
    <TrackRow
      item={item}
      detail={useByline(item)}
      note={null}
      isCurrent={false}
      edits={{
        remove: {
          label: t.removeFromQueue,
          run: () => core.send({ type: "outline", event: { type: "remove", row } }),
        },
        step,
      }}
      onTap={() => player.send({ type: "jump", entry: id })}
    />
  );
}
