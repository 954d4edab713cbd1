import type { AddressMistake, ConnectionProblem } from "../../../generated/swift";

const problems: Record<ConnectionProblem, (host: string) => string> = {
  unreachable: (host) =>
    `Can’t reach ${host}. Check the address and your connection, and that the server is running.`,
  notEarshot: () => "This address isn’t an Earshot server. Check the port and path.",
  certificate: (host) =>
    `The certificate for ${host} is missing or not trusted. Trust it on this device, or use HTTP.`,
  anotherServer: (host) => `A different Earshot server is running at ${host}. No data was sent to it.`,
};

const mistakes: Record<AddressMistake, string> = {
  unknownScheme: "Choose https or http.",
  plainScheme: "Your browser blocks HTTP servers when Earshot is opened over HTTPS. Use https.",
  noHost: "Enter the server’s host name or IP address.",
  badHost: "Enter a valid host, such as nas.local, 192.168.1.20 or fd00::20.",
  badPort: "Enter a port from 1 to 65535.",
};

export const english = {
  version: "Version",
  insecure:
    "This connection uses HTTP. You can stream music, but downloads, offline use and (in most browsers) installing the app require HTTPS. Start the server with --tls auto, then trust its certificate on this device.",
  setUpHTTPS: "Set up HTTPS on this device",

  servers: "Servers",
  about: (name: string): string => `Settings for ${name}`,
  addServer: "Add server",
  homeAddress: "Home address",
  awayAddress: "Remote address",
  awayHint: "Used when you’re away from home. Earshot switches between addresses automatically.",
  scheme: "Protocol",
  host: "Host",
  port: "Port",
  test: "Test",
  testing: (host: string): string => `Connecting to ${host}…`,
  passed: "Earshot server found.",
  recognised: (name: string): string => `You’ve already added this server as ${name}.`,
  useAsAway: "Use as remote address",
  connect: "Connect",
  listIsFull: "You’ve reached the limit of 20 servers. Remove one first.",
  readQRCode: "Scan QR code",
  noReader:
    "This browser can’t scan QR codes while the current server is offline. Enter the address instead.",
  forget: "Remove server",
  forgetVerb: "Remove",
  forgetWarning:
    "You’ll be signed out of this server, and its downloads and unsynced changes will be removed from this device.",
  useThatServer: "Switch to that server",
  openOwnApp: (name: string): string => `Open ${name} in the browser`,
  problems,
  mistakes,
  addressCode: "Server address QR code",
  addressCodeHint: (name: string): string =>
    `To add ${name} on another device, choose Add server and scan this code. You’ll still need to sign in.`,
  pair: "Sign in a new phone",
  pairHint: (name: string): string =>
    `Scan this code with the phone’s camera to sign in as ${name}. It works once and expires in 5 minutes.`,
  pairingCode: "Sign-in QR code",
  link: "Link",
  newCode: "New code",
  codeExpired: "This code has expired.",
  done: "Done",
  dataHealth: {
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
      backup: "Earlier backups are safe. The server retries every 15 minutes.",
      space: "Free up space on the server. Music will still play, but changes may not be saved.",
    },
  },
};
