const TIME_TO_START_MS = 60_000;

/** Hands the user a file. */
export function download(name: string, content: BlobPart, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), TIME_TO_START_MS);
}

export function downloadCsv(name: string, text: string): void {
  // Without a byte order mark, Excel reads UTF-8 as a Windows code page.
  download(name, `\ufeff${text}`, "text/csv");
}
