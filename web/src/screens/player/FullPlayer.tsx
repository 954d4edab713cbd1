import "./FullPlayer.css";
import { useLayoutEffect, useRef } from "react";
import { IconButton } from "../../components/Button";
import { Name } from "../../components/Name";
import type { Item } from "../../generated/swift";
import { useObservable, useRoute, useServices, useSession } from "../../hooks";
import { t } from "../../strings";
import { Controls, PlaybackProblem } from "./Controls";
import { ItemCover } from "./ItemLabel";
import { Scrubber } from "./Scrubber";
import { UpNext } from "./UpNext";

/** Covers the screen, in the colours of the artwork. */
export function FullPlayer(): JSX.Element | null {
  const { item, status } = useObservable(useSession().player.view);
  return item ? <Sheet item={item} isPaused={status === "paused"} /> : null;
}

function Sheet({ item, isPaused }: { item: Item; isPaused: boolean }): JSX.Element {
  const { navigation } = useServices();
  const { screen } = useRoute();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog
      ref={dialog}
      className="full-player on-artwork"
      aria-label={t.nowPlaying}
      onClose={() => navigation.back({ screen })}
    >
      <div className="full-player-tint">
        <ItemCover item={item} size="small" />
      </div>
      <div className="full-player-layout">
        <div className="full-player-stage">
          <header>
            <IconButton icon="close" label={t.closePlayer} onClick={() => dialog.current?.close()} />
            <Name className="one-line quiet" text={item.album} />
          </header>
          <div className="full-player-cover" data-paused={isPaused}>
            <ItemCover item={item} size="large" />
          </div>
          <div className="full-player-deck">
            <h2>
              <Name className="two-lines" text={item.title} />
            </h2>
            <Name className="one-line full-player-artist" text={item.artist ?? t.artistKinds.unknown} />
            <PlaybackProblem />
            <Scrubber />
            <Controls />
          </div>
        </div>
        <UpNext />
      </div>
    </dialog>
  );
}
