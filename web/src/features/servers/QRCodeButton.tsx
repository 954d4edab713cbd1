import { useRef } from "react";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Problem, RequestProblem } from "../../ui/Problem";
import { useAction } from "../../ui/useAction";
import { useAccount, useServerLogin } from "../account/useAccount";
import { readQRCode } from "./adapters/qrReading";
import { t } from "./strings";

export function QRCodeButton(): JSX.Element {
  const { directory } = useAccount();
  const { server } = useServerLogin();
  const picker = useRef<HTMLInputElement>(null);
  const action = useAction();

  function read(file: File | undefined): void {
    if (!file) return;
    action.run(async () => {
      directory.draft({ type: "edit", event: { type: "link", text: await readQRCode(file, server) } });
    });
  }

  return (
    <>
      <Button disabled={action.isBusy} onClick={() => picker.current?.click()}>
        <Icon name="qrCode" />
        {t.readQRCode}
      </Button>
      <input
        ref={picker}
        type="file"
        accept="image/*"
        hidden
        onChange={({ target }) => {
          read(target.files?.[0]);
          target.value = "";
        }}
      />
      {action.error?.code === "offline" ? (
        <Problem text={t.noReader} />
      ) : (
        <RequestProblem error={action.error} />
      )}
    </>
  );
}
