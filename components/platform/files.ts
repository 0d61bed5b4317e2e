import { refuse } from '../../lib/core/result';
import { MAX_SAVE_BYTES, parseSave, TOO_LARGE, type ParsedSave } from '../../lib/save/save';

// Saves and pictures, to and from the player's disk.

/** Unlike `File.text`, a `FileReader` also reads what an editor saved as UTF-16. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    Object.assign(reader, { onload: () => resolve(reader.result as string), onerror: reject }).readAsText(file);
  });
}

export async function readSaveFile(file: File): Promise<ParsedSave> {
  if (file.size > MAX_SAVE_BYTES) return refuse(TOO_LARGE);
  const save = await textOf(file).then(parseSave, () => refuse('The file could not be read.'));
  return save.ok && save.world.mode === 'sketch' ? refuse('That is a test sketch, with no town to walk in.') : save;
}

export const downloadSave = (text: string, name: string): void =>
  download(new Blob([text], { type: 'application/json' }), `${name}.json`);

export function download(content: Blob, fileName: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: `fizz-and-mortar-${fileName}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
