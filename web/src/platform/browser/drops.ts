/** What is dropped on the app, or pasted into it. */

/** Beyond this time with no `dragover`, a drag has left. Browsers do not always say so. */
const dragTimeout = 600;

/** A picture that is dragged out of a page comes with the address of the link around it, so that counts last. */
function pictureIn(transfer: DataTransfer): File | string | undefined {
  const page = new DOMParser().parseFromString(withoutStyles(transfer.getData("text/html")), "text/html");
  const lines = (transfer.getData("text/uri-list") || transfer.getData("text/plain")).split("\n");
  const addresses = [page.querySelector("img")?.getAttribute("src") ?? "", ...lines].map((one) => one.trim());
  return transfer.files[0] ?? addresses.find((address) => /^(https?|data):/i.test(address));
}

/** Even a page that is only parsed would report them as breaches of the security policy. */
function withoutStyles(html: string): string {
  return html.replace(/<style\b|\sstyle=/gi, (found) => found.replace(/style/i, "x-style"));
}

/** Takes every picture or address that is dropped or pasted, until the function that is returned is called. */
export function watchPictures(take: (picture: File | string) => void): () => void {
  const lifetime = new AbortController();
  const { signal } = lifetime;

  function offer(event: Event, transfer: DataTransfer | null): void {
    const picture = transfer && pictureIn(transfer);
    if (!picture) return;
    event.preventDefault();
    take(picture);
  }

  document.addEventListener("dragover", (event) => event.preventDefault(), { signal });
  document.addEventListener("drop", (event) => offer(event, event.dataTransfer), { signal });
  document.addEventListener("paste", (event) => offer(event, event.clipboardData), { signal });
  return () => lifetime.abort();
}

/** Takes the files that nothing on the page has taken, until the function that is returned is called. */
export function watchUnhandledFileDrops(
  onHover: (isOver: boolean) => void,
  take: (files: File[]) => void,
): () => void {
  const lifetime = new AbortController();
  let timeout: number | undefined;

  function leave(): void {
    clearTimeout(timeout);
    onHover(false);
  }

  function follow(event: DragEvent): void {
    leave();
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
    // Left alone, the browser would replace the app with the file.
    event.preventDefault();
    if (document.querySelector(".dialog[open]")) return;
    if (event.type === "drop") take([...event.dataTransfer.files]);
    else {
      onHover(true);
      timeout = setTimeout(leave, dragTimeout);
    }
  }

  addEventListener("dragover", follow, { signal: lifetime.signal });
  addEventListener("drop", follow, { signal: lifetime.signal });
  return () => {
    leave();
    lifetime.abort();
  };
}

/** For a phone, which has no key to paste with. Nothing, if it holds neither or may not be read. */
export async function clipboardPicture(): Promise<File | string | undefined> {
  const transfer = new DataTransfer();
  try {
    const [item] = await navigator.clipboard.read();
    for (const type of item?.types ?? []) {
      const blob = await item?.getType(type);
      if (blob && type.startsWith("image/")) return new File([blob], "pasted", { type });
      if (blob) transfer.setData(type, await blob.text());
    }
  } catch {
    return undefined;
  }
  return pictureIn(transfer);
}
