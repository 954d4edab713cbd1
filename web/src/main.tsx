import "./styles/tokens.css";
import "./styles/base.css";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { launch } from "./adapters/launch";
import { EmptyState } from "./components/Notice";
import { t } from "./strings";

const root = createRoot(document.getElementById("app") ?? document.body);
document.documentElement.lang = t.languageTag;

launch(t.undone).then(
  (parts) => root.render(<App {...parts} />),
  () => root.render(<EmptyState icon="warning" title={t.cannotStart} text={t.cannotStartHint} />),
);
