/** Text between asterisks is what the device's own screens say, and is set in bold. */
export const english = {
  title: "Set up this device",
  lead: "Install your server’s certificate to use offline listening, passkeys and notifications.",
  device: "Device",
  devices: { iphone: "iPhone", android: "Android", computer: "Computer" },
  getTitle: "Get the certificate",
  get: {
    iphone: "Open this page in Safari, and tap *Allow* when asked.",
    android:
      "The file is saved to Downloads. If Android asks you to install it in Settings, go to the next step.",
    computer: "The file is saved as *earshot-ca.crt*.",
  },
  download: "Download certificate",
  trustTitle: "Trust the certificate",
  trust: (name: string) => ({
    iphone: [
      "Open *Settings*, tap *Profile Downloaded*, then *Install*.",
      "Go to *General › About › Certificate Trust Settings*.",
      `Turn on *${name}*, then return to this page.`,
    ],
    android: [
      "Open *Settings*, and search for *CA certificate*. It is under *Encryption & credentials › Install a certificate*.",
      "Tap *Install anyway*, and choose *earshot-ca.crt*.",
      "Return to this page.",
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
    "Check that the fingerprint in the certificate’s details on this device matches the one the server printed at startup. If it doesn’t, remove the certificate.",
  openTitle: "Open Earshot",
  notTrusted: "Not trusted on this device yet",
  trusted: "This device trusts the server",
  open: "Open Earshot",
  installTitle: "Install the app",
  install: {
    iphone:
      "In Earshot, tap Safari’s *Share* button, then *Add to Home Screen*. Open the app and sign in again.",
    android: "In Earshot, open Chrome’s menu, tap *Add to Home screen*, then *Install*.",
    computer:
      "In Earshot, click *Install* in the address bar of Chrome or Edge, or *File › Add to Dock* in Safari.",
  },
  caution:
    "The certificate is limited to this server's names and to private addresses, but not every device enforces that. Trust it only if you trust whoever runs the server.",
  skip: "Skip and stream only",
  noAuthority: {
    title: "No certificate to install",
    text: "This server doesn’t issue its own certificate. To create one for HTTPS, start the server with --tls auto.",
  },
  noAnswer: {
    title: "Can’t reach the server",
    text: "Check that this device is on the same network, then reload the page.",
  },
};
