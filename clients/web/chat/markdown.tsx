import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { createElement, Fragment, memo, type ReactNode } from 'react';

const SAFE_LINK = /^(https?|mailto):/i;

function Table({ header, rows }: Tokens.Table): ReactNode {
  const cellsOf = (Cell: 'th' | 'td', cells: Tokens.TableCell[]): ReactNode =>
    cells.map(({ tokens }, index) => <Cell key={index}>{renderAll(tokens)}</Cell>);
  return (
    <table>
      <thead>
        <tr>{cellsOf('th', header)}</tr>
      </thead>
      <tbody>
        {rows.map((cells, index) => (
          <tr key={index}>{cellsOf('td', cells)}</tr>
        ))}
      </tbody>
    </table>
  );
}

function Link({ href, tokens }: Tokens.Link): ReactNode {
  if (!SAFE_LINK.test(href)) return renderAll(tokens);
  return (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer">
      {renderAll(tokens)}
    </a>
  );
}

/** HTML stays text. So does an image, which would tell its host what was read. */
function render(token: MarkedToken): ReactNode {
  switch (token.type) {
    case 'paragraph':
      return <p>{renderAll(token.tokens)}</p>;
    case 'heading':
      return createElement(`h${token.depth}`, null, renderAll(token.tokens));
    case 'blockquote':
    case 'strong':
    case 'em':
    case 'del':
      return createElement(token.type, null, renderAll(token.tokens));
    case 'list':
      return token.ordered ? (
        <ol start={Number(token.start)}>{renderAll(token.items)}</ol>
      ) : (
        <ul>{renderAll(token.items)}</ul>
      );
    case 'list_item':
      return <li>{renderAll(token.tokens)}</li>;
    case 'checkbox':
      return token.checked ? '☑ ' : '☐ ';
    case 'code':
      return <pre>{token.text}</pre>;
    case 'codespan':
      return <code>{token.text}</code>;
    case 'table':
      return <Table {...token} />;
    case 'link':
      return <Link {...token} />;
    case 'br':
    case 'hr':
      return createElement(token.type);
    case 'text':
      return token.tokens ? renderAll(token.tokens) : token.text;
    case 'escape':
    case 'html':
    case 'image':
      return token.text;
    case 'def':
    case 'space':
      return null;
  }
}

function renderAll(tokens: Token[]): ReactNode {
  return tokens.map((token, index) => (
    <Fragment key={index}>{render(token as MarkedToken)}</Fragment>
  ));
}

export default memo(function Markdown({ text }: { text: string }): ReactNode {
  return renderAll(Lexer.lex(text, { gfm: true, breaks: true }));
});
