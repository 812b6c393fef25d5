import type { FormField } from "@gridplay/client";
import { newTournamentForm } from "@gridplay/client";
import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { navigate } from "../routes.ts";
import { showDialog } from "../ui/dialog.ts";
import { formControl, submitting } from "../ui/forms.ts";
import { tournaments } from "./client.ts";

/** What every organiser wants to choose. The rest is folded away. */
const IN_VIEW = ["title", "game", "format", "clock"];

/** The pop-up that creates a tournament, and then goes to it. */
export function showHostForm(): void {
  const typed = new Map<string, string>();
  showDialog("Host a tournament", (dialog) => {
    const { fields, request } = newTournamentForm({ text: (key) => typed.get(key) });
    const draw = (spec: FormField): TemplateResult =>
      formControl(spec, (value) => dialog.change(() => typed.set(spec.key, value)));
    const controls = (inView: boolean): unknown =>
      repeat(
        fields.filter(({ key }) => IN_VIEW.includes(key) === inView),
        ({ key }) => key,
        draw,
      );
    const host = async (): Promise<void> =>
      navigate({ screen: "tournament", code: (await tournaments.create(request)).code });
    return html`<form class="options host-form" @submit=${submitting(() => dialog.change(host))}>
      ${controls(true)}
      <details><summary>More settings</summary>${controls(false)}</details>
      <div class="buttons pinned"><button class="button primary">Create and invite</button></div>
    </form>`;
  });
}
