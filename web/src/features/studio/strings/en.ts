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
    best: "Automatic",
    bestHint: "The best voice for the language, installed on first use",
    engines: {
      service: "Speech service",
      piper: "Natural",
      basic: "Basic (robotic)",
    } satisfies Record<VoiceEngine, string>,
    toDownload: (size: string): string => `${size} download`,
    install: "Install",
    cannotInstall: (cause?: string): string =>
      `Couldn’t install this voice${inBrackets(cause)}. The server owner can change the voice download URL in Studio settings.`,
    sample: "Play sample",
    sampleFailed: "Couldn’t play the sample. Check your connection, or choose another voice.",
  },
  deleteMenu: "Delete episode…",
  deleteTitle: "Delete this episode?",
  deleteWarning: "The script and audio will be permanently deleted.",

  /** The server has put it in English already. */
  trouble: ({ message }: Trouble): string => message,

  credits: {
    title: "Credits",
    balance: (number: number): string => `Balance: ${count(number, "credit")}`,
    short: "Not enough credits",
    shortHint: (balance: number): string =>
      `Episodes cost 1 credit per minute, and you have ${balance.toLocaleString("en")}. Enter a code from the server owner.`,
    code: "Credit code",
    redeem: "Redeem",
    buy: "Buy credits",
    charge: "Charge credits",
    chargeHint: "Users pay 1 credit per minute requested. Useful if you pay for an AI model.",
    paymentLink: "Payment link",
    paymentLinkHint: "Shown to users who run out of credits. Send them a code after they pay.",
    worth: "Credits per code",
    makeCode: "Create code",
    codeHint: (worth: number): string =>
      `This code adds ${count(worth, "credit")} and works once. It won’t be shown again.`,
  },

  sharing: {
    hint: "On Android, install the app and choose Earshot in the share sheet. On iOS, set up a shortcut with a token that can only create episodes.",
    create: "Create token",
    tokenHint: "Copy this token now. It won’t be shown again.",
    steps: [
      "In Shortcuts, create a shortcut and turn on Show in Share Sheet.",
      "Add the Get Contents of URL action. Enter the address above and set Method to POST.",
      "Add a header named Authorization. For its value, enter Bearer, a space and the token.",
      "Set Request Body to JSON. Add a text field named address and set it to Shortcut Input.",
    ],
    revoke: "Revoke token",
    revokeWarning: "Shortcuts using this token will stop working.",
  },
};
