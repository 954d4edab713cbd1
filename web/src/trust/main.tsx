/** The page at /trust. It is apart from the app, since it has to work before the device trusts the server. */

import "../styles/tokens.css";
import "../styles/base.css";
import { createRoot } from "react-dom/client";
import { fetchAuthority } from "../adapters/trust";
import { CertificateGuide, GuideUnavailable } from "./Guide";
import { words } from "./words";

const root = createRoot(document.getElementById("guide") ?? document.body);
document.documentElement.lang = words.languageTag;
document.title = words.title;

fetchAuthority().then(
  (authority) =>
    root.render(
      authority ? <CertificateGuide authority={authority} /> : <GuideUnavailable {...words.noAuthority} />,
    ),
  () => root.render(<GuideUnavailable {...words.noAnswer} />),
);
