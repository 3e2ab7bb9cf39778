import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { OptionDescription, OptionValue } from "../../engine/api.ts";
import { parseNames } from "../../engine/settings.ts";
import { ticked, typed } from "./events.ts";
import { formatSetting } from "./format.ts";
import { icon } from "./icons.ts";

export interface Field<Option = OptionDescription> {
  name: string;
  option: Option;
  value: OptionValue | undefined;
  /** What holds while the value is unset and the option has no default. */
  guess?: OptionValue;
  /** Values to offer for a text or a list of names. */
  suggestions: readonly string[];
  set(value: OptionValue | undefined): void;
}

type FieldOf<Type> = Field<OptionDescription & { type: Type }>;

/** A range wider than this is typed, not dragged. */
const WIDEST_SLIDER = 2;
const SLIDER_STEP = 0.01;

function unsetText({ option, guess }: Field): string {
  if (guess === undefined || guess === "") return option.required ? "" : "Automatic";
  return `${formatSetting(option, guess)} (detected)`;
}

function choice(field: Field, choices: [OptionValue, string][]): TemplateResult {
  const { name, option } = field;
  const value = field.value ?? option.default;
  const offered: [OptionValue | undefined, string][] =
    option.default === undefined ? [[undefined, unsetText(field)], ...choices] : choices;
  return html`<select
    id=${name}
    aria-describedby="${name}-help"
    @change=${(event: Event) => field.set(offered[(event.target as HTMLSelectElement).selectedIndex]?.[0])}
  >
    ${offered.map(([key, label]) => html`<option .selected=${live(key === value)}>${label}</option>`)}
  </select>`;
}

function number(field: FieldOf<"number" | "integer">): TemplateResult {
  const { name, option } = field;
  const value = field.value ?? option.default;
  const set = (event: Event) => {
    const text = typed(event);
    // What is not a number goes back to the default, and the field must show that.
    if (text === "") (event.target as HTMLInputElement).value = String(option.default ?? "");
    field.set(text === "" ? undefined : Number(text));
  };
  const isDragged =
    option.type === "number" &&
    (option.default ?? 0) >= SLIDER_STEP &&
    option.max - option.min <= WIDEST_SLIDER;
  return html`<div class="number">
    ${
      isDragged
        ? html`<input
            type="range"
            aria-label="${option.label}, slider"
            min=${Math.floor(option.min * 100) / 100}
            max=${option.max}
            step=${SLIDER_STEP}
            .value=${live(String(value))}
            @input=${(event: Event) => field.set(Math.max(option.min, Number(typed(event))))}
          />`
        : nothing
    }
    <input
      id=${name}
      type="number"
      aria-describedby="${name}-help"
      min=${option.min}
      max=${option.max}
      step=${option.type === "integer" ? 1 : "any"}
      placeholder=${option.default ?? unsetText(field)}
      .value=${String(value ?? "")}
      @change=${set}
    />
  </div>`;
}

function textBox(field: Field, value: string, commit: (text: string) => void): TemplateResult {
  const { name, suggestions } = field;
  return html`<input
      id=${name}
      list="${name}-suggestions"
      aria-describedby="${name}-help"
      autocomplete="off"
      placeholder=${field.option.type === "names" ? "Add a name" : unsetText(field)}
      .value=${value}
      @change=${(event: Event) => commit(typed(event).trim())}
    />
    <datalist id="${name}-suggestions">
      ${suggestions.map((text) => html`<option value=${text}></option>`)}
    </datalist>`;
}

function names(field: FieldOf<"names">): TemplateResult {
  const chosen = (field.value ?? field.option.default ?? field.guess ?? []) as readonly string[];
  // Edits start from what was detected, and an emptied list overrules that too.
  const set = (list: string[]) =>
    field.set(list.length > 0 || field.guess ? [...new Set(list)] : undefined);
  // A suggested name may itself hold a comma.
  const add = (text: string) => {
    const added = field.suggestions.includes(text)
      ? [text]
      : parseNames(text.replaceAll("\t", ","));
    set([...chosen, ...added.filter(Boolean)]);
  };
  return html`<div
      class="field"
      @change=${(event: Event) => ((event.target as HTMLInputElement).value = "")}
    >
      ${textBox(field, "", add)}
    </div>
    <div class="row" ?hidden=${chosen.length === 0}>
      ${chosen.map(
        (name) =>
          html`<button
            class="tinted small"
            aria-label="Remove ${name}"
            @click=${() => set(chosen.filter((other) => other !== name))}
          >
            ${name}${icon("close")}
          </button>`,
      )}
    </div>`;
}

function control(field: Field): TemplateResult {
  const { option } = field;
  switch (option.type) {
    case "choice":
      return choice(field, Object.entries(option.choices));
    case "boolean":
      return choice(field, [
        [true, "Yes"],
        [false, "No"],
      ]);
    case "names":
      return names({ ...field, option });
    case "text":
      return textBox(field, String(field.value ?? option.default ?? ""), (text) =>
        field.set(text || undefined),
      );
    default:
      return number({ ...field, option });
  }
}

export function switchField(
  id: string,
  { label, help }: { label: string; help: string },
  isOn: boolean,
  set: (isOn: boolean) => void,
): TemplateResult {
  return html`<div class="check">
    <input
      id=${id}
      type="checkbox"
      role="switch"
      aria-describedby="${id}-help"
      .checked=${live(isOn)}
      @change=${(event: Event) => set(ticked(event))}
    />
    <div>
      <label for=${id}>${label}</label>
      <p class="help" id="${id}-help">${help}</p>
    </div>
  </div>`;
}

/** One option's label, control and line of help. */
export function optionField(field: Field): TemplateResult {
  const { name, option, value } = field;
  if (option.type === "boolean" && option.default !== undefined) {
    return switchField(name, option, (value ?? option.default) === true, field.set);
  }
  return html`<div class="field">
    <label for=${name}>${option.label}</label>
    ${control(field)}
    <p class="help" id="${name}-help">${option.help}</p>
  </div>`;
}
