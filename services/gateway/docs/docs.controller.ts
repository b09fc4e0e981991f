import { dirname, join } from 'node:path';
import { Controller, Get, Module, Param, Res } from '@nestjs/common';
import type { Response } from 'express';
import { Refusal } from '#contracts/refusal';
import { Undocumented } from '../http/documentation';
import { Public } from '../http/route';

const CONTRACTS_FOLDER = join(dirname(require.resolve('#package')), 'contracts');
const SWAGGER_FOLDER = dirname(require.resolve('swagger-ui-dist/package.json'));
const SWAGGER_FILES = ['swagger-ui.css', 'swagger-ui-bundle.js', 'favicon-32x32.png'];

/** The page can reach nothing but this server. */
const PAGE_POLICY =
  "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";

const PAGE = `<!doctype html>
<html lang="en">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <title>Termwise API</title>
  <link rel="icon" href="/api/v1/docs/favicon-32x32.png" />
  <link rel="stylesheet" href="/api/v1/docs/swagger-ui.css" />
  <main id="api"></main>
  <script src="/api/v1/docs/swagger-ui-bundle.js"></script>
  <script src="/api/v1/docs/start.js"></script>
</html>`;

const START_SCRIPT = `SwaggerUIBundle({
  url: '/api/v1/openapi.json',
  dom_id: '#api',
  validatorUrl: null,
  deepLinking: true,
  filter: true,
  tagsSorter: 'alpha',
});`;

/** Serves the generated contracts, which CI keeps equal to the code, and a page to browse them. */
@Controller()
@Undocumented()
class DocsController {
  @Get('openapi.json')
  @Public()
  openApi(@Res() response: Response): void {
    response.sendFile('openapi.json', { root: CONTRACTS_FOLDER });
  }

  @Get('asyncapi.yaml')
  @Public()
  asyncApi(@Res() response: Response): void {
    response.sendFile('asyncapi.yaml', { root: CONTRACTS_FOLDER });
  }

  @Get('docs')
  @Public()
  page(@Res() response: Response): void {
    response.set('Content-Security-Policy', PAGE_POLICY).type('html').send(PAGE);
  }

  @Get('docs/start.js')
  @Public()
  startScript(@Res() response: Response): void {
    response.type('js').send(START_SCRIPT);
  }

  @Get('docs/:file')
  @Public()
  swaggerFile(@Param('file') file: string, @Res() response: Response): void {
    if (!SWAGGER_FILES.includes(file)) throw new Refusal('not-found', 'There is no such file.');
    response.sendFile(file, { root: SWAGGER_FOLDER });
  }
}

@Module({ controllers: [DocsController] })
export class DocsModule {}
