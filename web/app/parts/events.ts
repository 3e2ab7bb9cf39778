import type { OptionValue, Settings } from "../../engine/api.ts";

/** What the parts tell their owners. All of these bubble out of shadow roots. */
interface Details {
  /** An option form's values, whole. */
  "gw-settings": Settings;
  /** A figure asks for a run with one setting changed. */
  "gw-setting": { name: string; value: OptionValue };
  "gw-gene": string;
  "gw-select": ReadonlySet<string>;
  "gw-cancel": null;
  "gw-close": null;
}

export type PartEvent<Name extends keyof Details> = CustomEvent<Details[Name]>;

export function emit<Name extends keyof Details>(
  from: EventTarget,
  name: Name,
  detail: Details[Name],
): void {
  from.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}

/** Asks for the selection with this gene added, or removed if it is there. */
export function emitToggled(
  from: EventTarget,
  selection: Iterable<string> | undefined,
  gene: string,
): void {
  const toggled = new Set(selection);
  if (!toggled.delete(gene)) toggled.add(gene);
  emit(from, "gw-select", toggled);
}

/** The text in the field that an event came from. */
export function typed(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

export function ticked(event: Event): boolean {
  return (event.target as HTMLInputElement).checked;
}
