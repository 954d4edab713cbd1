import { count } from "../../../ui/strings/numbers";
import type { PasskeyObstacle } from "../adapters/passkeys";

const passkeyObstacles: Record<PasskeyObstacle, string> = {
  insecure: "Open Earshot over HTTPS to use passkeys.",
  noName: "To use passkeys, open Earshot by its host name (such as nas.local) instead of an IP address.",
  unsupported: "This browser doesn’t support passkeys.",
};

export const english = {
  signIn: "Sign in",
  signInHint: "Sign in to listen to your music.",
  username: "Username",
  password: "Password",
  passwordHint: "At least 8 characters.",
  showPassword: "Show password",
  setUp: "Welcome to Earshot",
  setUpHint: "Choose a username and password for the owner account.",
  createAccount: "Create account",
  unclaimed:
    "This server isn’t set up yet. Open the setup link or scan the QR code that it printed at startup.",
  signOutRemovesDownloads: "Signing out removes your downloads from this device.",

  owner: "Owner",
  listener: "User",
  signOut: "Sign out",
  unsent: (number: number): string => `${count(number, "change")} waiting to sync.`,
  signOutWarning: (number: number): string =>
    `This device has ${count(number, "unsynced change")}. Your changes will sync the next time you sign in here.`,
  otherAppsHint:
    "Play your library in any Subsonic or OpenSubsonic app. Create a separate password for each app.",
  appName: "App name",
  createAppPassword: "Create password",
  appPassword: "Password",
  appPasswordHint: (app: string): string => `Enter this password in ${app} now. It won’t be shown again.`,
  revokeNamed: (name: string): string => `Revoke ${name}`,
  revokeAppPasswordWarning: "The app using this password will be signed out.",

  change: "Change",
  changeServer: (name: string): string => `Change server (currently ${name})`,
  lockedHint: (name: string): string => `Unlock to continue as ${name}.`,
  unlock: "Unlock",
  usePassword: "Use password",
  usePasskey: "Use a passkey",
  httpsHint: "This connection isn’t encrypted. Use HTTPS to sign in securely.",
  trustHint: "This connection isn’t encrypted. Set up HTTPS on this device to sign in securely.",
  continueWithHTTPS: "Continue with HTTPS",
  continueWithoutHTTPS: "Continue without encryption",
  httpsNeeded: "HTTPS is required",
  httpsNeededHint: "This server doesn’t accept passwords over an unencrypted connection from the internet.",
  httpsSetup:
    "Sign in from the server’s home network or a VPN, or ask its owner to start it with one of these:",
  httpsOptions: {
    "--tls auto": "HTTPS without a domain",
    "--tls-cert, --tls-key": "HTTPS with your own certificate",
    "--trust-proxy": "Behind a reverse proxy",
  },
  signingIn: "Sign-in and security",
  passkey: "Face ID, Touch ID or fingerprint",
  passkeyHint: "Use a passkey to sign in and unlock the app.",
  passkeyObstacles,
  noPasskeyMade: "Couldn’t create a passkey. Check that this device has a screen lock, then try again.",
  changePassword: "Change password",
  changePasswordHint:
    "Your other devices will be signed out. Your app passwords, sharing token and private podcast feeds will stop working.",
  currentPassword: "Current password",
  newPassword: "New password",
  wrongCurrentPassword:
    "Your current password is incorrect. If you’ve forgotten it, ask the server owner to reset it.",
  passwordChanged: "Password changed",
  devices: "Devices",
  thisDevice: "This device",
  unnamedDevice: "Unknown device",
  lastSeen: (time: string): string => `Last active ${time}`,
  revokeDeviceWarning: "The device will be signed out immediately and its passkey will stop working.",
  passkeys: "Passkeys",
  madeOn: (time: string): string => `Created ${time}`,
  passkeyOf: (name: string): string => `passkey for ${name}`,
  passkeyWarning:
    "You won’t be able to sign in with this passkey. Devices that are already signed in aren’t affected.",
  users: "Users",
  usersHint: "Each user has their own playlists, history and episodes.",
  ownerOnlyHint: "Only the server owner can manage users.",
  addUser: "Add user",
  changeNamed: (name: string): string => `Edit ${name}`,
  resetHint: "Leave blank to keep the current password. Changing it signs the user out on all devices.",
  mayCreate: "Can create podcasts",
  mayEdit: "Can edit the library",
  mayEditHint: "Changes to tags and covers apply to all users.",
  everyFolder: "All music folders",
  allMusic: "All music",
  folderCount: (number: number): string => count(number, "music folder"),
  edits: "Can edit the library",
  creates: "Can create podcasts",
  removeUser: "Delete user",
  removeWarning:
    "This user’s playlists, history and episodes will be permanently deleted. Their library edits will be kept.",
};
