import type { PasskeyObstacle } from "../features/account/adapters/passkeys";
import type { AddressMistake, ConnectionProblem } from "../generated/swift";
import { count } from "./count";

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

export const connecting = {
  servers: "Servers",
  change: "Change",
  changeServer: (name: string): string => `Change server, now ${name}`,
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
  remove: "Remove",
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
  lockedHint: (name: string): string => `Locked for ${name}.`,
  unlock: "Unlock",
  usePassword: "Use my password",
  usePasskey: "Use a passkey",
  httpsHint: "This connection is not encrypted. Use HTTPS to sign in securely.",
  trustHint: "This connection is not encrypted. Set up HTTPS once on this device to sign in securely.",
  continueWithHTTPS: "Continue with HTTPS",
  continueWithoutHTTPS: "Continue without encryption",
  httpsNeeded: "HTTPS is required",
  httpsNeededHint: "This server does not accept passwords over an unencrypted connection from the internet.",
  httpsSetup:
    "Sign in from the server’s home network or a VPN, or ask its owner to start it with one of these:",
  httpsOptions: {
    "--tls auto": "HTTPS without a domain",
    "--tls-cert, --tls-key": "HTTPS with your own certificate",
    "--trust-proxy": "Behind a reverse proxy",
  },
};

const passkeyObstacles: Record<PasskeyObstacle, string> = {
  insecure: "Needs the app to be opened over HTTPS.",
  noName: "Needs the app to be opened by a host name, such as nas.local, not by an IP address.",
  unsupported: "This browser has no passkeys.",
};

export const household = {
  signingIn: "Signing in",
  passkey: "Face ID, Touch ID or fingerprint",
  passkeyHint: "Signs you in, and unlocks the app when it opens.",
  passkeyObstacles,
  noPasskeyMade: "No passkey was made. Check that this device has a screen lock, and try again.",
  changePassword: "Change password",
  changePasswordHint:
    "Your other devices are signed out. Your app passwords, sharing token and private podcast feeds stop working.",
  currentPassword: "Current password",
  newPassword: "New password",
  wrongCurrentPassword:
    "That is not your current password. If you have forgotten it, the owner can reset it.",
  passwordChanged: "Password changed",
  devices: "Devices",
  thisDevice: "This device",
  unnamedDevice: "A program",
  lastSeen: (time: string): string => `Last seen ${time}`,
  revokeWarning: "That device is signed out at once, and its passkey stops working.",
  passkeys: "Passkeys",
  madeOn: (time: string): string => `Made ${time}`,
  passkeyOf: (name: string): string => `passkey of ${name}`,
  passkeyWarning: "It will no longer sign you in. A device that is signed in already stays so.",
  users: "Users",
  usersHint: "Each user has their own playlists, history and episodes.",
  ownerOnlyHint: "Only the server’s owner adds and changes users.",
  addUser: "Add a user",
  changeNamed: (name: string): string => `Change ${name}`,
  resetHint: "Leave it empty to keep theirs. A new one signs them out everywhere.",
  mayCreate: "May make podcasts",
  mayEdit: "May edit the library",
  mayEditHint: "Tags and covers change for everyone.",
  everyFolder: "Every music folder",
  allMusic: "All music",
  folderCount: (number: number): string => count(number, "music folder"),
  edits: "Edits the library",
  creates: "Makes podcasts",
  removeUser: "Remove this user",
  removeWarning:
    "Their playlists, history and episodes are deleted for good. Their edits to the library stay.",
  notAllowed: "Not turned on for you",
  mayNotCreate: "The server’s owner can let you make podcasts.",
  mayNotEdit: "The server’s owner can let you edit the library.",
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
