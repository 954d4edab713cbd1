import "./Controls.css";
import type { Item } from "../../generated/swift";
import { isSpoken } from "../../platform/itemCapabilities";
import { RequestError } from "../../platform/server/requestError";
import { IconButton } from "../../ui/Button";
import { Problem } from "../../ui/Problem";
import { common } from "../../ui/strings";
import { useServices } from "../../ui/useServices";
import { t as itemsStrings } from "../items/strings";
import { useFavourite } from "../playlists/useFavourite";
import { useSession, useView } from "../session/useSession";
import { SkipButton, SpeedButton } from "./SpeechControls";
import { t } from "./strings";

/** Play or pause, among the buttons that suit music, or speech. */
export function Controls(): JSX.Element {
  const { player } = useSession();
  const { item, status, hasNext } = useView("player");
  const isSpeech = isSpoken(item);
  const action = status === "paused" ? "play" : "pause";
  return (
    <div className="controls">
      {isSpeech ? <SpeedButton /> : <ShuffleButton />}
      {isSpeech ? (
        <SkipButton direction={-1} />
      ) : (
        <IconButton
          className="controls-previous"
          icon="previous"
          label={t.previous}
          onClick={() => player.send({ type: "previous" })}
        />
      )}
      <IconButton
        className="controls-play"
        icon={action}
        label={common[action]}
        aria-busy={status === "loading"}
        onClick={() => player.send({ type: action })}
      />
      {isSpeech && <SkipButton direction={1} />}
      <IconButton
        className={isSpeech ? "toggle" : undefined}
        icon="next"
        label={t.next}
        disabled={!hasNext}
        onClick={() => player.send({ type: "next" })}
      />
      {!isSpeech && <RepeatButton />}
    </div>
  );
}

export function ShuffleButton(): JSX.Element {
  const { player } = useSession();
  return (
    <IconButton
      className="toggle"
      icon="shuffle"
      label={itemsStrings.shuffle}
      aria-pressed={useView("player").isShuffled}
      onClick={() => player.send({ type: "toggleShuffle" })}
    />
  );
}

export function RepeatButton(): JSX.Element {
  const { player } = useSession();
  const { repeatMode } = useView("player");
  return (
    <IconButton
      className="toggle"
      icon={repeatMode === "one" ? "repeatOne" : "repeat"}
      label={repeatMode === "one" ? t.repeatOne : t.repeat}
      aria-pressed={repeatMode !== "off"}
      onClick={() => player.send({ type: "cycleRepeat" })}
    />
  );
}

export function FavouriteButton({ item }: { item: Item }): JSX.Element | null {
  const { toasts } = useServices();
  const { isFavourite, toggle } = useFavourite(item);
  if (isSpoken(item)) return null;
  return (
    <IconButton
      className="toggle favourite"
      icon={isFavourite ? "favourite" : "notFavourite"}
      label={t.favourite}
      aria-pressed={isFavourite}
      onClick={() => toggle()?.catch((cause: unknown) => toasts.show(common.error(RequestError.from(cause))))}
    />
  );
}

/** Says why an item could not be played. */
export function PlaybackProblem(): JSX.Element | null {
  const { failure, item } = useView("player");
  if (!failure) return null;
  const { title, fault } = failure;
  const wasSkipped = fault === "offline" && title !== item?.title;
  return <Problem text={wasSkipped ? t.skippedOffline(title) : t.cannotPlay(title, t.faults[fault])} />;
}
