"""Writes a benchmark's simulated files into a folder. For timing only.

usage: simulate_inputs.py FOLDER {tsv,npy,atlas} GENES COLUMNS SEED
"""

import sys
from pathlib import Path

import numpy as np
import pandas as pd

from scripts.bench.simulate_compendium import simulate, write_tsv

PANEL_STEP = 15


def write_compendium(folder: Path, form: str, genes: int, columns: int, seed: int) -> None:
    matrix = simulate(genes, columns, seed)
    if form == "npy":
        np.save(folder / "matrix.npy", matrix)
    else:
        write_tsv(matrix, str(folder / "matrix.tsv"))
    names = [f"S{j}" if form == "npy" else f"S{j // 10}_{j % 10}" for j in range(columns)]
    sheet = pd.DataFrame({"column": names, "study": [f"study{j // 10}" for j in range(columns)]})
    sheet.to_csv(folder / "samples.tsv", sep="\t", index=False)

    measured = pd.DataFrame(matrix[::PANEL_STEP, : columns // 10], panel_of(genes))
    measured.add_prefix("sample").to_csv(folder / "measured.tsv", sep="\t", index_label="gene")


def panel_of(genes: int) -> list[str]:
    return [f"G{i}" for i in range(0, genes, PANEL_STEP)]


def write_gene_sets(folder: Path, genes: int, seed: int) -> None:
    """A panel, pathways, and four lists that each hold a fortieth of the genes."""
    rng = np.random.default_rng(seed)
    (folder / "panel.txt").write_text("\n".join(panel_of(genes)))
    pathway_sizes = rng.lognormal(3.5, 0.8, 1320).clip(10, 500).astype(int)
    for name, sizes in (("pathways", pathway_sizes), ("lists", [genes // 40] * 4)):
        sets = [rng.choice(genes, size, replace=False) for size in sizes]
        lines = [f"P{k}\tna\t" + "\t".join(f"G{i}" for i in s) for k, s in enumerate(sets)]
        (folder / f"{name}.gmt").write_text("\n".join(lines))


def write_atlas(folder: Path, genes: int, tissues: int, seed: int) -> None:
    """Log2 levels of tissues in pairs. The first 300 genes are even, and a fifth mark something."""
    rng = np.random.default_rng(seed)
    pairs = np.arange(tissues) // 2
    shared = rng.normal(size=(genes, tissues))[:, pairs]
    levels = shared + 0.4 * rng.normal(size=(genes, tissues))
    levels = rng.normal(6, 1.5, (genes, 1)) + rng.lognormal(-0.9, 0.4, (genes, 1)) * levels
    levels[:300] = rng.normal(9, 1, (300, 1)) + 0.25 * rng.normal(size=(300, tissues))
    markers = np.arange(300, 300 + genes // 5)
    levels[markers, markers % tissues] += rng.uniform(1, 6, len(markers))
    table = pd.DataFrame(levels.clip(0.1), [f"G{i}" for i in range(genes)])
    table.columns = [f"tissue{chr(97 + j // 26)}{chr(97 + j % 26)}" for j in range(tissues)]
    table.to_csv(folder / "matrix.tsv", sep="\t", float_format="%.3f", index_label="gene")
    (folder / "hk.txt").write_text("".join(f"G{i}\n" for i in range(300)))


if __name__ == "__main__":
    target, kind = Path(sys.argv[1]), sys.argv[2]
    if kind == "atlas":
        write_atlas(target, *map(int, sys.argv[3:]))
    else:
        write_compendium(target, kind, *map(int, sys.argv[3:]))
    write_gene_sets(target, int(sys.argv[3]), int(sys.argv[5]))
