import "./Selection.css";
import { ActionBar, ActionRow } from "../../ui/ActionBar";
import { Button, IconButton } from "../../ui/Button";
import { RequestProblem } from "../../ui/Problem";
import { useMenu } from "../items/Menu";
import { t } from "./strings";
import type { ListSelection } from "./useSelection";

/** Stays in sight below a list while there is a selection in it. */
export function SelectionBar({ selection }: { selection: ListSelection }): JSX.Element | null {
  const { selected } = selection;
  const { open } = useMenu(selection.menu);
  if (!selected) return null;
  return (
    <div className="selection-bar">
      <ActionBar>
        <RequestProblem error={selection.error} />
        <ActionRow status={selection.isBusy ? t.selecting : t.count(selected.length)}>
          <Button onClick={selection.toggleAll}>
            {selection.isAll ? t.none : selection.limit ? t.first(selection.limit) : t.all}
          </Button>
          <Button tone="primary" aria-haspopup="dialog" disabled={selected.length === 0} onClick={open}>
            {t.actions}
          </Button>
          <IconButton className="toggle" icon="remove" label={t.end} onClick={selection.end} />
        </ActionRow>
      </ActionBar>
    </div>
  );
}
