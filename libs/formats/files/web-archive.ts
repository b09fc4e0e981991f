import { decodeText } from './decode-text';

export function isWebArchive(text: string): boolean {
  const head = text.slice(0, 2000);
  return /^MIME-Version:/im.test(head) && /^Content-Type: multipart\/related/im.test(head);
}

function decodePart(headers: string, body: string): string {
  if (/Encoding: base64/i.test(headers)) return decodeText(Buffer.from(body, 'base64'));
  if (!/Encoding: quoted-printable/i.test(headers)) return body;
  const unquoted = body
    .replaceAll('=\n', '')
    .replace(/=([\dA-F]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  return decodeText(Buffer.from(unquoted, 'latin1'));
}

/** The pages in an .mhtml file, which is how phones save a page. Frames are pages of their own. */
export function pagesInWebArchive(text: string): string {
  const boundary = /boundary="?([^"\n]+)/i.exec(text)?.[1] ?? '';
  const pages = text.split(`--${boundary}`).flatMap((part) => {
    const headers = part.slice(0, Math.max(0, part.indexOf('\n\n')));
    const isPage = /Content-Type: text\/html/i.test(headers);
    return isPage ? [decodePart(headers, part.slice(headers.length))] : [];
  });
  return pages.join('\n');
}
