import "./SearchField.css";
import { type FormEvent, type KeyboardEvent, useLayoutEffect, useRef } from "react";
import { hasMouse } from "../../platform/browser/device";
import { Button, IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { languageOf } from "../../ui/languageOf";
import { common } from "../../ui/strings";
import { useLayout } from "../../ui/useLayout";
import { useServices } from "../../ui/useServices";
import { useSession, useView } from "../session/useSession";
import { focusFirstResult, keepFocus } from "./focus";
import { t } from "./strings";

export function SearchField({ isOpen }: { isOpen: boolean }): JSX.Element {
  const { navigation } = useServices();
  const { search } = useSession();
  const view = useView("search");
  const layout = useLayout();
  const hints = { phone: isOpen ? t.searchHint : "", tablet: t.searchHint, desktop: common.search };
  // Above the library, an old search would look like a filter that has failed.
  const text = isOpen ? view.text : "";
  const field = useRef<HTMLInputElement>(null);
  const isComposing = useRef(false);

  function open(): void {
    if (isOpen) return;
    navigation.go({ screen: { name: "search" } });
  }

  const isResuming = useRef(false);
  useLayoutEffect(() => {
    // Typing then starts a new search, and the old one is still there to be looked at.
    if (isOpen && isResuming.current) field.current?.select();
    isResuming.current = false;
  }, [isOpen]);

  function resume(): void {
    isResuming.current = !isOpen;
    open();
  }

  function edit(text: string, composing = isComposing.current): void {
    isComposing.current = composing;
    search.send({ type: "edit", text, isComposing: composing });
    open();
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    search.send({ type: "submit" });
    open();
    // A phone's keyboard would hide half of the results.
    if (!isComposing.current && !hasMouse()) field.current?.blur();
  }

  function deleteLast(): void {
    isComposing.current = false;
    search.send({ type: "deleteLast" });
  }

  function cancel(): void {
    search.send({ type: "edit", text: "", isComposing: false });
    field.current?.blur();
    navigation.back({ screen: { name: "library" } });
  }

  function steer(event: KeyboardEvent): void {
    // An input method needs these keys for itself.
    if (!isOpen || isComposing.current || !["ArrowDown", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Escape") cancel();
    else focusFirstResult();
  }

  return (
    <search className="search-bar" data-open={isOpen}>
      <form className="search-field" onSubmit={submit}>
        <Icon name="search" />
        <input
          ref={field}
          type="search"
          enterKeyHint="search"
          autoCapitalize="none"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          aria-label={common.search}
          placeholder={hints[layout]}
          lang={languageOf(text)}
          value={text}
          onClick={resume}
          onKeyDown={steer}
          onChange={(event) => edit(event.target.value)}
          onCompositionStart={(event) => edit(event.currentTarget.value, true)}
          onCompositionEnd={(event) => edit(event.currentTarget.value, false)}
        />
        {text && (
          <IconButton icon="backspace" label={t.deleteLast} onMouseDown={keepFocus} onClick={deleteLast} />
        )}
      </form>
      {isOpen && layout !== "desktop" && (
        <Button tone="bare" onClick={cancel}>
          {common.cancel}
        </Button>
      )}
    </search>
  );
}
