import type { ReactNode } from "react";
import { ActionBar, ActionRow } from "./ActionBar";
import { Button } from "./Button";
import { common } from "./strings";

interface Props {
  isBusy: boolean;
  onSave: () => void;
  /** Why the last attempt failed. */
  children: ReactNode;
}

/** Stays in sight while a page of settings has changes that are not saved. */
export function SaveBar({ isBusy, onSave, children }: Props): JSX.Element {
  return (
    <ActionBar>
      {children}
      <ActionRow status={common.unsaved}>
        <Button tone="primary" disabled={isBusy} onClick={onSave}>
          {common.save}
        </Button>
      </ActionRow>
    </ActionBar>
  );
}
