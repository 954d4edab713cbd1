import "./DropTarget.css";
import { useEffect, useState } from "react";
import { watchUnhandledFileDrops } from "../../../platform/browser/drops";
import { Icon } from "../../../ui/Icon";
import { useSession } from "../../session/useSession";
import { t } from "../strings";

/** Asks whether the library has the music that is dropped anywhere on the app. */
export function DropTarget(): JSX.Element | null {
  const { duplicateChecks, tapNavigation } = useSession();
  const [isOver, setOver] = useState(false);
  useEffect(
    () =>
      watchUnhandledFileDrops(setOver, (files) => {
        duplicateChecks.add(files);
        tapNavigation.open({ name: "have" });
      }),
    [duplicateChecks, tapNavigation],
  );
  if (!isOver) return null;
  return (
    <div className="drop-target">
      <Icon name="identify" />
      {t.have.drop}
    </div>
  );
}
