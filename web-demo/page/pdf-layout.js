// Lays a page's runs of text out as the validator reads them: one line for each row, two or more spaces between its
// cells, and each column at the same character position in every row.

/**
 * @typedef {object} Run
 * @property {string} text
 * @property {number} x Where its baseline starts, in points from the left.
 * @property {number} y In points from the top.
 * @property {number} width
 * @property {number} size The font size.
 * @property {number} angle In radians.
 */

/** @typedef {{ text: string, left: number, right: number }} Cell */
/** @typedef {{ y: number, size: number, runs: Run[] }} Row */

// All in font sizes.
const SAME_ROW = 0.5;
const WORD_GAP = 0.15;
const CELL_GAP = 0.8;
const BLANK_LINE = 1.9;

/** In points: edges this close are aligned. */
const ALIGNED = 1;
/** No page needs more, and a run far outside the page must not make a line of millions of spaces. */
const MOST_COLUMNS = 500;

/** @param {Run[]} runs */
export function layOutPage(runs) {
  const visible = runs.filter(({ text, size }) => text.trim() !== "" && size > 0);
  // Text in another direction (a margin note, a stamp) follows the main text, and does not cut into its rows.
  const directions = Map.groupBy(visible, ({ angle }) => (Math.round(angle / (Math.PI / 12)) + 24) % 24);
  return [...directions.values()]
    .sort((a, b) => b.length - a.length)
    .map((group) => layOut(upright(group)))
    .join("\n\n");
}

/** @param {Run[]} runs */
function upright(runs) {
  const angle = median(runs.map((run) => run.angle));
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return runs.map((run) => ({ ...run, x: run.x * cos + run.y * sin, y: run.y * cos - run.x * sin }));
}

/** @param {Run[]} runs */
function layOut(runs) {
  const rows = rowsOf(runs);
  // A long cell can come as close to the next as a word does. The rows around it show where that column starts.
  const plain = rows.map((row) => cellsOf(row.runs, []));
  const table = rows.map((row, at) => cellsOf(row.runs, [...(plain[at - 1] ?? []), ...(plain[at + 1] ?? [])]));
  const columnOf = placer(table);
  const lines = table.map((cells, at) => {
    const line = cells.reduce((left, cell) => (left && `${left}  `).padEnd(columnOf(cell)) + cell.text, "");
    const apart = at > 0 && rows[at].y - rows[at - 1].y > BLANK_LINE * rows[at].size;
    return apart ? `\n${line}` : line;
  });
  return lines.join("\n");
}

/** @param {Run[]} runs */
function rowsOf(runs) {
  /** @type {Row[]} */
  const rows = [];
  for (const run of runs.toSorted((a, b) => a.y - b.y)) {
    const row = rows.at(-1);
    if (row && run.y - row.y < SAME_ROW * Math.min(run.size, row.size) + ALIGNED) row.runs.push(run);
    else rows.push({ y: run.y, size: run.size, runs: [run] });
  }
  return rows;
}

/**
 * @param {Run[]} runs One row's.
 * @param {Cell[]} neighbours The cells above and below.
 */
function cellsOf(runs, neighbours) {
  /** @type {Cell[]} */
  const cells = [];
  /** @type {Run | undefined} */
  let previous;
  for (const run of runs.toSorted((a, b) => a.x - b.x)) {
    // Some programs make bold type by printing it twice.
    if (previous?.text === run.text && run.x - previous.x < WORD_GAP * run.size) continue;
    const cell = cells.at(-1);
    const gap = cell && previous ? (run.x - cell.right) / Math.min(run.size, previous.size) : Infinity;
    const startsColumn = gap > 2 * WORD_GAP && neighbours.some(({ left }) => Math.abs(left - run.x) < ALIGNED / 4);
    // Runs that overlap are separate things: joined, two numbers would become a third.
    if (!cell || startsColumn || Math.abs(gap) > CELL_GAP) {
      cells.push({ text: run.text.trim(), left: run.x, right: run.x + run.width });
    } else {
      const spaced = gap > WORD_GAP || /\s$/.test(previous?.text ?? "") || /^\s/.test(run.text);
      cell.text += (spaced ? " " : "") + run.text.trim();
      cell.right = run.x + run.width;
    }
    previous = run;
  }
  return cells;
}

/**
 * Gives each cell its character position, on one scale for the whole page.
 * @param {Cell[][]} table
 * @returns {(cell: Cell) => number}
 */
function placer(table) {
  const cells = table.flat();
  const usual = median(cells.map(({ text, left, right }) => (right - left) / text.length));
  // Characters are counted narrow enough that a cell rarely pushes its neighbour out of its column.
  const roomy = table.flatMap((row) =>
    row.slice(1).map(({ left }, at) => (left - row[at].left) / (row[at].text.length + 2)),
  );
  const narrowest = roomy.reduce((least, width) => Math.min(least, width), usual);
  const characterWidth = Math.max(narrowest, 0.75 * usual, 1);

  const margin = cells.reduce((least, { left }) => Math.min(least, left), Infinity);
  const column = (/** @type {number} */ x) => Math.min(Math.round((x - margin) / characterWidth), MOST_COLUMNS);
  const [lefts, rights] = [edges(cells, "left"), edges(cells, "right")];
  return (cell) => {
    const [left, right] = /** @type {Edge[]} */ ([lefts.get(cell), rights.get(cell)]);
    return right.shared > left.shared ? column(right.x) - cell.text.length : column(left.x);
  };
}

/** @typedef {{ x: number, shared: number }} Edge */

/**
 * Finds the edge that each cell is aligned to, and how many cells share it.
 * @param {Cell[]} cells
 * @param {"left" | "right"} side
 */
function edges(cells, side) {
  /** @type {Map<Cell, Edge>} */
  const found = new Map();
  let edge = { x: -Infinity, shared: 0 };
  for (const cell of cells.toSorted((a, b) => a[side] - b[side])) {
    if (cell[side] - edge.x > ALIGNED) edge = { x: cell[side], shared: 0 };
    edge.shared++;
    found.set(cell, edge);
  }
  return found;
}

/** @param {number[]} numbers */
function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
}
