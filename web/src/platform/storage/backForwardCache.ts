/**
 * WebKit freezes a page that has been left, with its transactions. Those would keep their tables locked, so that
 * the app could neither start again nor read its audio.
 */

const unfinished = new Set<IDBTransaction>();
let isFrozen = false;

/** To be called once the transaction has its first requests. One that is being committed is left to finish. */
export function abortOnLeaving(transaction: IDBTransaction): void {
  unfinished.add(transaction);
  for (const name of ["complete", "abort"]) {
    transaction.addEventListener(name, () => unfinished.delete(transaction));
  }
  if (isFrozen) abortAll();
}

function abortAll(): void {
  for (const transaction of unfinished) {
    try {
      transaction.abort();
    } catch {
      // It is being committed, which needs nothing more from the page.
    }
  }
  unfinished.clear();
}

// The service worker gets neither event.
addEventListener("pagehide", (event: Event) => {
  isFrozen = "persisted" in event && event.persisted === true;
  if (isFrozen) abortAll();
});
addEventListener("pageshow", () => {
  isFrozen = false;
});
