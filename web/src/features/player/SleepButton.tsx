import type { PlayerEvent, PlayerView } from "../../generated/swift";
import { isEpisode, isLive } from "../../platform/itemCapabilities";
import { Choice, Choices } from "../../ui/Choices";
import { Dialog } from "../../ui/Dialog";
import { timeOfDay } from "../../ui/formatTime";
import { Icon } from "../../ui/Icon";
import { useOverlay } from "../../ui/Overlay";
import { common } from "../../ui/strings";
import { useSession, useView } from "../session/useSession";
import { t } from "./strings";

const lengths = [5, 15, 30, 45, 60];

function endOf({ item }: PlayerView): string {
  return isEpisode(item) ? t.endOfEpisode : t.endOfTrack;
}

function describe(view: PlayerView): string | undefined {
  const { sleep } = view;
  if (sleep.type === "until") return t.sleepsAt(timeOfDay(sleep.time));
  if (sleep.type === "endOfAlbum") return t.endOfAlbum;
  return sleep.type === "endOfTrack" ? endOf(view) : undefined;
}

/** Sets the sleep timer, and says when it will stop the music. */
export function SleepButton(): JSX.Element {
  const show = useOverlay();
  const status = describe(useView("player"));
  return (
    <button
      type="button"
      className="icon-button toggle"
      title={t.sleepTimer}
      aria-haspopup="dialog"
      data-on={Boolean(status)}
      onClick={() => show(<SleepDialog />)}
    >
      <Icon name={status ? "asleep" : "sleep"} />
      <span className="visually-hidden">{t.sleepTimer}</span>
      {status && <small className="figures"> {status}</small>}
    </button>
  );
}

function SleepDialog(): JSX.Element {
  const { player } = useSession();
  const show = useOverlay();
  const view = useView("player");
  const status = describe(view);

  const choose = (event: PlayerEvent) => (): void => {
    player.send(event);
    show(undefined);
  };
  return (
    <Dialog title={t.sleepTimer} detail={status ?? t.sleepHint} onClose={() => show(undefined)}>
      <Choices>
        {lengths.map((minutes) => (
          <Choice
            key={minutes}
            icon="sleep"
            label={common.minutes(minutes)}
            onChoose={choose({ type: "sleep", minutes })}
          />
        ))}
        {!isLive(view.item) && (
          <Choice icon="next" label={endOf(view)} onChoose={choose({ type: "sleepAfterTrack" })} />
        )}
        {view.item?.albumID && (
          <Choice icon="album" label={t.endOfAlbum} onChoose={choose({ type: "sleepAfterAlbum" })} />
        )}
        {status && (
          <Choice icon="remove" label={t.turnOff} isDangerous onChoose={choose({ type: "stayAwake" })} />
        )}
      </Choices>
    </Dialog>
  );
}
