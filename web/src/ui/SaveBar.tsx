import type { ReactNode } from "react";
import { t } from "../strings";
import { ActionBar, ActionRow } from "./ActionBar";
import { Button } from "./Button";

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
      <ActionRow status={t.settings.unsaved}>
        <Button tone="primary" disabled={isBusy} onClick={onSave}>
          {t.save}
        </Button>
      </ActionRow>
    </ActionBar>
  );
}
