// Export and import of JSON files.

import { ApiError } from "./api.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";

const MAX_FILE_BYTES = 1_000_000;
const OBJECT_URL_LIFETIME_MS = 60_000;

/**
 * Download `content` as a file named after `baseName` and the local date.
 * @param {string} baseName
 * @param {unknown} content
 */
export function downloadJson(baseName, content) {
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0")).join("-");
  const href = URL.createObjectURL(new Blob([`${JSON.stringify(content)}\n`], { type: "application/json" }));
  h("a", { href, download: `${baseName}-${date}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), OBJECT_URL_LIFETIME_MS);
}

/**
 * Open the file chooser, and call `onFile` with the chosen file.
 * @param {(file: File) => unknown} onFile
 */
export function chooseFile(onFile) {
  const onchange = () => input.files[0] && onFile(input.files[0]);
  const input = h("input", { type: "file", accept: ".json,application/json", onchange });
  input.click();
}

/**
 * Parse `file`, or throw an `ApiError` with a message for the user.
 * @param {File} file
 */
export async function readJson(file) {
  if (file.size > MAX_FILE_BYTES) throw new ApiError({ detail: t("file_too_large") });
  try {
    return JSON.parse(await file.text());
  } catch {
    throw new ApiError({ detail: t("file_not_json") });
  }
}
