import { ImportDropTarget } from "./ImportDropTarget";
import { ReviewScreen } from "./items/ReviewScreen";
import { WaitingScreen } from "./items/WaitingScreen";
import { StartScreen } from "./start/StartScreen";
import { StatusScreen } from "./status/StatusScreen";

interface Props {
  id: string | undefined;
  list: string | undefined;
}

/** Every screen under Import. A file that is dropped on any of them starts an import. */
export function ImportPages({ id, list }: Props): JSX.Element {
  return (
    <>
      <CurrentPage key={id} id={id} list={list} />
      <ImportDropTarget />
    </>
  );
}

function CurrentPage({ id, list }: Props): JSX.Element {
  if (!id) return <StartScreen />;
  if (list === "review") return <ReviewScreen id={id} />;
  if (list === "waiting") return <WaitingScreen id={id} />;
  return <StatusScreen id={id} />;
}
