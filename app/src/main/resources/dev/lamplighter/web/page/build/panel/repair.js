/** @import { BuildRepair } from "../../types.js" */
/** @import { Task } from "../../ui/task.js" */
/** @import { Desk } from "./desk.js" */
import { fromBase64 } from "../../bytes.js";
import { h } from "../../dom.js";
import { shelf } from "../../shelf.js";
import { button } from "../../ui/controls.js";
import { copy } from "../../ui/notices.js";
import { card, editList } from "../../ui/report.js";
import { words } from "../../words.js";

/**
 * Searches for a repair and shows it as ghosts. Accepting it opens the mended file in the broken one's place.
 * @param {Desk} desk
 * @param {Task} task
 */
export async function repair({ session, marks, visit, host }, task) {
  /** @type {BuildRepair | null} */
  const found = await session.reach("repair", (path) =>
    task.run(words.repairing, path, { guessed: session.testsGuessed }),
  );
  if (!found) return;
  const { summary, notes, edits, suspects, commands, mended } = found;
  const dismiss = () => {
    task.show();
    marks.set({ ghosts: [] });
  };
  const keep = async (/** @type {NonNullable<BuildRepair["mended"]>} */ { name, bytes, min }) => {
    const file = new File([fromBase64(bytes)], name);
    await shelf.keep({ key: session.kept.key, file, min, guess: session.kept.guess, beforeRepair: session.kept });
    await host.refresh();
  };
  const accept = mended && button(words.accept, () => keep(mended), { icon: "check", style: "primary" });
  const copyCommands = button(words.commands, () => copy(commands.join("\n")), { icon: "copy", style: "quiet" });
  task.show(
    card(
      mended ? words.proposal : words.repair,
      dismiss,
      h("p", {}, summary),
      editList([...edits, ...suspects], (at) => visit([at])),
      accept && h("div", { class: "actions" }, accept, button(words.dismiss, dismiss), copyCommands),
      ...notes.map((note) => h("p", { class: "hint" }, note)),
    ),
  );
  marks.set({ selected: null, ghosts: edits });
  if (edits.length > 0) visit(edits.map(({ at }) => at));
  accept?.focus();
}
