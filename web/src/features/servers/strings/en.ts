import type { AddressMistake, ConnectionProblem } from "../../../generated/swift";

const problems: Record<ConnectionProblem, (host: string) => string> = {
  unreachable: (host) =>
    `Can’t reach ${host}. Check the address, the network, and that the server is running.`,
  notEarshot: () => "Reachable, but not an Earshot server. Check the port, and any path after the host.",
  certificate: (host) =>
    `${host} is there, but its certificate is not trusted, or it has none. Trust it on this device, or use http.`,
  anotherServer: (host) => `A different Earshot server answers at ${host}, so nothing has been sent to it.`,
};

const mistakes: Record<AddressMistake, string> = {
  unknownScheme: "The scheme must be https or http. Choose one.",
  plainScheme: "This app came over HTTPS, so the browser won’t let it call plain http. Use https.",
  noHost: "Enter the server’s host name or IP address.",
  badHost: "That is not a host. It looks like nas.local, 192.168.1.20 or fd00::20.",
  badPort: "The port is a number from 1 to 65535.",
};

export const english = {
  server: "Server",
  version: "Version",
  insecure:
    "This address is plain HTTP. Music plays, but downloads, opening the app with no connection, and in most browsers installing it, need HTTPS. Start the server with --tls auto, and trust it on this device.",
  setUpHTTPS: "Set up HTTPS on this device",

  servers: "Servers",
  about: (name: string): string => `Settings of ${name}`,
  addServer: "Add a server",
  homeAddress: "Home address",
  awayAddress: "Away address",
  awayHint: "How this server is reached from outside. The app uses whichever address answers.",
  scheme: "Scheme",
  host: "Host",
  port: "Port",
  test: "Test",
  testing: (host: string): string => `Asking ${host}…`,
  passed: "An Earshot server answers here.",
  recognised: (name: string): string => `This is the server that you know as ${name}.`,
  useAsAway: "Use when away",
  connect: "Connect",
  listIsFull: "This device remembers 20 servers already. Forget one first.",
  readQRCode: "Read a QR code",
  noReader: "This browser needs the current server to read a picture, and can’t reach it. Type the address.",
  forget: "Forget this server",
  forgetVerb: "Forget",
  forgetWarning: "Its sign-in, downloads and unsent changes are removed from this device.",
  useThatServer: "Use that server",
  openOwnApp: (name: string): string => `Open ${name} in the browser`,
  problems,
  mistakes,
  addressCode: "QR code of this server’s address",
  addressCodeHint: (name: string): string =>
    `On another device, a picture of this fills in ${name} under Add a server. It signs nobody in.`,
  pair: "Sign in a new phone",
  pairHint: (name: string): string =>
    `Point the phone’s camera at this to sign it in as ${name}. It works once, within five minutes.`,
  pairingCode: "QR code that signs a phone in",
  link: "Link",
  newCode: "New code",
  codeExpired: "This code has expired.",
  done: "Done",
  dataHealth: {
    title: "Server data",
    database: "Database",
    databaseFine: "No problems found",
    damaged: "Damaged",
    lastBackup: "Last verified backup",
    noBackup: "None yet",
    backupsOff: "Nightly backups are off",
    freeSpace: "Free space",
    details: "Details",
    problems: {
      damage: "The server’s database is damaged.",
      backup: "The nightly backup is failing.",
      space: "The server’s disk is almost full.",
    },
    advice: {
      damage: "On the server, run “earshot doctor” to find the latest good backup, then “earshot restore”.",
      backup: "Earlier backups are kept. The server tries again every 15 minutes.",
      space: "Free some space. Music still plays, but changes may not be saved.",
    },
  },
};
