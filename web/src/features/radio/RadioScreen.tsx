import "../discover/Discover.css";
import "./Radio.css";
import { type FormEvent, useState } from "react";
import type { Item } from "../../generated/swift";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Icon } from "../../ui/Icon";
import { Loaded, Skeleton } from "../../ui/Loaded";
import { useOverlay } from "../../ui/Overlay";
import { common } from "../../ui/strings";
import { Toolbar } from "../../ui/Toolbar";
import { isPending, useQuery } from "../../ui/useQuery";
import { cellsOf, VirtualList } from "../../ui/VirtualList";
import { AddByURLDialog } from "../discover/AddByURLDialog";
import { OutsidePages } from "../discover/OutsidePages";
import { ServiceOffState } from "../discover/ServiceOffState";
import { useServiceOn } from "../discover/useServiceOn";
import { t as homeStrings } from "../home/strings";
import { TrackRow } from "../items/TrackRow";
import { FavouriteButton } from "../player/Controls";
import { useByline } from "../player/useByline";
import { useSession } from "../session/useSession";
import { t } from "./strings";

/** The listener's stations, above the directory's. */
export function RadioScreen(): JSX.Element {
  const query = useSession().stations.favourites();
  const show = useOverlay();
  const favourites = useQuery(query);
  const count = favourites.data?.length;
  const hasDirectory = useServiceOn("radioBrowser");
  return (
    <>
      <Toolbar summary={count === undefined ? "" : t.stationCount(count)}>
        <Button onClick={() => show(<StationDialog />)}>
          <Icon name="add" />
          {t.newStation.title}
        </Button>
      </Toolbar>
      <Loaded query={query} skeleton={<Skeleton className="rows" count={2} />}>
        {(items) => <StationList label={homeStrings.shelves.stations} items={items} />}
      </Loaded>
      {!isPending(favourites) && hasDirectory && <Directory />}
      {!isPending(favourites) && hasDirectory === false && (
        <ServiceOffState icon="radio" title={t.directoryOff} />
      )}
    </>
  );
}

function Directory(): JSX.Element {
  const [typed, setTyped] = useState("");
  const [text, setText] = useState("");

  function search(event: FormEvent): void {
    event.preventDefault();
    setText(typed.trim());
  }

  const title = text ? common.results : t.popularStations;
  return (
    <section>
      <form className="field-row radio-search" onSubmit={search}>
        <Field label={t.findStation} enterKeyHint="search" value={typed} onChange={setTyped} />
        <Button type="submit">{common.search}</Button>
      </form>
      <h2 className="discover-heading">{title}</h2>
      <OutsidePages key={text} name="searchStations" text={text}>
        {(items) => <StationList label={title} items={items} />}
      </OutsidePages>
    </section>
  );
}

function StationList({ label, items }: { label: string; items: Item[] }): JSX.Element {
  return (
    <VirtualList
      label={label}
      className="rows stations"
      {...cellsOf(items, (item) => ({ key: item.id, content: <StationRow item={item} /> }))}
    />
  );
}

function StationRow({ item }: { item: Item }): JSX.Element {
  const { player } = useSession();
  return (
    <TrackRow
      item={item}
      detail={useByline(item)}
      accessory={<FavouriteButton item={item} />}
      onTap={() => player.send({ type: "playList", items: [item], index: 0 })}
    />
  );
}

function StationDialog(): JSX.Element {
  const { stations } = useSession();
  const [name, setName] = useState("");
  const words = t.newStation;
  return (
    <AddByURLDialog words={words} add={(address) => stations.add({ address, name })}>
      <Field label={words.name} placeholder={words.ownName} value={name} onChange={setName} />
    </AddByURLDialog>
  );
}
