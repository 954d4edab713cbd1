import { type FormEvent, useState } from "react";
import type { Statistics } from "../../generated/swift";
import { Button } from "../../ui/Button";
import { Chip, ChipRow } from "../../ui/Chips";
import { Dialog, DialogButtons } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { useOverlay } from "../../ui/Overlay";
import { common } from "../../ui/strings";
import { useQuery } from "../../ui/useQuery";
import { t } from "./strings";
import { useStatisticsAPI } from "./useStatisticsAPI";

/** The days that the server accepts. */
const limits = { min: "1970-01-01", max: "2199-12-31" };

interface Props {
  period: string;
  /** Custom dates start from its days. */
  shown: Statistics | undefined;
  onChoose: (period: string) => void;
}

export function PeriodChips({ period, shown, onChoose }: Props): JSX.Element {
  const { data: years = [] } = useQuery(useStatisticsAPI().years());
  const show = useOverlay();
  const chip = (value: string, label: string): JSX.Element => (
    <Chip key={value} aria-pressed={value === period} onClick={() => onChoose(value)}>
      {label}
    </Chip>
  );
  return (
    <ChipRow label={t.period} revealing={`${period} ${years.length}`}>
      {Object.entries(t.periods).map(([value, label]) => chip(value, label))}
      <Chip
        aria-pressed={period.includes("..")}
        aria-haspopup="dialog"
        onClick={() => show(<CustomDatesDialog shown={shown} onChoose={onChoose} />)}
      >
        {t.custom}
      </Chip>
      {years.map(String).map((year) => chip(year, year))}
    </ChipRow>
  );
}

function CustomDatesDialog({ shown, onChoose }: Omit<Props, "period">): JSX.Element {
  const [first, setFirst] = useState(shown?.firstDay);
  const [last, setLast] = useState(shown?.lastDay);
  const show = useOverlay();

  function submit(event: FormEvent): void {
    event.preventDefault();
    show(undefined);
    onChoose(`${first}..${last}`);
  }

  return (
    <Dialog title={t.customTitle} onClose={() => show(undefined)}>
      <form onSubmit={submit}>
        <div className="dialog-fields">
          <Field label={t.from} type="date" required {...limits} value={first} onChange={setFirst} />
          <Field label={t.to} type="date" required {...limits} value={last} onChange={setLast} />
        </div>
        <DialogButtons>
          <Button onClick={() => show(undefined)}>{common.cancel}</Button>
          <Button type="submit" tone="primary">
            {t.show}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
