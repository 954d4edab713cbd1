/** Text between asterisks is what the device's own screens say, and is set in bold. */
export const english = {
  title: "Set up this device",
  lead: "Trust your Earshot server once, and music can play offline, with passkeys and notifications too.",
  device: "Device",
  devices: { iphone: "iPhone", android: "Android", computer: "Computer" },
  getTitle: "Get the certificate",
  get: {
    iphone: "Use Safari for this, and tap *Allow* when it asks.",
    android:
      "It is saved in Downloads. If Android says that it must be installed in Settings, carry on below.",
    computer: "It is saved as *earshot-ca.crt*.",
  },
  download: "Download certificate",
  trustTitle: "Trust it",
  trust: (name: string) => ({
    iphone: [
      "Open *Settings*, tap *Profile Downloaded*, then *Install*.",
      "Go to *General › About › Certificate Trust Settings*.",
      `Switch on *${name}*, and come back here.`,
    ],
    android: [
      "Open *Settings*, and search for *CA certificate*. It is under *Encryption & credentials › Install a certificate*.",
      "Tap *Install anyway*, and choose *earshot-ca.crt*.",
      "Come back here.",
    ],
    computer: [
      `*Mac:* open the file. In Keychain Access, open “${name}” and choose Trust › Always Trust.`,
      "*Windows:* open the file, choose Install Certificate, and place it in Trusted Root Certification Authorities.",
      "*Chrome on Linux:* import it as trusted at chrome://certificate-manager.",
      "*Firefox:* import it in Settings › Privacy & Security › View Certificates › Authorities.",
    ],
  }),
  fingerprint: "SHA-256 fingerprint",
  compare:
    "The certificate's details on this device must show the fingerprint that the server printed when it started. If they differ, remove it.",
  openTitle: "Open Earshot",
  notTrusted: "Not trusted on this device yet",
  trusted: "This device trusts the server",
  open: "Open Earshot",
  installTitle: "Install the app",
  install: {
    iphone: "In Earshot, tap Safari's *Share* button, then *Add to Home Screen*. Sign in once more there.",
    android: "In Earshot, open Chrome's menu, and tap *Add to Home screen*, then *Install*.",
    computer:
      "In Earshot, click *Install* in the address bar of Chrome or Edge, or *File › Add to Dock* in Safari.",
  },
  caution:
    "The certificate is limited to this server's names and to private addresses, but not every device enforces that. Trust it only if you trust whoever runs the server.",
  skip: "Skip this, and only stream",
  noAuthority: {
    title: "There is nothing to trust",
    text: "This server has no certificate authority of its own. If it needs one for HTTPS, start it with --tls auto.",
  },
  noAnswer: {
    title: "The server did not answer",
    text: "Check that this device is on the same network, then reload the page.",
  },
};
