import "./MiniPlayer.css";
import type { Item } from "../../generated/swift";
import { IconButton } from "../../ui/Button";
import { useMenu } from "../items/Menu";
import { trackMenu } from "../items/menuContents";
import { useSession, useView } from "../session/useSession";
import { Controls, FavouriteButton, PlaybackProblem } from "./Controls";
import { ItemLabel } from "./ItemLabel";
import { ProgressLine, Scrubber, VolumeSlider } from "./Scrubber";
import { t } from "./strings";

/** Rests above the tabs on a phone, and spans the foot of a desktop. */
export function MiniPlayer(): JSX.Element | null {
  const { item } = useView("player");
  return item ? <Bar item={item} /> : null;
}

function Bar({ item }: { item: Item }): JSX.Element {
  const { tapNavigation } = useSession();
  const { triggers } = useMenu(trackMenu(item));
  return (
    <section className="mini-player" aria-label={t.nowPlaying}>
      <PlaybackProblem />
      <div className="mini-player-item">
        <button
          type="button"
          className="mini-player-open"
          title={t.miniPlayerHint}
          onClick={() => tapNavigation.send({ type: "tapMiniPlayer" })}
          {...triggers}
        >
          <ItemLabel item={item} />
        </button>
        <FavouriteButton item={item} />
      </div>
      <Controls />
      <div className="mini-player-end">
        <Scrubber />
        <VolumeSlider />
        <IconButton
          className="toggle"
          icon="open"
          label={t.openPlayer}
          onClick={() => tapNavigation.go({ type: "fullPlayer" })}
        />
      </div>
      <ProgressLine />
    </section>
  );
}
