import "./ServerAddressDialog.css";
import { type FormEvent, useEffect, useId, useRef } from "react";
import type { AddressFormEvent, AddressMistake, Scheme, ServerDraft } from "../../generated/swift";
import { Button } from "../../ui/Button";
import { Dialog, DialogButtons } from "../../ui/Dialog";
import { Field, verbatim } from "../../ui/Field";
import { useOverlay } from "../../ui/Overlay";
import { Problem } from "../../ui/Problem";
import { common } from "../../ui/strings";
import { useAccount, useServerDirectory } from "../account/useAccount";
import { ConnectionProblem, OwnAppLink } from "./ConnectionProblem";
import { QRCodeButton } from "./QRCodeButton";
import { t } from "./strings";

/** Opens the three fields for one of a server's addresses or, with no server, for a new one. */
export function useAddressDialog(): (server: number | undefined, isAway: boolean) => void {
  const { directory } = useAccount();
  const show = useOverlay();
  return (server, isAway) => {
    directory.draft({ type: "open", server, isAway });
    show(<ServerAddressDialog />);
  };
}

/** An address from a link is tried with no form. The form opens if it has something to say. */
export function useLinkedAddressResult(): void {
  const stage = useServerDirectory().draft?.stage;
  const show = useOverlay();
  useEffect(() => {
    if (stage === "failed" || stage === "recognised" || stage === "listIsFull") show(<ServerAddressDialog />);
  }, [stage, show]);
}

function ServerAddressDialog(): JSX.Element | null {
  const { directory } = useAccount();
  const { draft, servers } = useServerDirectory();
  const show = useOverlay();
  useEffect(() => {
    if (!draft) show(undefined);
  }, [draft, show]);
  if (!draft) return null;

  function submit(event: FormEvent): void {
    event.preventDefault();
    directory.tryDraft("submit");
  }

  const server = servers.find(({ number }) => number === draft.server);
  const title = server ? (draft.isAway ? t.awayAddress : t.homeAddress) : t.addServer;
  const verb = server ? common.save : draft.stage === "recognised" ? t.useAsAway : t.connect;
  return (
    <Dialog title={title} detail={server?.home.name} onClose={() => directory.draft({ type: "close" })}>
      <form onSubmit={submit} noValidate>
        <div className="dialog-fields">
          {draft.isAway && <p className="quiet">{t.awayHint}</p>}
          <AddressFields draft={draft} />
          <div className="setting-buttons">
            <Button disabled={draft.stage === "testing"} onClick={() => directory.tryDraft("test")}>
              {t.test}
            </Button>
            <QRCodeButton />
            {draft.isAway && server?.away && (
              <Button onClick={() => directory.draft({ type: "removeAway" })}>{common.remove}</Button>
            )}
          </div>
          <AddressTestResult draft={draft} />
        </div>
        <DialogButtons>
          <Button onClick={() => directory.draft({ type: "close" })}>{common.cancel}</Button>
          <Button type="submit" tone="primary">
            {verb}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}

function AddressFields({ draft }: { draft: ServerDraft }): JSX.Element {
  const { directory } = useAccount();
  const id = useId();
  const isPasting = useRef(false);
  const edit = (event: AddressFormEvent): void => directory.draft({ type: "edit", event });
  const settle = (): void => edit({ type: "settle" });

  function type(text: string): void {
    edit({ type: "host", text });
    if (isPasting.current) settle();
    isPasting.current = false;
  }

  function marks(...kinds: AddressMistake[]): { "aria-invalid": boolean; "aria-describedby"?: string } {
    const mistake = draft.mistakes.find((one) => kinds.includes(one));
    return { "aria-invalid": mistake !== undefined, "aria-describedby": mistake && `${id}-${mistake}` };
  }

  return (
    <div className="address-fields">
      <div className="field">
        <label htmlFor={id}>{t.scheme}</label>
        <select
          id={id}
          className="text-field"
          value={draft.scheme}
          onChange={({ target }) => edit({ type: "scheme", scheme: target.value as Scheme })}
          {...marks("unknownScheme", "plainScheme")}
        >
          <option>https</option>
          <option>http</option>
        </select>
      </div>
      <Field
        label={t.host}
        inputMode="url"
        placeholder="nas.local"
        value={draft.host}
        onPaste={() => (isPasting.current = true)}
        onChange={type}
        onBlur={settle}
        {...verbatim}
        {...marks("noHost", "badHost")}
      />
      <Field
        label={t.port}
        inputMode="numeric"
        value={draft.port}
        onChange={(text) => edit({ type: "port", text })}
        onBlur={settle}
        {...marks("badPort")}
      />
      {draft.mistakes.map((mistake) => (
        <div key={mistake} id={`${id}-${mistake}`} className="address-mistake">
          <Problem text={t.mistakes[mistake]} />
          {mistake === "plainScheme" && draft.address && <OwnAppLink address={draft.address} />}
        </div>
      ))}
    </div>
  );
}

function AddressTestResult({
  draft: { stage, failure, found, address },
}: {
  draft: ServerDraft;
}): JSX.Element | null {
  if (failure) return <ConnectionProblem failure={failure} />;
  if (stage === "listIsFull") return <Problem text={t.listIsFull} />;
  const texts: Partial<Record<ServerDraft["stage"], string>> = {
    testing: t.testing(address?.name ?? ""),
    passed: t.passed,
    recognised: t.recognised(found?.home.name ?? ""),
  };
  return texts[stage] ? (
    <p role="status" className="address-status" data-stage={stage}>
      {texts[stage]}
    </p>
  ) : null;
}
