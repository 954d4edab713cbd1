import type { Screen } from "../../platform/navigation/routes";
import "./LibraryViews.css";
import { useLayoutEffect, useRef } from "react";
import { libraryViews } from "../../platform/navigation/routes";
import { IconButton } from "../../ui/Button";
import { Choice, Choices } from "../../ui/Choices";
import { Dialog } from "../../ui/Dialog";
import type { IconName } from "../../ui/Icon";
import { useOverlay } from "../../ui/Overlay";
import { useServices } from "../../ui/useServices";
import { t as navigationStrings } from "../navigation/strings";
import { useSession, useView } from "../session/useSession";
import { t } from "./strings";

type View = (typeof libraryViews)[number];

const icons: Record<View, IconName> = {
  library: "grid",
  artists: "artist",
  albums: "album",
  songs: "music",
  playlists: "playlist",
  podcasts: "podcast",
  radio: "radio",
  genres: "tag",
  composers: "composer",
  audiobooks: "audiobook",
  folders: "folder",
  downloaded: "download",
};

/** Switches between the ways to list the library. A phone has no room for all, so a button lists them. */
export function LibraryViews({ screen }: { screen: Screen }): JSX.Element {
  const { navigation } = useServices();
  const { scrollRestoration } = useSession();
  const show = useOverlay();
  const row = useRef<HTMLFieldSetElement>(null);
  const canDownload = useView("cache").isOpen;
  const views = libraryViews.filter((name) => name !== "downloaded" || canDownload);
  const place = (views as string[]).indexOf(screen.name);

  // The chosen one is shown with a part of the next.
  useLayoutEffect(() => {
    const chosen = row.current?.querySelectorAll("button")[place];
    if (chosen)
      row.current?.scrollTo(chosen.offsetLeft + 1.75 * chosen.offsetWidth - row.current.clientWidth, 0);
  }, [place]);

  function open(name: View): void {
    show(undefined);
    if (name !== screen.name)
      navigation.go({ screen: name === "library" ? scrollRestoration.browser : { name } });
  }

  const all = (
    <Dialog title={navigationStrings.sections.library} onClose={() => show(undefined)}>
      <Choices>
        {views.map((name) => (
          <Choice
            key={name}
            icon={icons[name]}
            label={t.libraryViews[name]}
            isCurrent={name === screen.name}
            onChoose={() => open(name)}
          />
        ))}
      </Choices>
    </Dialog>
  );
  return (
    <div className="library-views">
      <fieldset ref={row} aria-label={t.listBy}>
        {views.map((name) => (
          <button key={name} type="button" aria-pressed={name === screen.name} onClick={() => open(name)}>
            <span>{t.libraryViews[name]}</span>
          </button>
        ))}
      </fieldset>
      <IconButton
        className="toggle"
        icon="close"
        label={t.allViews}
        aria-haspopup="dialog"
        onClick={() => show(all)}
      />
    </div>
  );
}
