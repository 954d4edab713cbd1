import "./Heading.css";
import type { ReactNode } from "react";
import type { Item } from "../../generated/swift";
import { isAudiobook } from "../../platform/itemCapabilities";
import { Button, IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { common } from "../../ui/strings";
import { DownloadButton, DownloadStatus, useProgress } from "../downloads/Download";
import { useDragSource } from "../dragging/useDragSource";
import { useSession, useView } from "../session/useSession";
import { useCoverPickerTriggers } from "../tidy/menuActions";
import { useMenu } from "./Menu";
import type { MenuContents } from "./menuContents";
import { t } from "./strings";

interface Props {
  title: string;
  cover: ReactNode;
  menu: MenuContents;
  /** The lines below the title. */
  children: ReactNode;
}

interface ListProps extends Props {
  items: Item[];
  /** What its buttons play, if a search has narrowed it. */
  played?: Item[];
}

/** The head of an album, a playlist or a mix, with the ways to play it. */
export function Heading({ items: all, played: items = all, ...frame }: ListProps): JSX.Element {
  const { core, player } = useSession();
  const { title, menu } = frame;
  const isEmpty = items.length === 0;
  const isBook = !isEmpty && items.every((item) => isAudiobook(item) && item.albumID === items[0]?.albumID);
  const { points } = useView("episodes");
  const isBegun = isBook && points.some((point) => items.some(({ id }) => id === point.item));
  const buttons = (
    <>
      <Button tone="primary" disabled={isEmpty} onClick={() => player.send({ type: "playInOrder", items })}>
        <Icon name="play" />
        {isBegun ? t.resume : common.play}
      </Button>
      {!isBook && (
        <Button disabled={isEmpty} onClick={() => player.send({ type: "shuffleList", items })}>
          <Icon name="shuffle" />
          {t.shuffle}
        </Button>
      )}
      <IconButton
        icon="addToQueue"
        label={t.addToQueue}
        disabled={isEmpty}
        onClick={() => core.send({ type: "addToQueue", items, subject: title })}
      />
      {menu.list && <DownloadButton list={menu.list} name={title} items={all} />}
    </>
  );
  return <HeadingFrame {...frame} buttons={buttons} />;
}

/** The same, with other buttons before that of the menu. With `artist`, the picture is theirs. */
export function HeadingFrame(props: Props & { buttons: ReactNode; artist?: string }): JSX.Element {
  const { title, cover, menu, buttons, artist, children } = props;
  const { open, triggers } = useMenu(menu);
  const dragSource = useDragSource(menu);
  const picker = useCoverPickerTriggers(
    artist ? { artist } : menu.album && { album: menu.album.id },
    triggers,
  );
  return (
    <header className="heading">
      <div className="heading-cover" {...picker} {...dragSource}>
        {cover}
      </div>
      <div className="heading-text">
        <h2 onContextMenu={triggers.onContextMenu}>
          <Name text={title} />
        </h2>
        {children}
      </div>
      <div className="heading-buttons">
        {buttons}
        <IconButton icon="more" label={common.more} aria-haspopup="dialog" onClick={open} />
      </div>
      {menu.list && <Status list={menu.list} />}
    </header>
  );
}

function Status({ list }: { list: string }): JSX.Element {
  return (
    <div className="heading-status">
      <DownloadStatus progress={useProgress(list)} />
    </div>
  );
}
