import { formatRecord, type GameRecord, recordFileName } from "@gridplay/host";

export function download(record: GameRecord, name = recordFileName(record)): void {
  const href = URL.createObjectURL(new Blob([formatRecord(record)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
