import "./RulesScreen.css";
import type { FormEvent } from "react";
import { useCallback, useId } from "react";
import type {
  LibraryQuery,
  Playlist,
  PlaylistsEvent,
  QueryField,
  RuleEditorEvent,
  RuleTemplate,
  SortTerm,
} from "../../generated/swift";
import { playlistLengthLimit, playlistNameLengthLimit, ruleTemplates } from "../../generated/swift";
import { ActionBar, ActionRow } from "../../ui/ActionBar";
import { Button } from "../../ui/Button";
import { Chip, ChipRow } from "../../ui/Chips";
import { EmptyState } from "../../ui/EmptyState";
import { Field } from "../../ui/Field";
import { Skeleton } from "../../ui/Loaded";
import { common } from "../../ui/strings";
import { useAsyncResult } from "../../ui/useAsyncResult";
import { useDelayed } from "../../ui/useDelayed";
import { useServices } from "../../ui/useServices";
import { ascending } from "../lists/queries";
import { t as listsStrings } from "../lists/strings";
import { Page } from "../navigation/Page";
import { ItemLabel } from "../player/ItemLabel";
import { t as playlistsStrings } from "../playlists/strings";
import { useSession, useView } from "../session/useSession";
import { RuleGroupView } from "./RuleGroupView";
import { hasFault, RuleProblems } from "./RuleProblems";
import { sortableFields } from "./ruleFields";
import { t } from "./strings";
import { useRuleDraft } from "./useRuleDraft";

/** How long typing must pause before the songs are counted again. */
const countDelay = 250;

/** Makes or edits a smart playlist. The rules of one from a file are copied into a new one. */
export function RulesScreen({ id }: { id: string | undefined }): JSX.Element {
  const playlists = useView("playlists");
  const playlist = playlists?.find((one) => one.id === id && one.rules);
  const isOwn = playlist?.kind === "own";
  return (
    <Page
      title={isOwn ? t.editTitle : playlistsStrings.newSmartPlaylist}
      parent={{ name: "playlists", playlist: id }}
    >
      {(!id || playlist) && <Editor playlist={playlist} />}
      {id && !playlists && <Skeleton className="rows" count={4} />}
      {id && playlists && !playlist && (
        <EmptyState
          icon="playlist"
          title={playlistsStrings.playlistGone}
          text={playlistsStrings.playlistGoneHint}
        />
      )}
    </Page>
  );
}

function Editor({ playlist }: { playlist: Playlist | undefined }): JSX.Element {
  const { navigation } = useServices();
  const { core, listsAPI } = useSession();
  const own = playlist?.kind === "own" ? playlist.id : undefined;
  const draft = useRuleDraft(playlist);
  const { name, query, finishedPart: rules, unfinishedRule, edit } = draft;
  const asked = useDelayed(rules, countDelay);
  const preview = useAsyncResult(
    useCallback((signal: AbortSignal) => listsAPI.preview(asked, own, signal), [listsAPI, asked, own]),
  );
  const problems = preview.data?.problems ?? [];

  const send = (event: PlaylistsEvent): void => core.send({ type: "playlists", event });

  function save(event: FormEvent): void {
    event.preventDefault();
    draft.discard();
    if (own) {
      send({ type: "rename", playlist: own, name });
      send({ type: "setRules", playlist: own, rules });
      navigation.back({ screen: { name: "playlists", playlist: own } });
      return;
    }
    send({ type: "createSmart", name, rules });
    const created = core.views.get().playlists?.find(({ kind }) => kind === "own");
    navigation.replace({ screen: { name: "playlists", playlist: created?.rules && created.id } });
  }

  function start(template: RuleTemplate): void {
    const isUnnamed = name === "" || Object.values(t.templates).includes(name);
    edit({ type: "start", template }, isUnnamed ? t.templates[template] : name);
  }

  const count = preview.data?.trackCount;
  const status = preview.error
    ? preview.error.code === "offline"
      ? t.countOffline
      : common.error(preview.error)
    : count === undefined
      ? t.counting
      : count > playlistLengthLimit
        ? t.tooMany(count, playlistLengthLimit)
        : t.matchCount(count);
  return (
    <form className="page-column rules" onSubmit={save}>
      {!playlist && (
        <ChipRow label={t.templatesLabel}>
          {ruleTemplates.map((template) => (
            <Chip key={template} aria-pressed={template === draft.template} onClick={() => start(template)}>
              {t.templates[template]}
            </Chip>
          ))}
        </ChipRow>
      )}
      <Field
        label={playlistsStrings.playlistName}
        maxLength={playlistNameLengthLimit}
        required
        pattern=".*\S.*"
        value={name}
        onChange={(typed) => edit(undefined, typed)}
      />
      <RuleGroupView query={query} index={0} depth={1} send={edit} />
      <OrderAndLimit query={query} send={edit} />
      {draft.isChanged && <Button onClick={draft.discard}>{t.discard}</Button>}
      {Boolean(preview.data?.items.length) && (
        <ul className="rule-preview" aria-label={t.preview}>
          {preview.data?.items.map((item) => (
            <li key={item.id}>
              <ItemLabel item={item} />
            </li>
          ))}
        </ul>
      )}
      <ActionBar>
        <RuleProblems problems={problems} />
        {unfinishedRule && <p className="quiet">{t.unfinished(t.fields[unfinishedRule.field])}</p>}
        <ActionRow status={status}>
          <Button type="submit" tone="primary" disabled={hasFault(problems) || unfinishedRule !== undefined}>
            {common.save}
          </Button>
        </ActionRow>
      </ActionBar>
    </form>
  );
}

function OrderAndLimit({
  query,
  send,
}: {
  query: LibraryQuery;
  send: (event: RuleEditorEvent) => void;
}): JSX.Element {
  const [first = ascending("title"), ...others] = query.order;
  const sort = (term: SortTerm): void => send({ type: "sort", term });
  const id = useId();
  return (
    <>
      <div className="field">
        <label htmlFor={id}>{listsStrings.sortBy}</label>
        <div className="rule-order">
          <select
            id={id}
            className="text-field"
            value={first.field}
            onChange={({ target }) =>
              sort({ field: target.value as QueryField, isDescending: first.isDescending })
            }
          >
            {[...new Set([...sortableFields, first.field])].map((field) => (
              <option key={field} value={field}>
                {t.fields[field]}
              </option>
            ))}
          </select>
          {first.field !== "random" && (
            <select
              className="text-field"
              aria-label={t.direction}
              value={String(first.isDescending)}
              onChange={({ target }) => sort({ ...first, isDescending: target.value === "true" })}
            >
              <option value="false">{listsStrings.ascending}</option>
              <option value="true">{listsStrings.descending}</option>
            </select>
          )}
        </div>
        {others.length > 0 && <p className="quiet">{t.thenBy(others.map(({ field }) => t.fields[field]))}</p>}
        {query.offset ? <p className="quiet">{t.skips(query.offset)}</p> : null}
      </div>
      <Field
        label={t.limit}
        placeholder={query.limitPercent ? `${query.limitPercent}%` : t.noLimit}
        inputMode="numeric"
        maxLength={6}
        value={query.limit ? String(query.limit) : ""}
        onChange={(typed) => send({ type: "setLimit", typed })}
      />
    </>
  );
}
