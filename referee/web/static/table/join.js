// Joining a game that is under way, by describing the board as it stands.

import { t } from "../core/i18n.js";
import { loadItem, saveItem } from "../core/storage.js";
import { confirmed } from "../parts/sheet.js";
import { showBoardForm } from "./board-form.js";

/**
 * Show the form in `root`. Its position stays saved after the start, so that Undo can return to it.
 * @param {HTMLElement} root
 * @param {import("../parts/position.js").Position} initialPosition  The rules and the roles.
 * @param {{onStart: (state: any) => Promise<unknown>, onBack: () => unknown}} handlers
 */
export async function showJoin(root, initialPosition, { onStart, onBack }) {
  const position = loadItem("join") ?? initialPosition;
  await showBoardForm(root, position, {
    labels: { title: t("mode_join"), hint: t("join_hint"), submit: t("start"), submitAnyway: t("start_anyway") },
    layout: "steps",
    onEdit: (edited) => saveItem("join", edited),
    onSubmit: ({ state }) => onStart(state),
    async onCancel() {
      if (!(await confirmed(t("mode_join"), t("leave_warning"), t("leave")))) return;
      saveItem("join", null);
      onBack();
    },
  });
  if (!loadItem("join")) saveItem("join", position);
}
