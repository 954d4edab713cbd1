/** The page at /trust. It is apart from the app, since it has to work before the device trusts the server. */

import "../ui/styles/tokens.css";
import "../ui/styles/base.css";
import { createRoot } from "react-dom/client";
import { fetchAuthority } from "./adapters/certificateAuthority";
import { CertificateGuide, GuideUnavailable } from "./CertificateGuide";
import { words } from "./strings";

const root = createRoot(document.getElementById("guide") ?? document.body);
document.documentElement.lang = APP_LANGUAGE;
document.title = words.title;

fetchAuthority().then(
  (authority) =>
    root.render(
      authority ? <CertificateGuide authority={authority} /> : <GuideUnavailable {...words.noAuthority} />,
    ),
  () => root.render(<GuideUnavailable {...words.noAnswer} />),
);
