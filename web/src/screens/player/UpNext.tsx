import "./UpNext.css";
import { useObservable, useSession } from "../../hooks";
import { t } from "../../strings";
import { ItemLabel } from "./ItemLabel";

/** What will play after the current item. A tap jumps there. */
export function UpNext(): JSX.Element {
  const { player } = useSession();
  const { entries, more } = useObservable(player.upNext);
  const { item } = useObservable(player.view);
  return (
    <div className="up-next">
      <h2>{t.upNext}</h2>
      {entries.length === 0 && <p className="quiet">{item ? t.endOfQueue : t.nothingNext}</p>}
      <ol>
        {entries.map((entry) => (
          <li key={entry.id}>
            <button type="button" onClick={() => player.send({ type: "jump", entry: entry.id })}>
              <ItemLabel item={entry.item} />
            </button>
          </li>
        ))}
      </ol>
      {more > 0 && <p className="quiet">{t.andMore(more)}</p>}
    </div>
  );
}
