/** Unlike `file.text()`, this honours a byte order mark, which PowerShell's UTF-16 needs. */
export function textOfFile(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error("the browser could not read it"));
    reader.readAsText(file);
  });
}
