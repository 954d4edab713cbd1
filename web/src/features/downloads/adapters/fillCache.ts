import type { TransferFault } from "../../../generated/swift";
import {
  type FillReply,
  type FillRequest,
  heartbeatInterval,
} from "../../../platform/storage/workerProtocol";

const timeout = 5 * heartbeatInterval;

/** Has the service worker store some bytes, and says what went wrong, if anything. */
export async function fill(request: FillRequest, signal: AbortSignal): Promise<TransferFault | undefined> {
  const { active: worker } = await navigator.serviceWorker.ready;
  signal.throwIfAborted();
  const { port1: port, port2 } = new MessageChannel();
  worker?.postMessage(request, [port2]);

  return new Promise((resolve) => {
    let watchdog: number | undefined;
    function finish(fault: TransferFault | undefined): void {
      clearTimeout(watchdog);
      port.postMessage("stop");
      port.close();
      resolve(fault);
    }
    function wait(): void {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => finish("offline"), timeout);
    }
    port.onmessage = ({ data }: MessageEvent<FillReply>) =>
      data === "working" ? wait() : finish(data.fault);
    signal.addEventListener("abort", () => finish(undefined));
    wait();
  });
}
