import "./DropTarget.css";
import { useEffect, useState } from "react";
import { watchStrayFiles } from "../../adapters/drops";
import { Icon } from "../../components/Icon";
import { useSession } from "../../hooks";
import { t } from "../../strings";

/** Asks whether the library has the music that is dropped anywhere on the app. */
export function DropTarget(): JSX.Element | null {
  const { inquiries, wayfinding } = useSession();
  const [isOver, setOver] = useState(false);
  useEffect(
    () =>
      watchStrayFiles(setOver, (files) => {
        inquiries.add(files);
        wayfinding.open({ name: "have" });
      }),
    [inquiries, wayfinding],
  );
  if (!isOver) return null;
  return (
    <div className="drop-target">
      <Icon name="identify" />
      {t.tidy.have.drop}
    </div>
  );
}
