import "./SpeechControls.css";
import { type Item, type SpeechSettings, skipLengths, speeds } from "../../generated/swift";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { useOverlay } from "../../ui/Overlay";
import { Picker } from "../../ui/Setting";
import { common } from "../../ui/strings";
import { Chapters } from "../podcasts/Chapters";
import { t as podcastsStrings } from "../podcasts/strings";
import { useTranscript } from "../podcasts/useTranscript";
import { useSession, useView } from "../session/useSession";
import { t } from "./strings";

function useSpeechSettings(): [SpeechSettings, (change: Partial<SpeechSettings>) => void] {
  const { player } = useSession();
  const { speech } = useView("player");
  return [speech, (change) => player.send({ type: "configureSpeech", settings: { ...speech, ...change } })];
}

function speedName(percent: number): string {
  return `${percent / 100}×`;
}

/** Back (-1) or on (1), as far as the listener has set. */
export function SkipButton({ direction }: { direction: -1 | 1 }): JSX.Element {
  const { player } = useSession();
  const [{ skipSeconds }] = useSpeechSettings();
  const label = (direction < 0 ? t.skipBack : t.skipOn)(skipSeconds);
  return (
    <button
      type="button"
      className={`icon-button skip ${direction < 0 ? "controls-previous" : ""}`}
      aria-label={label}
      title={label}
      onClick={() => player.send({ type: "skip", direction })}
    >
      <Icon name={direction < 0 ? "skipBack" : "skipOn"} />
      <span className="figures">{skipSeconds}</span>
    </button>
  );
}

export function SpeedButton(): JSX.Element {
  const show = useOverlay();
  const [{ speed }] = useSpeechSettings();
  return (
    <button
      type="button"
      className="icon-button toggle speed figures"
      title={t.speed}
      aria-haspopup="dialog"
      onClick={() => show(<SpeedDialog />)}
    >
      <span className="visually-hidden">{t.speed}</span> {speedName(speed)}
    </button>
  );
}

/** It stays open, so that speeds can be tried by ear. */
function SpeedDialog(): JSX.Element {
  const show = useOverlay();
  const [settings, configure] = useSpeechSettings();
  return (
    <Dialog title={t.speed} detail={t.speedHint} onClose={() => show(undefined)}>
      <fieldset className="speed-choices" aria-label={t.speed}>
        {speeds.map((speed) => (
          <Button
            key={speed}
            tone={speed === settings.speed ? "primary" : "plain"}
            aria-pressed={speed === settings.speed}
            onClick={() => configure({ speed })}
          >
            {speedName(speed)}
          </Button>
        ))}
      </fieldset>
      <SkipPicker />
    </Dialog>
  );
}

export function SkipPicker(): JSX.Element {
  const [{ skipSeconds }, configure] = useSpeechSettings();
  return (
    <Picker
      label={t.skipLength}
      hint={t.skipLengthHint}
      names={Object.fromEntries(skipLengths.map((seconds) => [seconds, common.seconds(seconds)]))}
      value={String(skipSeconds)}
      onChange={(seconds) => configure({ skipSeconds: Number(seconds) })}
    />
  );
}

/** Names the chapter that is playing, and opens the list of them. */
export function ChapterButton({ item }: { item: Item }): JSX.Element | null {
  const show = useOverlay();
  const chapters = useTranscript(item)?.chapters ?? [];
  const current = chapters[useView("transcript").chapter ?? -1];
  if (chapters.length === 0) return null;
  const list = (
    <Dialog title={podcastsStrings.chapters} detail={item.title} onClose={() => show(undefined)}>
      <Chapters item={item} chapters={chapters} onChosen={() => show(undefined)} />
    </Dialog>
  );
  return (
    <button type="button" className="chapter-button" aria-haspopup="dialog" onClick={() => show(list)}>
      <Icon name="chapters" />
      {current && <span className="visually-hidden">{podcastsStrings.chapters}</span>}{" "}
      <Name className="one-line" text={current?.title ?? podcastsStrings.chapters} />
    </button>
  );
}
