import "./Hosts.css";
import { useState } from "react";
import { type Host, hostNameLengthLimit, type SpokenLanguage } from "../../generated/swift";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { common } from "../../ui/strings";
import { useQuery } from "../../ui/useQuery";
import { useSession } from "../session/useSession";
import { t } from "./strings";
import { VoiceList } from "./VoiceList";

interface Props {
  hosts: Host[];
  /** Without one, every voice is offered. */
  language: SpokenLanguage | undefined;
  hasNames?: boolean;
  onChange: (hosts: Host[]) => void;
  /** A change is complete: a voice has been chosen, or a name's field left. */
  onSettle?: () => void;
}

/** Each host's name and voice. The voices open below the host whose they are. */
export function Hosts({ hosts, language, hasNames = true, onChange, onSettle }: Props): JSX.Element {
  const { data: voices = [] } = useQuery(useSession().studioAPI.voices());
  const [open, setOpen] = useState<number>();
  const names = hosts.map(({ name }) => name.trim().toLowerCase()).filter(Boolean);
  const fitting = voices.filter((voice) => !language || !voice.language || voice.language === language);

  function change(place: number, fields: Partial<Host>): void {
    onChange(hosts.map((host, other) => (other === place ? { ...host, ...fields } : host)));
  }

  function choose(place: number, voice: string | undefined): void {
    change(place, { voice });
    setOpen(undefined);
    onSettle?.();
  }

  return (
    <div className="hosts">
      {[...hosts.entries()].map(([place, host]) => {
        const title = t.voice.host(place + 1);
        const voice = fitting.find(({ id }) => id === host.voice);
        const voiceName = voice?.name ?? t.voice.best;
        return (
          <fieldset key={place} className="host" aria-label={title}>
            {hasNames ? (
              <input
                className="text-field"
                autoComplete="off"
                maxLength={hostNameLengthLimit}
                aria-label={t.voice.hostName}
                placeholder={title}
                value={host.name}
                onChange={({ target }) => change(place, { name: target.value })}
                onBlur={onSettle}
              />
            ) : (
              <span>{title}</span>
            )}
            <button
              type="button"
              className="host-voice"
              aria-label={common.actOn(t.voice.one, voiceName)}
              aria-expanded={open === place}
              onClick={() => setOpen(open === place ? undefined : place)}
            >
              <Icon name="volume" />
              <span className="one-line">{voiceName}</span>
              <Icon name="close" />
            </button>
            {open === place && (
              <VoiceList
                voices={fitting}
                language={language}
                chosen={voice}
                onChoose={(id) => choose(place, id)}
              />
            )}
          </fieldset>
        );
      })}
      {new Set(names).size < names.length && <Problem text={t.voice.sameNames} />}
    </div>
  );
}
