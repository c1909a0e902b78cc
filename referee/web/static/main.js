// The entry point: the header and footer, the language, and the screen that the URL's fragment names.

import { closeDialog, createButton, focusInitialControl, getElement, h, replaceContent } from "./core/dom.js";
import { onNavigation, replaceFragment } from "./core/history.js";
import { getPreferredLanguage, LANGUAGES, language, loadMessages, setLanguage, t } from "./core/i18n.js";
import { getAssetUrl, loadAllMessages, loadModule, preloadModule } from "./core/loader.js";
import { clearNotice, showNotice } from "./core/notice.js";
import { Refresher, retryNow, runAction, waitUntilIdle } from "./core/requests.js";
import { getRoute } from "./core/route.js";
import { fetchRuleset, loadRuleset } from "./core/ruleset.js";
import { loadItem, saveItem } from "./core/storage.js";
import { installTapGuard } from "./core/taps.js";
import { prepareOffline } from "./offline.js";

// `render` names the module's function that takes a container and the route's parameters.
const SCREENS = {
  table: { section: "table", path: "table/screen.js", render: "showTable" },
  tracker: { section: "tracker", path: "tracker/screen.js", render: "showTracker" },
  ask: { section: "ask", path: "ask/rulings.js", render: "showRulings" },
  dispute: { section: "ask", path: "ask/dispute.js", render: "showDispute" },
};
const PREFETCH_DELAY_MS = 1000;
const PREFETCH_RETRY_DELAY_MS = 30_000;

const main = getElement("screen");
const navigation = new Refresher(renderScreen, { onWaiting: renderWaiting });
let shouldResetFocus = false;
let prefetchedLanguage = "";

/** @param {AbortSignal} signal */
async function renderScreen(signal) {
  const { name, parameters } = getRoute();
  const screen = SCREENS[/** @type {keyof typeof SCREENS} */ (Object.hasOwn(SCREENS, name) ? name : "table")];
  saveItem("section", screen.section);
  const frame = loadMessages("words").then(() => signal.aborted || renderFrame(screen.section));
  const loading = Promise.all([loadModule(screen.path), loadRuleset(), frame]);
  // The Table imports one of these next. At low priority they do not delay the replay of a saved game.
  if (screen === SCREENS.table) preloadModule(loadItem("game") ? "table/view.js" : "table/setup.js", "low");
  const [module] = await loading;
  signal.throwIfAborted();
  // Each navigation has its own container, so a late response cannot draw over a later screen.
  const container = h("div", { hidden: true });
  main.append(container);
  try {
    await module[screen.render](container, parameters);
    signal.throwIfAborted();
  } catch (error) {
    container.remove();
    throw error;
  }
  for (const child of [...main.children]) if (child !== container) child.remove();
  container.hidden = false;
  if (shouldResetFocus) {
    scrollTo(0, 0);
    focusInitialControl();
  }
  if (prefetchedLanguage !== language) setTimeout(prefetch, PREFETCH_DELAY_MS);
  prefetchedLanguage = language;
}

function renderWaiting() {
  for (const child of main.querySelectorAll(":scope > :not([hidden])")) child.remove();
  const retryButton = createButton("retry", t("retry"), retryNow);
  main.prepend(
    h("section.panel.narrow.waiting", {}, h("h2", {}, t("waiting_title")), h("p", {}, t("waiting_hint")), retryButton),
  );
}

async function prefetch() {
  // The Table may still be replaying its game, which has priority on a slow connection.
  await waitUntilIdle();
  if (await prepareOffline()) document.documentElement.dataset.prefetched = language;
  else setTimeout(prefetch, PREFETCH_RETRY_DELAY_MS);
}

/** @param {string} section */
function renderFrame(section) {
  document.title = t("title");
  document.documentElement.style.setProperty("--stale-label", JSON.stringify(t("out_of_date")));
  /** @type {(id: string, label: string) => Element} */
  const createTab = (id, label) => h("a", { href: `#${id}`, key: `tab-${id}`, "aria-current": id === section && "page" }, label);
  const languageMenu = h(
    "select",
    { key: "language", "aria-label": t("language"), onchange: () => changeLanguage(languageMenu) },
    Object.entries(LANGUAGES).map(([tag, label]) => h("option", { value: tag, lang: tag, selected: tag === language }, label)),
  );
  replaceContent(
    getElement("bar"),
    h("h1", {}, h("img", { src: getAssetUrl("icon.svg"), alt: "", width: 32, height: 32 }), h("span", {}, t("title"))),
    h("nav", {}, createTab("table", t("table")), createTab("tracker", t("tracker")), createTab("ask", t("ask"))),
    h("div.language", { "data-tag": language.toUpperCase() }, languageMenu),
  );
  replaceContent(getElement("foot"), t("unofficial"), " ", h("a", { href: "docs/", key: "docs" }, t("api")));
}

/**
 * Switch to the language chosen in `menu`, unless its messages or names cannot be loaded.
 * @param {HTMLSelectElement} menu
 */
async function changeLanguage(menu) {
  const tag = menu.value;
  await runAction(async () => {
    await Promise.all([loadAllMessages(tag), fetchRuleset({}, tag)]);
    if (menu.value !== tag) return;
    setLanguage(tag);
    shouldResetFocus = false;
    navigation.refresh();
  });
  if (menu.value === tag) menu.value = language;
}

function getLastSection() {
  return loadItem("section") ?? (loadItem("tracker") && !loadItem("game") ? "tracker" : "table");
}

onNavigation(() => {
  closeDialog();
  clearNotice();
  shouldResetFocus = true;
  navigation.refresh();
});
getElement("not-loaded").remove();
installTapGuard(() => showNotice(t("tap_too_early")));
setLanguage(getPreferredLanguage());
if (!location.hash) replaceFragment(`#${getLastSection()}`);
navigation.refresh();
