import "./UpNext.css";
import { isEpisode } from "../../platform/itemCapabilities";
import { common } from "../../ui/strings";
import { ItemLabel } from "../player/ItemLabel";
import { LibraryRadioNote } from "../radio/LibraryRadioNote";
import { useSession, useView } from "../session/useSession";
import { t } from "./strings";

/** What will play after the current item. A tap jumps there. */
export function UpNext(): JSX.Element {
  const { player } = useSession();
  const { entries, more } = useView("upNext");
  const { item, hasNext } = useView("player");
  const end = isEpisode(item) ? t.nothingAfterEpisode : t.endOfQueue;
  return (
    <div className="up-next">
      <h2>{t.upNext}</h2>
      <LibraryRadioNote />
      {entries.length === 0 && (
        <p className="quiet">{hasNext ? t.repeatsFromStart : item ? end : t.nothingNext}</p>
      )}
      <ol>
        {entries.map((entry) => (
          <li key={entry.id}>
            <button type="button" onClick={() => player.send({ type: "jump", entry: entry.id })}>
              <ItemLabel item={entry.item} />
            </button>
          </li>
        ))}
      </ol>
      {more > 0 && <p className="quiet">{common.andMore(more)}</p>}
    </div>
  );
}
