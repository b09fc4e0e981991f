// Writes the documents that are generated from the code. CI fails if they differ from those checked in.
import { writeFileSync } from 'node:fs';
import { NestFactory } from '@nestjs/core';
import openapiTypes, { astToString } from 'openapi-typescript';
import { stringify } from 'yaml';
import { PlatformModule } from '../dist/libs/platform/platform.module.js';
import { Settings } from '../dist/libs/platform/settings.js';
import { asyncApi } from '../dist/services/gateway/docs/asyncapi.js';
import { openApiOf } from '../dist/services/gateway/docs/openapi.js';
import { GatewayModule } from '../dist/services/gateway/gateway.module.js';

// In preview mode Nest reads the routes and constructs nothing, so no carrier is ever used.
const runtime = { settings: new Settings({}), carriers: { databaseOf: () => ({}) } };
const gateway = await NestFactory.create(
  { module: GatewayModule, imports: [PlatformModule.of('gateway', runtime)] },
  { preview: true, logger: ['error'] },
);
const openApi = JSON.stringify(openApiOf(gateway), null, 2);

writeFileSync('contracts/openapi.json', `${openApi}\n`);
writeFileSync('contracts/asyncapi.yaml', stringify(asyncApi(), { aliasDuplicateObjects: false }));
writeFileSync(
  'libs/client/generated.ts',
  astToString(await openapiTypes(openApi, { defaultNonNullable: false })),
);
