import "./MiniPlayer.css";
import { useObservable, useRoute, useServices, useSession } from "../../hooks";
import { t } from "../../strings";
import { Controls, PlaybackProblem } from "./Controls";
import { ItemLabel } from "./ItemLabel";
import { ProgressLine, Scrubber } from "./Scrubber";

/** Rests above the tabs on a phone, and spans the foot of a desktop. */
export function MiniPlayer(): JSX.Element | null {
  const { navigation } = useServices();
  const { screen } = useRoute();
  const { item } = useObservable(useSession().player.view);
  if (!item) return null;
  return (
    <section className="mini-player" aria-label={t.nowPlaying}>
      <PlaybackProblem />
      <button
        type="button"
        className="mini-player-open"
        title={t.openPlayer}
        aria-haspopup="dialog"
        onClick={() => navigation.go({ screen, isPlayerOpen: true })}
      >
        <ItemLabel item={item} />
      </button>
      <Controls />
      <Scrubber />
      <ProgressLine />
    </section>
  );
}
