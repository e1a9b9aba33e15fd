// Sorts a bag's inputs into the categories of its forecast, in one pass as they are submitted.
import { type Category, type Forecast, TRAIT_BITS } from './forecast.ts';

/** The forecast is read and written with its bag, so it has to stay small. */
const MAX_COLUMNS = 4;
const MAX_CATEGORIES = 2 ** TRAIT_BITS;
const BANDS = 8;
const SCANNED_COLUMNS = 64;
const LABEL_CHARS = 200;

interface Column {
  readonly name: string;
  readonly varies: boolean;
  readonly labelOf: (value: unknown) => unknown;
  readonly places: Map<unknown, number>;
  readonly categories: Category[];
}

function cellsOf(input: unknown): Record<string, unknown> {
  return (typeof input === 'object' && input ? input : { input }) as Record<string, unknown>;
}

function labelOfValue(value: unknown): unknown {
  if (typeof value === 'string') return value.slice(0, LABEL_CHARS);
  return typeof value === 'object' ? null : value;
}

/** Even bands over the range seen, and bands that double beyond it. */
function bandsOver(values: number[]): Column['labelOf'] {
  const least = values.reduce((a, b) => Math.min(a, b));
  const width = values.reduce((a, b) => Math.max(a, b)) - least;
  return (value) => {
    if (typeof value !== 'number' || !Number.isFinite(value)) return null;
    const share = (value - least) / width;
    if (share > 1) return BANDS + Math.floor(Math.log2(share));
    return Math.max(-1, Math.min(BANDS - 1, Math.floor(share * BANDS)));
  };
}

/** Returns no column for names and ids, since no two rows would share a category. */
function columnOf(name: string, values: unknown[]): Column[] {
  const distinct = [...new Set(values.map(labelOfValue))];
  const column = { name, varies: distinct.length > 1, places: new Map(), categories: [] };
  if (distinct.length <= MAX_CATEGORIES) return [{ ...column, labelOf: labelOfValue }];
  const numbers = distinct.filter((value): value is number => Number.isFinite(value));
  return numbers.length > BANDS ? [{ ...column, labelOf: bandsOver(numbers) }] : [];
}

export class TraitSorter {
  readonly #columns: Column[];

  /** The columns are chosen from the first inputs. One that is constant there may vary later. */
  constructor(firstInputs: readonly unknown[]) {
    const rows = firstInputs.map(cellsOf);
    this.#columns = Object.keys(rows[0] ?? {})
      .slice(0, SCANNED_COLUMNS)
      .filter((name) => name.toLowerCase() !== 'cost')
      .flatMap((name) =>
        columnOf(
          name,
          rows.map((row) => row[name]),
        ),
      )
      .sort((a, b) => Number(b.varies) - Number(a.varies))
      .slice(0, MAX_COLUMNS);
  }

  /** Counts a task in, and returns its `traits`. */
  add(input: unknown, cost: number): number {
    const cells = cellsOf(input);
    let traits = 0;
    for (const [at, { name, labelOf, places, categories }] of this.#columns.entries()) {
      const label = labelOf(cells[name]);
      if (!places.has(label) && places.size < MAX_CATEGORIES) {
        places.set(label, categories.push({ cost: 0, rule: null }) - 1);
      }
      // Values that come too late for a category of their own share the last.
      const place = places.get(label) ?? MAX_CATEGORIES - 1;
      (categories[place] as Category).cost += cost;
      traits |= place << (at * TRAIT_BITS);
    }
    return traits;
  }

  /** Null when no column tells the tasks apart. */
  forecast(): Forecast | null {
    const last = this.#columns.findLastIndex(({ categories }) => categories.length > 1);
    if (last < 0) return null;
    const templates = this.#columns
      .slice(0, last + 1)
      .map(({ categories }) => ({ categories, miss: 0 }));
    return { templates, overall: null, miss: 0, chosen: null };
  }
}
