import "./FullPlayer.css";
import { type TouchEvent, useEffect, useLayoutEffect, useRef, useState } from "react";
import type { Item } from "../../generated/swift";
import { isAudiobook, isEpisode, isLive, isRelayed, isSpoken } from "../../platform/itemCapabilities";
import { IconButton } from "../../ui/Button";
import { facts } from "../../ui/facts";
import { Name } from "../../ui/Name";
import { common } from "../../ui/strings";
import { useObservable } from "../../ui/useObservable";
import { useQueryIfAny } from "../../ui/useQuery";
import { useRoute, useServices } from "../../ui/useServices";
import { ItemCover } from "../artwork/Cover";
import { AlbumLink, ArtistLinks } from "../items/Links";
import { useMenu } from "../items/Menu";
import { trackMenu } from "../items/menuContents";
import { t as navigationStrings } from "../navigation/strings";
import { Notices } from "../notices/Notices";
import { t as podcastsStrings } from "../podcasts/strings";
import { useTranscript } from "../podcasts/useTranscript";
import { UpNext } from "../queue/UpNext";
import { useSession, useView } from "../session/useSession";
import { useCoverPickerTriggers } from "../tidy/menuActions";
import { Controls, FavouriteButton, PlaybackProblem } from "./Controls";
import { LyricsPane } from "./LyricsPane";
import { Scrubber, VolumeSlider } from "./Scrubber";
import { SleepButton } from "./SleepButton";
import { ChapterButton } from "./SpeechControls";
import { t } from "./strings";
import { TranscriptPane } from "./TranscriptPane";
import { useByline } from "./useByline";

/** Covers the screen, in the colours of the artwork. */
export function FullPlayer({ item }: { item: Item }): JSX.Element {
  const isPaused = useView("player").status === "paused";
  const { navigation } = useServices();
  const { libraryAPI, gestures, tapNavigation } = useSession();
  const { screen } = useRoute();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>(".controls-play")?.focus({ preventScroll: true });
  }, []);
  const [pulled, setPulled] = useState(0);
  const menu = useMenu(trackMenu(item));
  const picker = useCoverPickerTriggers(item.albumID ? { album: item.albumID } : undefined, menu.triggers);
  const isSpeech = isSpoken(item);

  const lyrics = useQueryIfAny(isSpeech || isLive(item) ? undefined : libraryAPI.lyrics(item.id)).data?.[0];
  const [wantsLyrics, setWantsLyrics] = useState(false);
  const shownLyrics = wantsLyrics ? lyrics : undefined;
  const [wantsTranscript, setWantsTranscript] = useState(true);
  const lineCount = useTranscript(item)?.lines.length ?? 0;
  // Most feeds have none.
  const hasTranscript = isSpeech && ((isEpisode(item) && !isRelayed(item)) || lineCount > 0);
  const showsTranscript = hasTranscript && wantsTranscript;

  function offerPull({ currentTarget, target }: TouchEvent): void {
    const scrollsItself = (target as Element).closest(".lyrics, .transcript-pane, input, .up-next");
    if (currentTarget.scrollTop > 0 || scrollsItself) return;
    gestures.offer({
      kinds: ["pull"],
      perform: (effect) => {
        if (effect.type === "pull") setPulled(effect.percent);
        if (effect.type === "pulled") dialog.current?.close();
      },
    });
  }

  return (
    <dialog
      ref={dialog}
      className="full-player on-artwork"
      aria-label={t.nowPlaying}
      style={pulled > 0 ? { translate: `0 ${pulled}px`, transition: "none" } : undefined}
      onClose={() => navigation.back({ screen })}
    >
      <div className="full-player-tint">
        <ItemCover item={item} size="small" />
      </div>
      <div className="full-player-layout" onTouchStart={offerPull}>
        <div className="full-player-main">
          <header>
            <IconButton icon="close" label={t.closePlayer} onClick={() => dialog.current?.close()} />
            <span className="full-player-album quiet">
              <AlbumLink item={item} />
            </span>
            <IconButton icon="more" label={common.more} aria-haspopup="dialog" onClick={menu.open} />
          </header>
          <div
            className="full-player-cover"
            data-paused={isPaused}
            data-words={Boolean(shownLyrics) || showsTranscript}
            {...picker}
          >
            <ItemCover item={item} size="large" />
          </div>
          {shownLyrics && <LyricsPane key={item.id} item={item.id} lyrics={shownLyrics} />}
          {showsTranscript && <TranscriptPane key={item.id} item={item} />}
          <div className="full-player-controls">
            <ChapterButton item={item} />
            <div className="full-player-title">
              <h2>
                <Name className="two-lines" text={item.classical?.movement ?? item.title} />
              </h2>
              <Byline item={item} />
              <FavouriteButton item={item} />
            </div>
            <PlaybackProblem />
            <Scrubber />
            <Controls />
            <div className="full-player-tools">
              {isAudiobook(item) ? (
                <PreviousPartButton />
              ) : isSpeech ? (
                <IconButton
                  className="toggle"
                  icon="transcript"
                  label={hasTranscript ? podcastsStrings.transcript : t.noTranscript}
                  disabled={!hasTranscript}
                  aria-pressed={showsTranscript}
                  onClick={() => setWantsTranscript(!wantsTranscript)}
                />
              ) : (
                <IconButton
                  className="toggle"
                  icon="lyrics"
                  label={lyrics ? t.lyrics : t.noLyrics}
                  disabled={!lyrics}
                  aria-pressed={Boolean(shownLyrics)}
                  onClick={() => setWantsLyrics(!wantsLyrics)}
                />
              )}
              <VolumeSlider />
              <RemoteButton />
              <SleepButton />
              <IconButton
                className="toggle"
                icon="queue"
                label={navigationStrings.sections.queue}
                onClick={() => tapNavigation.showQueue()}
              />
            </div>
          </div>
        </div>
        <UpNext />
      </div>
      <Notices />
    </dialog>
  );
}

/** The artists of a song lead to their pages. */
function Byline({ item }: { item: Item }): JSX.Element {
  const { libraryAPI } = useSession();
  const byline = useByline(item);
  const tracks = useQueryIfAny(item.albumID ? libraryAPI.tracks(item.albumID) : undefined).data;
  const artists = tracks?.find((track) => track.item.id === item.id)?.artists ?? [];
  const { work, composer, year } = item.classical ?? {};
  if (!item.artistID) return <Name className="one-line full-player-artist" text={byline} />;
  return (
    <div className="full-player-artist">
      {item.classical && <Name className="two-lines full-player-work" text={facts(composer, work, year)} />}
      <p>
        <ArtistLinks artists={artists} id={item.trackArtistID ?? item.artistID} credit={item.artist} />
      </p>
    </div>
  );
}

/** In speech, the button before Play skips by seconds. This one goes to an audiobook's file before. */
function PreviousPartButton(): JSX.Element {
  const { player } = useSession();
  return (
    <IconButton
      className="toggle"
      icon="previous"
      label={t.previous}
      onClick={() => player.send({ type: "previous" })}
    />
  );
}

function RemoteButton(): JSX.Element | null {
  const { remote } = useSession().player.output;
  const state = useObservable(remote.state);
  useEffect(() => remote.watch(), [remote]);
  if (state === "unavailable") return null;
  return (
    <IconButton
      className="toggle"
      icon="cast"
      label={t.playElsewhere}
      aria-pressed={state === "connected"}
      onClick={() => remote.prompt()}
    />
  );
}
