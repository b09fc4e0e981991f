import type { DefaultTreeAdapterTypes as Tree } from 'parse5';

export const MAX_DEPTH = 200;
const BLOCK = /^(?:p|div|li|tr|td|th|h[1-6]|caption|dt|dd|section|article)$/;
const UNSEEN = /^(?:template|select|title|script|style|noscript|xml|iframe)$/;
const BLOCK_EDGE = '\v';

export type PageElement = Pick<Tree.Element, 'tagName' | 'attrs' | 'childNodes'>;

/** Gives the text that stands for an element, or `undefined` to have it read as usual. */
type Rewrite = (element: PageElement) => string | undefined;

export function childrenOf({ childNodes }: PageElement): PageElement[] {
  return childNodes.filter((node) => 'tagName' in node);
}

export function attributeOf(element: PageElement | undefined, name: string): string | undefined {
  return element?.attrs.find((attribute) => attribute.name === name)?.value;
}

/** The wanted elements below one, in the order of the page. */
export function descendantsOf(
  root: PageElement,
  isWanted: (one: PageElement) => boolean,
): PageElement[] {
  const found: PageElement[] = [];
  const visit = (element: PageElement): void => {
    if (isWanted(element)) found.push(element);
    childrenOf(element).forEach(visit);
  };
  childrenOf(root).forEach(visit);
  return found;
}

export function hasClass(element: PageElement, name: string): boolean {
  return attributeOf(element, 'class')?.split(/\s+/).includes(name) ?? false;
}

export function withClass(root: PageElement | undefined, name: string): PageElement[] {
  return root ? descendantsOf(root, (element) => hasClass(element, name)) : [];
}

function rawTextOf(element: PageElement, rewrite?: Rewrite): string {
  const { tagName, childNodes } = element;
  if (UNSEEN.test(tagName)) return '';
  if (tagName === 'br') return '\n';
  if (tagName === 'hr') return '\n\n';

  const textOf = (node: Tree.ChildNode): string => {
    if ('tagName' in node) return rawTextOf(node, rewrite);
    return 'value' in node ? node.value.replace(/\s+/g, ' ') : '';
  };
  const text = rewrite?.(element) ?? childNodes.map(textOf).join('');
  return BLOCK.test(tagName) ? BLOCK_EDGE + text + BLOCK_EDGE : text;
}

/** An element's text in lines, as a browser breaks them. Hidden elements count too. */
export function shownText(element: PageElement, rewrite?: Rewrite): string {
  return rawTextOf(element, rewrite)
    .replace(/ +/g, ' ')
    .replace(/\n? ?\v[ \v]*/g, '\n')
    .replace(/ ?\n ?/g, '\n')
    .trim();
}
