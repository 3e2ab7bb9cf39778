import type { Result } from "../../engine/api.ts";
import type { Figure } from "../figures/figure.ts";

const known = new WeakMap<Result, Figure[]>();

/**
 * The charts load on first use. A figure remembers the user's choices, so each is made once,
 * and takes them over from the `earlier` figures that it replaces.
 */
export async function figuresOf(
  result: Result,
  earlier: readonly Figure[] = [],
): Promise<Figure[]> {
  const { figuresFor, keepChoices } = await import("../figures/index.ts");
  if (!known.has(result)) {
    known.set(result, figuresFor(result));
    keepChoices(known.get(result)!, earlier);
  }
  return known.get(result)!;
}

export async function figuresOfGene(result: Result, gene: string): Promise<Figure[]> {
  const { geneFigures } = await import("../figures/index.ts");
  return geneFigures(result, gene);
}
