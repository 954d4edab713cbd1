import type { Trouble, VoiceEngine } from "../../../generated/swift";
import { count } from "../../../ui/strings/numbers";

function inBrackets(detail: string | undefined): string {
  return detail ? ` (${detail})` : "";
}

export const english = {
  voice: {
    hosts: "Hosts",
    host: (number: number): string => `Host ${number}`,
    hostName: "Name",
    sameNames: "Give the hosts different names.",
    one: "Voice",
    all: "Voices",
    best: "Best voice",
    bestHint: "Chosen for the language, and installed on first use",
    engines: {
      service: "Speech service",
      piper: "Natural",
      basic: "Sounds robotic",
    } satisfies Record<VoiceEngine, string>,
    toDownload: (size: string): string => `${size} to download`,
    install: "Install",
    cannotInstall: (cause?: string): string =>
      `It can’t be installed${inBrackets(cause)}. The owner can name another voice hub, in the studio settings.`,
    sample: "Hear a sample",
    sampleFailed: "The sample could not be played. Check the connection, or choose another voice.",
  },
  deleteMenu: "Delete episode…",
  deleteTitle: "Delete this episode?",
  deleteWarning: "Its script and its audio go for good.",

  /** The server has put it in English already. */
  trouble: ({ message }: Trouble): string => message,

  credits: {
    title: "Credits",
    balance: (number: number): string => `Balance: ${count(number, "credit")}`,
    short: "Not enough credits",
    shortHint: (balance: number): string =>
      `Each minute costs one, and you have ${balance.toLocaleString("en")}. Enter a code from the server’s owner.`,
    code: "Credit code",
    redeem: "Top up",
    buy: "Buy credits",
    charge: "Charge credits",
    chargeHint: "For a server that pays for its model. Each minute that is asked for costs one.",
    paymentLink: "Payment link",
    paymentLinkHint: "Offered to a listener who runs short. Send a code to those who pay.",
    worth: "Credits in a new code",
    makeCode: "Make code",
    codeHint: (worth: number): string => `It adds ${count(worth, "credit")}, once. It is not shown again.`,
  },

  sharing: {
    title: "Share a page to Earshot",
    hint: "On Android, the installed app is in the share sheet. On iOS, a Shortcut does it, with a token that can only start episodes.",
    create: "Make a token",
    tokenHint: "Copy it now. It is not shown again.",
    steps: [
      "In Shortcuts, make a new shortcut, and turn on Show in Share Sheet.",
      "Add Get Contents of URL, with the address above and the method POST.",
      "Add the header Authorization: Bearer, a space, and the token.",
      "As the request body choose JSON, with a text field named address, set to Shortcut Input.",
    ],
    revoke: "Revoke the token",
    revokeWarning: "A Shortcut that has it will start no more episodes.",
  },
};
