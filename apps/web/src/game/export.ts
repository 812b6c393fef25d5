import { formatRecord, type GameRecord, recordFileName } from "@gridplay/host";

export function download(record: GameRecord): void {
  const href = URL.createObjectURL(new Blob([formatRecord(record)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: recordFileName(record) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
