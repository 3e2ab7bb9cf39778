import type { InputDescription, OptionDescription } from "../description.ts";

export const seedOption = {
  seed: {
    type: "integer",
    label: "Seed",
    help: "Fixes every random choice, so that a run can be repeated exactly.",
    default: 1,
    min: 0,
    max: 2 ** 32 - 1,
    advanced: true,
  },
} as const satisfies Record<string, OptionDescription>;

/** An option that lacks only its help. */
export const falseDiscoveryRate = {
  type: "number",
  label: "False discovery rate",
  default: 0.05,
  min: 0,
  max: 1,
  advanced: true,
} as const;

export const samplesInput = {
  samples: {
    kind: "table",
    label: "Sample sheet",
    help: "A row for each column of the matrix, giving its tissue, study, chemical or dose.",
  },
} as const satisfies Record<string, InputDescription>;
