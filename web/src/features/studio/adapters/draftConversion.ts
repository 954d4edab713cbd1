/** Between the API's forms of a draft and the core's. */

import type { Draft, DraftEdit, DraftVersion, EditableDraft } from "../../../generated/swift";
import { newID } from "../../../platform/ids";
import { hasScript } from "../draftState";

export function versionOf(draft: Draft, token: number): DraftVersion {
  const { status, revision, recipe } = draft;
  const sections = draft.sections.map((section) => ({
    ...section,
    key: section.id,
    lines: section.lines.map((line) => ({ ...line, key: newID() })),
  }));
  return {
    token,
    revision,
    state: status.state,
    isReviewingOutline: status.state === "reviewingOutline",
    hasScript: hasScript(draft),
    content: { title: status.title, hosts: recipe.hosts, sections },
  };
}

export function editOf({ title, hosts, sections }: EditableDraft, revision: number): DraftEdit {
  return {
    revision,
    title,
    hosts,
    sections: sections.map(({ id, title, lines }) => ({
      id,
      title,
      lines: lines.map(({ speaker, text }) => ({ speaker, text })),
    })),
  };
}

/** Keeps the objects of the hosts and lines that have not changed, so that a keystroke redraws one line. */
export function reusingParts(content: EditableDraft, old: EditableDraft): EditableDraft {
  const oldLines = new Map(old.sections.flatMap(({ lines }) => lines.map((line) => [line.key, line])));
  return {
    title: content.title,
    hosts: reused(content.hosts, old.hosts),
    sections: content.sections.map((section) => ({
      ...section,
      lines: section.lines.map((line) => reused(line, oldLines.get(line.key))),
    })),
  };
}

function reused<Part>(part: Part, old: Part | undefined): Part {
  return old !== undefined && JSON.stringify(old) === JSON.stringify(part) ? old : part;
}
