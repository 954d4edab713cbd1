import "./MiniPlayer.css";
import type { Item } from "../../generated/swift";
import { IconButton } from "../../ui/Button";
import { useDragSource } from "../dragging/useDragSource";
import { useMenu } from "../items/Menu";
import { trackMenu } from "../items/menuContents";
import { QueuePanelButton } from "../queue/QueuePanelButton";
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

  const menu = trackMenu(item);
  const { triggers } = useMenu(menu);
  const dragSource = useDragSource(menu);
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
          {...dragSource}
        >
          <ItemLabel item={item} />
        </button>
        <FavouriteButton item={item} />
      </div>
      <Controls />
      <div className="mini-player-end">
        <Scrubber />
        <VolumeSlider />
        <QueuePanelButton />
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
