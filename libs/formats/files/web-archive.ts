import PostalMime from 'postal-mime';
import { decodeText } from './decode-text';
import { damagedFile } from './unreadable';

/** The pages in an .mhtml file, which is how phones save a page. Frames are pages of their own. */
export async function pagesInWebArchive(bytes: Uint8Array): Promise<string> {
  // As attachments the pages keep their bytes, whose encoding the archive often does not name.
  const archive = Buffer.from(bytes)
    .toString('latin1')
    .replace(/^Content-Type: text\/html/gim, 'Content-Type: application/xhtml+xml');
  const { attachments } = await PostalMime.parse(Buffer.from(archive, 'latin1')).catch(
    (error: unknown) => Promise.reject(damagedFile('a saved page', error)),
  );
  return attachments
    .filter(({ mimeType }) => mimeType === 'application/xhtml+xml')
    .map(({ content }) => decodeText(new Uint8Array(content as ArrayBuffer)))
    .join('\n');
}
