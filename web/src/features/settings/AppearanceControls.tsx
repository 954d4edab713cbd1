import { useState } from "react";
import { type AppLanguage, chooseLanguage, languageNames } from "../../platform/browser/language";
import { readLanguageChoice } from "../../platform/browser/languageChoice";
import { chooseTheme, chosenTheme, type Theme } from "../../platform/browser/theme";
import { RequestError } from "../../platform/server/requestError";
import { RequestProblem } from "../../ui/Problem";
import { Picker } from "../../ui/Setting";
import { useAction } from "../../ui/useAction";
import { SettingsControl } from "./SettingsList";
import { t } from "./strings";

export function LanguageControl(): JSX.Element {
  const action = useAction();
  const [wanted, setWanted] = useState(readLanguageChoice);

  function choose(choice: AppLanguage | "system"): void {
    if (action.isBusy) return;
    const language = choice === "system" ? undefined : choice;
    setWanted(language);
    action.run(() => chooseLanguage(language));
  }
  return (
    <SettingsControl icon="language">
      <Picker
        label={t.language}
        names={{ system: t.system, ...languageNames }}
        value={(action.error ? readLanguageChoice() : wanted) ?? "system"}
        onChange={choose}
      />
      <RequestProblem error={action.error} />
    </SettingsControl>
  );
}

export function ThemeControl(): JSX.Element {
  const [theme, setTheme] = useState(chosenTheme);
  const [error, setError] = useState<RequestError>();

  function choose(choice: Theme): void {
    try {
      chooseTheme(choice);
      setTheme(choice);
    } catch (cause) {
      setError(new RequestError("notStored", String(cause)));
    }
  }
  return (
    <SettingsControl icon="theme">
      <Picker label={t.theme} names={{ system: t.system, ...t.themes }} value={theme} onChange={choose} />
      <RequestProblem error={error} />
    </SettingsControl>
  );
}
