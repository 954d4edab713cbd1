import "../ui/styles/tokens.css";
import "../ui/styles/base.css";
import { createRoot } from "react-dom/client";
import { EmptyState } from "../ui/EmptyState";
import { App } from "./App";
import { launch } from "./adapters/launch";
import { t } from "./strings";

const root = createRoot(document.getElementById("app") ?? document.body);
document.documentElement.lang = APP_LANGUAGE;

launch().then(
  (parts) => root.render(<App {...parts} />),
  () => root.render(<EmptyState icon="warning" title={t.cannotStart} text={t.cannotStartHint} />),
);
