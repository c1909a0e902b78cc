// Lazy loading. The server embeds the import graph in the page, so a module and all it needs are requested in parallel.
//
// A directory's style sheets and its `words/` messages are loaded with the first of its modules.

import { NetworkError, sendRequest } from "./api.js";
import { getElement, h } from "./dom.js";
import { language, loadMessages } from "./i18n.js";

/** @type {{files: string[], imports: Record<string, string[]>}} */
const { files, imports } = JSON.parse(getElement("assets").textContent);
/** @type {Map<string, Promise<unknown>>} */
const links = new Map();
const messageDirectories = new Set(["words"]);
let hasImportFailed = false;

/**
 * Return the URL of `path`, which is relative to the static root.
 * @param {string} path
 */
export function getAssetUrl(path) {
  return new URL(`../${path}`, import.meta.url).href;
}

/** Return the paths of all scripts and style sheets, and of the current language's messages. */
export function listAssets() {
  return files.filter((path) => /\.(js|css)$/.test(path) || path.endsWith(`/${language}.json`));
}

/** @param {string} path */
function getDirectory(path) {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/**
 * @param {string} rel
 * @param {string} path
 */
function addLink(rel, path, fetchpriority = "auto") {
  if (!links.has(path)) {
    const { promise, resolve, reject } = Promise.withResolvers();
    const onerror = () => {
      links.delete(path);
      link.remove();
      reject(new NetworkError(`The file ${path} could not be loaded.`));
    };
    const link = h("link", { rel, fetchpriority, href: getAssetUrl(path), onload: resolve, onerror });
    links.set(path, promise);
    document.head.append(link);
  }
  return links.get(path);
}

/**
 * Load the messages of all modules that were requested so far, in the language `tag`.
 * @param {string} tag
 */
export function loadAllMessages(tag) {
  return Promise.all([...messageDirectories].map((directory) => loadMessages(directory, tag)));
}

/**
 * Start to download the module at `path` and its dependencies, and return their paths. The import reports a failure.
 * @param {string} path  Relative to the static root.
 */
export function preloadModule(path, priority = "auto") {
  const modules = new Set([path]);
  for (const module of modules) for (const dependency of imports[module]) modules.add(dependency);
  for (const module of modules) addLink("modulepreload", module, priority)?.catch(() => {});
  return [...modules];
}

/**
 * Import the module at `path`, with its dependencies, style sheets and messages.
 * @param {string} path  Relative to the static root.
 * @returns {Promise<any>}
 */
export async function loadModule(path) {
  const directories = new Set(preloadModule(path).map(getDirectory));
  for (const directory of directories)
    if (files.includes(`${directory}words/en.json`)) messageDirectories.add(`${directory}words`);
  const styleSheets = files.filter((file) => file.endsWith(".css") && directories.has(getDirectory(file)));
  const [module] = await Promise.all([
    importModule(getAssetUrl(path)),
    loadAllMessages(language),
    ...styleSheets.map((file) => addLink("stylesheet", file)),
  ]);
  return module;
}

/** @param {string} url */
async function importModule(url) {
  try {
    return await import(url);
  } catch (cause) {
    // A browser may cache a failed import for the document's lifetime. All input is saved, so a reload loses nothing.
    if (hasImportFailed) {
      await sendRequest("static/icon.svg");
      location.reload();
    }
    hasImportFailed = true;
    throw new NetworkError(`The module ${url} could not be imported.`, { cause });
  }
}
