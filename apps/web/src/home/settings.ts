import { html, nothing, type TemplateResult } from "lit";
import { engine } from "../hosts.ts";
import { applyTheme, PREFERENCE_VALUES, preference, remember } from "../preferences.ts";
import { button, chooseFile, radioGroup } from "../ui/controls.ts";
import { showDialog } from "../ui/dialog.ts";
import type { WordListReport } from "../worker/word-lists.ts";

const READING: WordListReport = { isOwn: false, description: "Reading the word list…" };

function setting(name: "theme" | "sound" | "pace", legend: string): TemplateResult {
  const choose = (value: string): void => {
    remember(name, value);
    applyTheme();
  };
  return radioGroup<string>({
    legend,
    name,
    values: PREFERENCE_VALUES[name],
    chosen: preference(name),
    choose,
  });
}

export async function showSettings(): Promise<void> {
  let words = await (await engine).wordListReport();
  showDialog("Settings", (dialog) => {
    const use = async (file: File | null): Promise<void> => {
      const before = words;
      await dialog.change(() => (words = READING));
      await dialog.change(async () => {
        words = before;
        words = await (await engine).useWordList(file);
      });
    };
    return html`${setting("theme", "Theme")}
      <div class="pair">${setting("sound", "Sound")}${setting("pace", "The computer's pace")}</div>
      <section>
        <h3>MyScrabble's words</h3>
        <p role="status">${words.description}</p>
        <p class="note">Your own list is a text file with a word on each line. Games against a friend use the server's list.</p>
        <div class="buttons">
          ${button({ label: "Use my own list", icon: "open", run: () => chooseFile(use) })}
          ${words.isOwn ? button({ label: "Use the built-in list", run: () => use(null) }) : nothing}
        </div>
      </section>`;
  });
}
