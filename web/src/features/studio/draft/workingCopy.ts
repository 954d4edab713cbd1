/** A draft's outline or script in the listener's hands, and the edits that can be made to it. */

import type { Draft, DraftEdit, Host, ScriptLine, ScriptSection } from "../../../generated/swift";
import { newID } from "../../../platform/ids";

/** A key stays the same through edits, moves and saves. */
export interface DraftLine extends ScriptLine {
  key: string;
}

export interface DraftSection extends Omit<ScriptSection, "id" | "lines"> {
  key: string;
  /** None until the server has it. */
  id?: string;
  lines: DraftLine[];
}

export interface WorkingCopy {
  title: string;
  hosts: Host[];
  sections: DraftSection[];
}

export type DraftChange = (workingCopy: WorkingCopy) => WorkingCopy;
/** One place up, or down. */
export type MoveDirection = -1 | 1;

export function workingCopyOf({ status, recipe, sections }: Draft): WorkingCopy {
  return {
    title: status.title,
    hosts: recipe.hosts,
    sections: sections.map((section) => ({
      ...section,
      key: section.id,
      lines: section.lines.map((line) => ({ ...line, key: newID() })),
    })),
  };
}

/** What to send in order to turn `base` into the working copy. A title that was left blank stays as it was. */
export function editOf({ title, hosts, sections }: WorkingCopy, base: Draft): DraftEdit {
  const savedTitle = (id?: string): string => base.sections.find((one) => one.id === id)?.title ?? "";
  return {
    revision: base.revision,
    title: flattened(title) || base.status.title,
    hosts: hosts.map(({ name, voice }) => ({ name: flattened(name), voice })),
    sections: sections.map(({ id, title, lines }) => ({
      id,
      title: flattened(title) || savedTitle(id),
      lines: lines.filter(hasWords).map(({ speaker, text }) => ({ speaker, text: flattened(text) })),
    })),
  };
}

/** Whether the draft says all that the working copy does, and no more. */
export function agrees(workingCopy: WorkingCopy, draft: Draft): boolean {
  return JSON.stringify(editOf(workingCopy, draft)) === JSON.stringify(editOf(workingCopyOf(draft), draft));
}

/** Takes in what the server made of `sent`, without undoing anything that has been done since. */
export function settled(now: WorkingCopy, sent: WorkingCopy, saved: Draft): WorkingCopy {
  const sections = pairs(sent.sections, saved.sections);
  const lines = new Map(
    [...sections.values()].flatMap(([ours, theirs]) => [...pairs(ours.lines.filter(hasWords), theirs.lines)]),
  );

  function settledLine(line: DraftLine): DraftLine {
    const [ours, theirs] = lines.get(line.key) ?? [];
    if (!ours || !theirs) return line;
    const { passages, doubt } = theirs;
    return { ...line, passages, doubt, text: settledText(line.text, ours.text, theirs.text) };
  }

  function settledSection(section: DraftSection): DraftSection {
    const [ours, theirs] = sections.get(section.key) ?? [];
    if (!ours || !theirs) return section;
    const title = settledText(section.title, ours.title, theirs.title);
    return { ...theirs, key: section.key, title, lines: section.lines.map(settledLine) };
  }

  return {
    title: settledText(now.title, sent.title, saved.status.title),
    hosts: now.hosts === sent.hosts ? saved.recipe.hosts : now.hosts,
    sections: now.sections.map(settledSection),
  };
}

export function newSection(title: string): DraftSection {
  return { key: newID(), role: "body", title, passages: [], lines: [] };
}

/** An empty one, for the host whose turn it is. */
export function lineAfter(previous: DraftLine | undefined, hosts: Host[]): DraftLine {
  const speaker = previous ? (previous.speaker + 1) % hosts.length : 0;
  return { key: newID(), speaker, text: "", passages: [] };
}

/** That a translated line could not be checked in full is no evidence against it. */
export function isUnsupported({ doubt }: DraftLine): boolean {
  return doubt !== undefined && doubt.kind !== "translated";
}

export function setFields(fields: Partial<WorkingCopy>): DraftChange {
  return (workingCopy) => ({ ...workingCopy, ...fields });
}

export function renameSection(key: string, title: string): DraftChange {
  return changeSections((all) => all.map((one) => (one.key === key ? { ...one, title } : one)));
}

export function insertSection(section: DraftSection, place: number): DraftChange {
  return changeSections((all) => inserted(all, section, place));
}

export function removeSection(key: string): DraftChange {
  return changeSections((all) => without(all, key));
}

export function moveSection(section: DraftSection, place: number): DraftChange {
  return changeSections((all) => inserted(without(all, section.key), section, place));
}

export function changeLine(key: string, fields: Partial<ScriptLine>): DraftChange {
  return changeLines(holds(key), (all) => all.map((one) => (one.key === key ? { ...one, ...fields } : one)));
}

export function insertLine(line: DraftLine, section: string, place: number): DraftChange {
  return changeLines(
    ({ key }) => key === section,
    (all) => inserted(all, line, place),
  );
}

export function removeLine(key: string): DraftChange {
  return changeLines(holds(key), (all) => without(all, key));
}

/** From the edge of its section, it goes into the next. */
export function moveLine(key: string, step: MoveDirection): DraftChange {
  return (workingCopy) => {
    const { sections } = workingCopy;
    const home = sections.find(holds(key));
    const line = home?.lines.find((one) => one.key === key);
    if (!home || !line) return workingCopy;

    const place = home.lines.indexOf(line) + step;
    const rest = removeLine(key)(workingCopy);
    if (home.lines[place]) return insertLine(line, home.key, place)(rest);
    const neighbour = sections[sections.indexOf(home) + step];
    if (!neighbour) return workingCopy;
    return insertLine(line, neighbour.key, step > 0 ? 0 : neighbour.lines.length)(rest);
  };
}

function changeSections(change: (sections: DraftSection[]) => DraftSection[]): DraftChange {
  return (workingCopy) => ({ ...workingCopy, sections: change(workingCopy.sections) });
}

function changeLines(
  isMeant: (section: DraftSection) => boolean,
  change: (lines: DraftLine[]) => DraftLine[],
): DraftChange {
  return changeSections((all) =>
    all.map((one) => (isMeant(one) ? { ...one, lines: change(one.lines) } : one)),
  );
}

function holds(line: string): (section: DraftSection) => boolean {
  return ({ lines }) => lines.some(({ key }) => key === line);
}

function inserted<Part>(parts: Part[], part: Part, place: number): Part[] {
  return [...parts.slice(0, place), part, ...parts.slice(place)];
}

function without<Part extends { key: string }>(parts: Part[], key: string): Part[] {
  return parts.filter((part) => part.key !== key);
}

/** Each part that was sent, by its key, with what the server has in its place. */
function pairs<Ours extends { key: string }, Theirs>(
  ours: Ours[],
  theirs: Theirs[],
): Map<string, [Ours, Theirs]> {
  const paired = new Map<string, [Ours, Theirs]>();
  if (ours.length !== theirs.length) return paired;
  for (const [place, part] of ours.entries()) {
    const counterpart = theirs[place];
    if (counterpart) paired.set(part.key, [part, counterpart]);
  }
  return paired;
}

/** A space that the server has trimmed stays, since the next word may be about to follow it. */
function settledText(now: string, sent: string, saved: string): string {
  return now !== sent || flattened(now) === saved ? now : saved;
}

function hasWords({ text }: DraftLine): boolean {
  return text.trim() !== "";
}

function flattened(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
