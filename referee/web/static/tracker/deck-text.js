// The text of a deck list. The server parses it, and identifies its lines by index.

/**
 * @typedef {{name_column?: number, count_column?: number, skip_lines?: number[]}} ParseOptions  As in /v1/decks/parse.
 */

/**
 * Return the lines of `text`, split where /v1/decks/parse splits them.
 * @param {string} text
 */
export function splitLines(text) {
  return text.split(/\r\n?|[\n\v\f\x85\u2028\u2029]/);
}

/**
 * Return a deck list for `cards`, which maps each name to its number of copies.
 * @param {Record<string, number>} cards
 */
export function formatDeckList(cards) {
  const quoteName = (/** @type {string} */ name) =>
    /^\p{L}[\p{L} .'-]*$/u.test(name) ? name : `"${name.replaceAll('"', '""')}"`;
  return Object.entries(cards)
    .map(([name, copyCount]) => `${quoteName(name)}, ${copyCount}`)
    .join("\n");
}

/**
 * Return the `options` that still apply after `oldText` has been edited to `newText`.
 * A skipped line stays skipped wherever it has moved, unless it was edited. The columns stay unless the table was replaced.
 * @param {ParseOptions} options
 * @param {string} oldText
 * @param {string} newText
 * @returns {ParseOptions}
 */
export function adjustOptions({ skip_lines: skippedLines = [], ...columns }, oldText, newText) {
  const [oldLines, newLines] = [splitLines(oldText), splitLines(newText)];
  const commonLength = Math.min(oldLines.length, newLines.length);
  let prefixLength = 0;
  while (prefixLength < commonLength && oldLines[prefixLength] === newLines[prefixLength]) prefixLength++;
  let suffixLength = 0;
  while (prefixLength + suffixLength < commonLength && oldLines.at(-1 - suffixLength) === newLines.at(-1 - suffixLength)) {
    suffixLength++;
  }
  const suffixStart = oldLines.length - suffixLength;
  const isReplaced = suffixStart - prefixLength > 1 || prefixLength + suffixLength === 0;
  return {
    ...(isReplaced ? {} : columns),
    skip_lines: skippedLines
      .filter((line) => line < prefixLength || line >= suffixStart)
      .map((line) => (line < prefixLength ? line : line + newLines.length - oldLines.length)),
  };
}
